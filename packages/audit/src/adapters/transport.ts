import { type Options, parseOptions } from "@lectkit/options";
import type { Classifier, Prediction, Text } from "../classifier.ts";
import { RequestSchema } from "../option-schemas.ts";

/**
 * Sends one text. A failure of that text alone is returned as a prediction with an `error`, one that may succeed later
 * is thrown as a `RetryableError`, and any other thrown error ends the audit.
 */
export type SendRequest = (text: Text, signal?: AbortSignal) => Promise<Prediction>;

/** A model that is called one text at a time. */
export interface Transport extends AsyncDisposable, Pick<Classifier, "name" | "labels" | "headType" | "settings"> {
  /** Everything on this side that determines a prediction, other than the text. It names the cache. */
  identity: unknown[];
  concurrency: number;
  send: SendRequest;
}

export class RetryableError extends Error {
  override readonly name: string = "RetryableError";
  /** Whether the server is rate-limiting or loading, which lasts longer than other failures. */
  readonly isBusy: boolean;
  readonly retryAfterMs: number;

  constructor(message: string, { isBusy = false, retryAfterMs = 0 } = {}) {
    super(message);
    this.isBusy = isBusy;
    this.retryAfterMs = retryAfterMs;
  }
}

export interface RequestOptions extends Options<typeof RequestSchema> {}

export const getTimeoutMs = (options: RequestOptions): number =>
  Math.min(Math.ceil(1000 * parseOptions(RequestSchema, options).timeout), 2 ** 31 - 1);
