import { setTimeout as sleep } from "node:timers/promises";
import { InputError, messageOf, ServiceError } from "@lectkit/errors";
import { z } from "zod";

export interface AzureOptions {
  /** Default: `$AZURE_TRANSLATOR_KEY`. */
  key?: string;
  /** Needed for a regional or multi-service resource. Default: `$AZURE_TRANSLATOR_REGION`. */
  region?: string;
  /** Default: `$AZURE_TRANSLATOR_ENDPOINT`, or else the global one. */
  endpoint?: string;
  /** The delay before the first retry, which doubles with each retry. Default: 1000. */
  firstDelayMs?: number;
  signal?: AbortSignal;
}

/** Posts texts to one method of Azure AI Translator 3.0, and returns the response body. */
export type AzureClient = (method: string, texts: readonly string[]) => Promise<unknown>;

/** A custom model may take 120 seconds. */
const TIMEOUT_MS = 130_000;
/** Rate limits and model loading both last about a minute. Eight retries span over two minutes. */
const RETRIES_BY_STATUS: Record<number, number> = { 408: 8, 429: 8, 500: 3, 502: 3, 503: 8, 504: 3 };
const NETWORK_RETRIES = 3;
const MAX_RETRY_DELAY_MS = 300_000;
const HINTS_BY_STATUS: Record<number, string> = {
  401: "Check AZURE_TRANSLATOR_KEY, and set AZURE_TRANSLATOR_REGION if the resource has a region.",
  403: "The resource's free quota may be exhausted.",
  404: "Check AZURE_TRANSLATOR_ENDPOINT.",
};
const ErrorResponse = z.object({ error: z.object({ code: z.coerce.number() }) });

function resolveBaseUrl(endpoint: string): string {
  const url = URL.canParse(endpoint) ? new URL(endpoint) : undefined;
  const isLoopback = url?.protocol === "http:" && ["localhost", "127.0.0.1", "[::1]"].includes(url.hostname);
  if (!url || (url.protocol !== "https:" && !isLoopback))
    throw new InputError("AZURE_TRANSLATOR_ENDPOINT must be an https address.");
  const path = url.pathname.replace(/\/+$/, "");
  return url.origin + (path || (url.hostname.includes("cognitiveservices") ? "/translator/text/v3.0" : ""));
}

/** Retry-After is optional, and is either seconds or a date. */
function parseRetryAfterMs(header: string | null | undefined): number {
  return (header && (/^\d+$/.test(header) ? 1000 * Number(header) : Date.parse(header) - Date.now())) || 0;
}

export function createAzureClient(options: AzureOptions): AzureClient {
  const { env } = process;
  const { firstDelayMs = 1000, signal } = options;
  const [key, region] = [options.key ?? env.AZURE_TRANSLATOR_KEY, options.region ?? env.AZURE_TRANSLATOR_REGION].map(
    (value) => value?.trim(),
  );
  // fetch's error for an invalid header value would include the key.
  if (!key || !/^[!-~]+$/.test(key))
    throw new InputError("Set AZURE_TRANSLATOR_KEY to the key of an Azure AI Translator resource.");
  if (region && !/^\w+$/.test(region))
    throw new InputError("AZURE_TRANSLATOR_REGION must be one word, such as centralindia.");
  const baseUrl = resolveBaseUrl(
    options.endpoint || env.AZURE_TRANSLATOR_ENDPOINT || "https://api.cognitive.microsofttranslator.com",
  );
  const headers = {
    "Content-Type": "application/json; charset=UTF-8",
    "Ocp-Apim-Subscription-Key": key,
    ...(region && { "Ocp-Apim-Subscription-Region": region }),
  };

  return async (method, texts) => {
    const body = JSON.stringify(texts.map((text) => ({ text })));
    for (let attempt = 0; ; attempt++) {
      let response: Response | undefined;
      let failureReason: string;
      try {
        const requestSignal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]);
        // Following a redirect would send the key to another host.
        response = await fetch(`${baseUrl}/${method}&api-version=3.0`, {
          method: "POST",
          headers,
          body,
          redirect: "manual",
          signal: requestSignal,
        });
        if (response.ok) return await response.json();
        // The service's message may quote the text, so only its error code is reported.
        const code = ErrorResponse.safeParse(await response.json().catch(() => null)).data?.error.code;
        failureReason = `responded with status ${response.status}${code ? `, code ${code}` : ""}`;
      } catch (error) {
        signal?.throwIfAborted();
        failureReason = response
          ? "sent a response that is not JSON"
          : `cannot be reached (${messageOf((error as Error).cause ?? error)})`;
      }
      const status = response?.status;
      if (status && HINTS_BY_STATUS[status]) throw new InputError(`Azure ${failureReason}. ${HINTS_BY_STATUS[status]}`);
      if (attempt >= (status && !response!.ok ? (RETRIES_BY_STATUS[status] ?? 0) : NETWORK_RETRIES)) {
        throw new ServiceError(
          `Azure ${failureReason}. Earlier responses are cached, so a second run is billed only for the remaining texts.`,
        );
      }
      const backoffMs = firstDelayMs * 2 ** attempt * (0.5 + Math.random() / 2);
      await sleep(
        Math.min(MAX_RETRY_DELAY_MS, Math.max(backoffMs, parseRetryAfterMs(response?.headers.get("retry-after")))),
        null,
        {
          signal,
        },
      );
    }
  };
}
