import { createWriteStream, existsSync } from "node:fs";
import { readFile, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { modelInfo } from "@huggingface/hub";
import { InputError } from "@lectkit/errors";
import pRetry from "p-retry";
import { EnvHttpProxyAgent, fetch, type Headers, type RequestInit, type Response } from "undici";

// The hub's HTTP protocol. Environment variables, retried statuses and delays are those of `huggingface_hub`.
// `downloadFileToCacheDir` of @huggingface/hub prints to stdout, reports no progress and calls APIs that mirrors lack.

const RETRIED_STATUSES = [408, 429, 500, 502, 503, 504];
const MAX_RETRY_COUNT = 5;
const MAX_REDIRECT_COUNT = 5;
/** The hub's rate limit window. A longer delay is reported, not slept through. */
const MAX_RETRY_AFTER_MS = 300_000;
const DEFAULT_TIMEOUT_SECONDS = 20;

export class HubResponseError extends Error {
  readonly status: number;
  /** The `X-Error-Code` header, such as `GatedRepo` or `RevisionNotFound`. */
  readonly code: string | null;
  readonly retryAfterMs: number;

  constructor(status: number, headers: Headers) {
    const retryAfter =
      /;\s*r\s*=\s*0\s*;\s*t\s*=\s*(\d+)/.exec(headers.get("ratelimit") ?? "") ??
      /^(\d+)$/.exec(headers.get("retry-after") ?? "");
    super(`HTTP status ${status}${retryAfter ? `, retry after ${retryAfter[1]} s` : ""}`);
    this.status = status;
    this.code = headers.get("x-error-code");
    this.retryAfterMs = 1000 * Number(retryAfter?.[1] ?? 0);
  }
}

class IncompleteDownloadError extends Error {}

const isTransientStatus = (error: Error): boolean =>
  error instanceof HubResponseError &&
  RETRIED_STATUSES.includes(error.status) &&
  error.retryAfterMs <= MAX_RETRY_AFTER_MS;

/** `fetch` reports every network failure as a TypeError, which p-retry does not retry. */
class ConnectionError extends Error {}

function throwConnectionError(error: Error): never {
  if (!(error instanceof TypeError)) throw error;
  throw new ConnectionError((error.cause as Error | undefined)?.message || error.message);
}

const isTransient = (error: Error): boolean =>
  isTransientStatus(error) || error instanceof ConnectionError || error instanceof IncompleteDownloadError;

export const expandHome = (path: string): string => path.replace(/^~(?=$|[/\\])/, homedir());

export async function readOptionalFile(path: string): Promise<string | undefined> {
  return existsSync(path) ? (await readFile(path, "utf8")).trim() : undefined;
}

/** File names, commits and entity tags from the hub become cache paths, so each must be a single path segment. */
export function validatePathSegment(name: string | undefined): string {
  if (!name || !/^\w[\w.-]*$/.test(name)) throw new Error(`unexpected name ${JSON.stringify(name)}`);
  return name;
}

async function readAccessToken(): Promise<string | undefined> {
  const { env } = process;
  const home = env.HF_HOME ?? join(env.XDG_CACHE_HOME ?? "~/.cache", "huggingface");
  const tokenPath = expandHome(env.HF_TOKEN_PATH ?? join(home, "token"));
  const token = (env.HF_TOKEN || env.HUGGING_FACE_HUB_TOKEN || (await readOptionalFile(tokenPath)))
    ?.replace(/[\r\n]/g, "")
    .trim();
  // The error of `fetch` for an invalid header would quote the token.
  if (token && /[^ -~]/.test(token))
    throw new InputError(`The token in HF_TOKEN or ${tokenPath} contains a character that is not printable ASCII.`);
  return token;
}

export interface FileMetadata {
  etag: string;
  byteCount: number;
}

export interface HubClient {
  endpoint: string;
  /** Retries transient statuses if `shouldRetry` is set. A connection failure is reported at once. */
  resolveRevision(id: string, revision: string, shouldRetry: boolean): Promise<{ commit: string; files: string[] }>;
  getMetadata(url: URL): Promise<FileMetadata>;
  /** Writes the file to `path`, resuming with a range request after a dropped connection. */
  download(url: URL, path: string, byteCount: number, onProgress: (receivedBytes: number) => void): Promise<void>;
}

export async function createHubClient(signal: AbortSignal | undefined, retryDelayMs = 1000): Promise<HubClient> {
  const { env } = process;
  const endpoint = (env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  const token = await readAccessToken();
  const timeoutMs = 1000 * (Number(env.HF_HUB_DOWNLOAD_TIMEOUT) || DEFAULT_TIMEOUT_SECONDS);
  const fallbackProxy = env.all_proxy || env.ALL_PROXY;
  let dispatcher: EnvHttpProxyAgent | undefined;

  async function sendRequest(url: URL | string, init: RequestInit & { headers?: object } = {}): Promise<Response> {
    dispatcher ??= new EnvHttpProxyAgent({
      httpProxy: env.http_proxy || env.HTTP_PROXY || fallbackProxy,
      httpsProxy: env.https_proxy || env.HTTPS_PROXY || fallbackProxy,
      headersTimeout: timeoutMs,
      bodyTimeout: timeoutMs,
    });
    // `fetch` drops the authorization header when it follows a redirect to another origin.
    const headers = { "accept-encoding": "identity", ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(url, { ...init, headers: { ...headers, ...init.headers }, signal, dispatcher }).catch(
      throwConnectionError,
    );
    if (response.status < 400) return response;
    await response.body?.cancel();
    throw new HubResponseError(response.status, response.headers);
  }

  function withRetry<T>(attempt: () => Promise<T>, isRetried: (error: Error) => boolean, madeProgress = () => false) {
    return pRetry(attempt, {
      retries: MAX_RETRY_COUNT,
      minTimeout: retryDelayMs,
      maxTimeout: 8 * retryDelayMs,
      signal,
      shouldConsumeRetry: () => !madeProgress(),
      async shouldRetry({ error }) {
        if (!isRetried(error)) return false;
        if (error instanceof HubResponseError) await sleep(error.retryAfterMs, undefined, { signal });
        return true;
      },
    });
  }

  /** The hub describes a large file in its redirect to storage, and redirects a small or renamed one to itself. */
  async function getMetadata(url: URL, redirectCount = 0): Promise<FileMetadata> {
    const { status, headers } = await withRetry(
      () => sendRequest(url, { method: "HEAD", redirect: "manual" }),
      isTransient,
    );
    const location = new URL(headers.get("location") ?? url, url);
    if (status >= 300 && location.origin === url.origin && redirectCount < MAX_REDIRECT_COUNT)
      return getMetadata(location, redirectCount + 1);
    return {
      etag: validatePathSegment((headers.get("x-linked-etag") ?? headers.get("etag"))?.replace(/^W\/|"/g, "")),
      byteCount: Number(headers.get("x-linked-size") ?? headers.get("content-length")),
    };
  }

  return {
    endpoint,
    getMetadata,
    async resolveRevision(id, revision, shouldRetry) {
      const { sha, filePaths } = await modelInfo({
        hubUrl: endpoint,
        name: id,
        revision,
        additionalFields: ["sha", "filePaths"],
        // The client's own `accessToken` must start with hf_, which a mirror's need not.
        fetch: ((url: string) =>
          withRetry(
            () => sendRequest(url),
            (error) => shouldRetry && isTransientStatus(error),
          )) as unknown as typeof globalThis.fetch,
      });
      return { commit: validatePathSegment(sha), files: filePaths };
    },
    async download(url, path, byteCount, onProgress) {
      await writeFile(path, "");
      let receivedBytes = 0;
      let maxReceivedBytes = 0;
      const downloadRemainder = async (): Promise<void> => {
        maxReceivedBytes = Math.max(maxReceivedBytes, receivedBytes);
        const response = await sendRequest(url, { headers: receivedBytes ? { range: `bytes=${receivedBytes}-` } : {} });
        // A server that ignores the range answers 200 with the entire file.
        const offset = response.status === 206 ? receivedBytes : 0;
        const output = createWriteStream(path, { flags: offset ? "a" : "w" });
        output.on("drain", () => onProgress(offset + output.bytesWritten));
        let connectionError: Error | undefined;
        // The stream ends normally after a dropped connection, so that what was received reaches the file.
        await pipeline(async function* () {
          try {
            yield* response.body!;
          } catch (error) {
            connectionError = error as Error;
          }
        }, output);
        receivedBytes = (await stat(path)).size;
        if (receivedBytes === byteCount) return onProgress(byteCount);
        if (connectionError) throwConnectionError(connectionError);
        const ErrorType = receivedBytes < byteCount ? IncompleteDownloadError : Error;
        throw new ErrorType(`expected ${byteCount} bytes, received ${receivedBytes}`);
      };
      await withRetry(downloadRemainder, isTransient, () => receivedBytes > maxReceivedBytes);
    },
  };
}
