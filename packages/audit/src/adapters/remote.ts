import { InputError, ServiceError } from "@lectkit/errors";
import { mapInterruptibly } from "@lectkit/files/internal";
import type { Options } from "@lectkit/options";
import type { Classifier, Prediction, PredictOptions, Text } from "../classifier.ts";
import type { AuditSchema } from "../option-schemas.ts";
import { checkRequestLimit } from "../prediction-store.ts";
import { getReplyFailure } from "../replies.ts";
import { createPredictionComparator, selectProbes } from "./cache-probes.ts";
import { withConcurrency } from "./concurrent.ts";
import { openDiskCache } from "./disk-cache.ts";
import { type RetryOptions, withCircuitBreaker, withRetry } from "./retry.ts";
import type { SendRequest, Transport } from "./transport.ts";

export interface RemoteOptions
  extends Pick<Options<typeof AuditSchema>, "name" | "cache" | "maxRequests" | "classes" | "answers">,
    RetryOptions {}

/** Wraps a transport in a request limit, retries, a circuit breaker, bounded concurrency and the on-disk cache. */
export function createRemoteClassifier(transport: Transport, options: RemoteOptions): Classifier {
  const { labels, headType, settings } = transport;
  const { name = transport.name, maxRequests = Infinity } = options;
  const usage = { requestCount: 0, cachedCount: 0 };
  const sendCounted: SendRequest = (text, signal) => {
    if (usage.requestCount >= maxRequests)
      throw new InputError(
        `The audit stopped at \`maxRequests\` (${maxRequests}). Rerun it to continue from the cache.`,
      );
    usage.requestCount++;
    return transport.send(text, signal);
  };
  const sendBatch = withConcurrency(withCircuitBreaker(withRetry(sendCounted, options), name), transport.concurrency);
  const cache = options.cache === false ? undefined : openDiskCache(transport.identity);
  const areEqual = createPredictionComparator(options);
  let isCacheVerified = false;

  /** A model can change behind its URL, so a few cached texts are sent again before any entry is trusted. */
  async function verifyCache(
    texts: readonly Text[],
    cached: (Prediction | undefined)[],
    predictOptions: PredictOptions,
  ): Promise<void> {
    const { originalIndices = [], signal, onProgress } = predictOptions;
    const probes = selectProbes(texts, cached, originalIndices, areEqual);
    if (probes.length === 0) return;
    const predictions = await sendBatch(
      probes.map((index) => texts[index]!),
      { signal },
    );
    if (predictions.every(({ error }) => error?.kind === "error"))
      throw new ServiceError(`${name} failed on every text that checks its cache: ${predictions[0]!.error!.message}`);
    isCacheVerified = true;
    if (
      predictions.every(
        (prediction, i) => prediction.error?.kind === "error" || areEqual(prediction, cached[probes[i]!]!),
      )
    )
      return;
    onProgress?.({
      kind: "note",
      message: `${name} no longer returns its cached predictions, so they were discarded.`,
    });
    cached.fill(undefined);
    cache!.clear();
  }

  return {
    ...{ name, labels, headType, settings, usage },
    async predict(texts, predictOptions = {}) {
      const { sampleIndices = [], signal, onProgress } = predictOptions;
      const isFirstBatch = usage.requestCount === 0;
      const predictions = await mapInterruptibly(texts, (text, i) => cache?.get(text, sampleIndices[i] ?? 0), signal);
      if (!isCacheVerified) await verifyCache(texts, predictions, predictOptions);
      const missingIndices = [...texts.keys()].filter((index) => !predictions[index]);
      const cachedCount = texts.length - missingIndices.length;
      usage.cachedCount += cachedCount;
      checkRequestLimit(usage.requestCount + missingIndices.length, maxRequests);
      if (isFirstBatch)
        onProgress?.({
          kind: "note",
          message: `Of the first ${texts.length} texts, ${cachedCount} are cached and ${missingIndices.length} will be sent.`,
        });
      await sendBatch(
        missingIndices.map((index) => texts[index]!),
        predictOptions,
        (prediction, i) => {
          const index = missingIndices[i]!;
          predictions[index] = prediction;
          if ((prediction.error?.kind ?? getReplyFailure(prediction.label ?? "")) !== "error")
            cache?.set(texts[index]!, sampleIndices[index] ?? 0, prediction);
        },
      );
      return predictions as Prediction[];
    },
    async [Symbol.asyncDispose]() {
      await transport[Symbol.asyncDispose]();
      cache?.[Symbol.dispose]();
    },
  };
}
