import { setImmediate } from "node:timers/promises";

/** Lets signal handlers and timers run, then throws if `signal` has aborted. CPU-bound loops call it regularly. */
export async function yieldToEventLoop(signal?: AbortSignal): Promise<void> {
  await setImmediate();
  signal?.throwIfAborted();
}

const MAX_BLOCKING_MS = 50;

/** `items.map(transform)`, yielding to the event loop every `MAX_BLOCKING_MS`. */
export async function mapInterruptibly<Item, Result>(
  items: readonly Item[],
  transform: (item: Item, index: number) => Result,
  signal?: AbortSignal,
): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < items.length) {
    await yieldToEventLoop(signal);
    const deadline = performance.now() + MAX_BLOCKING_MS;
    do results.push(transform(items[results.length]!, results.length));
    while (results.length < items.length && performance.now() < deadline);
  }
  return results;
}

/** Calls `transform` on consecutive slices of `items`, yielding to the event loop before each. */
export async function mapInSlices<Item, Result>(
  items: readonly Item[],
  sliceLength: number,
  transform: (slice: Item[]) => Promise<Result[]>,
  signal?: AbortSignal,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += sliceLength) {
    await yieldToEventLoop(signal);
    results.push(...(await transform(items.slice(start, start + sliceLength))));
  }
  return results;
}
