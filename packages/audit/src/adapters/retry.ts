import { setTimeout as sleep } from "node:timers/promises";
import { ServiceError } from "@lectkit/errors";
import pRetry from "p-retry";
import type { Text } from "../classifier.ts";
import { createFailure } from "../model-output.ts";
import { RetryableError, type SendRequest } from "./transport.ts";

export interface RetryOptions {
  /** The delay before the first retry. Each later one is twice the last. Default: 500. */
  retryDelayMs?: number;
}

const MAX_RETRY_COUNT = 3;
/** Rate limits are per minute, and seven delays add up to more than that. */
const MAX_BUSY_RETRY_COUNT = 7;
const MAX_RETRY_AFTER_MS = 300_000;
const MAX_CONSECUTIVE_ERROR_COUNT = 8;

/** Retries with exponential backoff. A `Retry-After` pauses every request, not only the one that received it. */
export function withRetry(send: SendRequest, { retryDelayMs = 500 }: RetryOptions): SendRequest {
  let resumeTime = 0;
  return (text, signal) =>
    pRetry(
      async () => {
        while (performance.now() < resumeTime) await sleep(resumeTime - performance.now(), undefined, { signal });
        return send(text, signal);
      },
      {
        retries: MAX_BUSY_RETRY_COUNT,
        minTimeout: retryDelayMs,
        randomize: true,
        signal,
        shouldRetry({ error, attemptNumber }) {
          if (!(error instanceof RetryableError)) return false;
          if (error.retryAfterMs > MAX_RETRY_AFTER_MS)
            throw new ServiceError(
              `${error.message}, with a Retry-After of ${Math.round(error.retryAfterMs / 1000)} s. Rerun then.`,
            );
          resumeTime = Math.max(resumeTime, performance.now() + error.retryAfterMs);
          return error.isBusy || attemptNumber <= MAX_RETRY_COUNT;
        },
      },
    ).catch((error) => {
      signal?.throwIfAborted();
      if (error instanceof RetryableError) return createFailure("error", error.message);
      throw error;
    });
}

/**
 * Ends the audit when the model is down. After a run of errors it resends the last text that succeeded: if that
 * succeeds again the errors depend on the text, which is a finding.
 */
export function withCircuitBreaker(send: SendRequest, name: string): SendRequest {
  let errorCount = 0;
  let lastSuccessfulText: Text | undefined;
  return async (text, signal) => {
    const prediction = await send(text, signal);
    if (prediction.error?.kind !== "error") [errorCount, lastSuccessfulText] = [0, text];
    else if (++errorCount === MAX_CONSECUTIVE_ERROR_COUNT) {
      if (lastSuccessfulText === undefined || (await send(lastSuccessfulText, signal)).error?.kind === "error") {
        throw new ServiceError(
          `${name} failed on ${MAX_CONSECUTIVE_ERROR_COUNT} texts in a row. The last error: ${prediction.error.message}`,
        );
      }
      errorCount = 0;
    }
    return prediction;
  };
}
