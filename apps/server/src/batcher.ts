import { setImmediate } from "node:timers/promises";
import { HttpError } from "./http-error.ts";

export interface BatchLimits {
  /** The number of texts in one call to a model. */
  maxBatchSize: number;
  /** The number of texts that may be queued or running. */
  maxQueueLength: number;
}

interface QueuedRequest<Result> extends PromiseWithResolvers<Result[]> {
  texts: readonly string[];
  /** The results of its first texts. */
  results: Result[];
  isCancelled(): boolean;
}

/** The texts that one request contributes to a batch. */
interface BatchPart<Result> {
  request: QueuedRequest<Result>;
  texts: string[];
}

/**
 * Runs one batch at a time. Requests that arrive during a batch form the next one, so an idle server adds no delay and
 * a busy one uses large batches.
 */
export class Batcher<Result> {
  readonly #processTexts: (texts: string[]) => Promise<Result[]>;
  readonly #limits: BatchLimits;
  /** In order of arrival. */
  readonly #requests = new Set<QueuedRequest<Result>>();
  #queueLength = 0;
  #drainPromise: Promise<void> | undefined;

  constructor(processTexts: (texts: string[]) => Promise<Result[]>, limits: BatchLimits) {
    this.#processTexts = processTexts;
    this.#limits = limits;
  }

  /** Resolves to one result for each text. A request is dropped once `isCancelled` returns true. */
  async submit(texts: readonly string[], isCancelled: () => boolean): Promise<Result[]> {
    const { maxQueueLength } = this.#limits;
    if (texts.length === 0) return [];
    if (texts.length > maxQueueLength)
      throw new HttpError(413, `texts has ${texts.length} items, and the limit is ${maxQueueLength}.`);
    if (this.#queueLength + texts.length > maxQueueLength)
      throw new HttpError(429, `The queue has ${this.#queueLength} texts, and the limit is ${maxQueueLength}.`);
    const request = { texts, results: [], isCancelled, ...Promise.withResolvers<Result[]>() };
    this.#requests.add(request);
    this.#queueLength += texts.length;
    this.#drainPromise ??= this.#drainQueue();
    return request.promise;
  }

  async waitUntilIdle(): Promise<void> {
    await this.#drainPromise;
  }

  async #drainQueue(): Promise<void> {
    while (this.#requests.size > 0) {
      // A model may block the event loop, so pending requests are read before each batch.
      await setImmediate();
      const batch = this.#takeBatch();
      if (batch.length > 0) await this.#runBatch(batch);
    }
    this.#drainPromise = undefined;
  }

  #takeBatch(): BatchPart<Result>[] {
    const batch: BatchPart<Result>[] = [];
    let capacity = this.#limits.maxBatchSize;
    for (const request of this.#requests) {
      if (request.isCancelled()) {
        this.#removeRequest(request).reject(new HttpError(499, "The client closed the connection."));
      } else if (capacity > 0) {
        const texts = request.texts.slice(request.results.length, request.results.length + capacity);
        batch.push({ request, texts });
        capacity -= texts.length;
      }
    }
    return batch;
  }

  async #runBatch(batch: BatchPart<Result>[]): Promise<void> {
    try {
      const results = await this.#processTexts(batch.flatMap(({ texts }) => texts));
      for (const { request, texts } of batch) {
        request.results.push(...results.splice(0, texts.length));
        if (request.results.length === request.texts.length) this.#removeRequest(request).resolve(request.results);
      }
    } catch (error) {
      if (batch.length === 1) return this.#removeRequest(batch[0]!.request).reject(error);
      // One request's text must not fail the others in its batch.
      for (const part of batch) await this.#runBatch([part]);
    }
  }

  #removeRequest(request: QueuedRequest<Result>): QueuedRequest<Result> {
    this.#requests.delete(request);
    this.#queueLength -= request.texts.length;
    return request;
  }
}
