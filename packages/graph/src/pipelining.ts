import type { Feeds, Outputs, Pending, Session } from "./session.ts";

/** Runs `programs` in order on the same feeds. On a session with a queue, this resolves before they have run. */
export async function submitRun<Program extends string>(
  session: Session<Program>,
  programs: readonly Program[],
  feeds: Feeds,
): Promise<Pending<Outputs>> {
  if (session.enqueue) return session.enqueue(programs, feeds);
  const outputs: Outputs = {};
  for (const program of programs) Object.assign(outputs, await session.run(program, feeds));
  return async () => outputs;
}

/** The target duration of a window, which bounds the latency of progress events and of an abort. */
const WINDOW_MS = 200;
const MAX_WINDOW_SIZE = 128;

export interface WindowOptions {
  /** Whether `submit` resolves before its run has finished. Otherwise each window holds one run. */
  queued: boolean;
  signal?: AbortSignal;
}

/**
 * Submits a run for each item, and yields the results a window at a time. Within a window the host prepares the next
 * run while the device executes earlier ones. No run is in flight at a yield or an abort, so state can be saved then.
 */
export async function* runInWindows<Item, Result>(
  items: readonly Item[],
  submit: (item: Item) => Promise<Pending<Result>>,
  { queued, signal }: WindowOptions,
): AsyncGenerator<Result[]> {
  for (let start = 0, windowSize = 1; start < items.length;) {
    signal?.throwIfAborted();
    const startTime = performance.now();
    const pending: Pending<Result>[] = [];
    for (const item of items.slice(start, start + windowSize)) pending.push(await submit(item));
    const results = await Array.fromAsync(pending, (read) => read());
    start += windowSize;
    const fittingSize = Math.floor((windowSize * WINDOW_MS) / (performance.now() - startTime));
    if (queued) windowSize = Math.max(1, Math.min(fittingSize, 4 * windowSize, MAX_WINDOW_SIZE));
    yield results;
  }
}
