import { InputError, messageOf } from "@lectkit/errors";
import type { Options } from "@lectkit/options";
import { z } from "zod";
import { DEFAULT_KEY_VARIABLE, type EndpointSchema } from "../option-schemas.ts";
import { redactSecrets } from "./secrets.ts";
import { getTimeoutMs, RetryableError } from "./transport.ts";

export interface HttpOptions extends Pick<Options<typeof EndpointSchema>, "apiKeyEnv" | "timeout"> {}

/** A JSON body, or the rejection of this one request. */
export type HttpResult = { body: unknown } | { rejection: string; code?: string };
export type PostJson = (body: object, signal?: AbortSignal) => Promise<HttpResult>;

const MAX_RESPONSE_BYTES = 2 ** 24;
const MAX_DETAIL_LENGTH = 200;

const ErrorBody = z.object({
  error: z.union([
    z.string().transform((message) => ({ message, code: undefined })),
    z.object({ message: z.string().optional(), code: z.coerce.string().optional() }),
  ]),
});

export function parseEndpoint(endpoint: string): URL {
  const url = URL.parse(endpoint);
  // The value is not quoted, as it may hold a credential.
  if (!url || !/^https?:$/.test(url.protocol)) throw new InputError("`endpoint` must be an http or https URL.");
  if (url.username || url.password)
    throw new InputError(`\`endpoint\` must not hold credentials. Set ${DEFAULT_KEY_VARIABLE} instead.`);
  return url;
}

/** Without the query, which may hold a key. */
export const formatUrl = ({ origin, pathname }: URL): string => origin + pathname;

function readApiKey(url: URL, { apiKeyEnv }: HttpOptions): string | undefined {
  const key = process.env[apiKeyEnv ?? DEFAULT_KEY_VARIABLE]?.trim();
  if (!key && apiKeyEnv) throw new InputError("`apiKeyEnv` must be the name of an environment variable that is set.");
  // fetch would quote an invalid header value in its error.
  if (key && !/^[!-~]+$/.test(key)) throw new InputError("The API key has a character that a header cannot hold.");
  if (key && url.protocol === "http:" && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname))
    throw new InputError(`An API key is sent only over https or to this machine; \`endpoint\` is ${formatUrl(url)}.`);
  return key || undefined;
}

/** The header holds seconds or a date. */
function parseRetryAfter(header: string | null): number {
  return (header && (/^[\d.]+$/.test(header) ? 1000 * Number(header) : Date.parse(header) - Date.now())) || 0;
}

async function readBody({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let byteCount = 0;
  for await (const chunk of body ?? []) {
    byteCount += chunk.length;
    if (byteCount > MAX_RESPONSE_BYTES) throw new Error(`the response exceeds ${MAX_RESPONSE_BYTES} bytes`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** Returns a function that makes one POST request. Neither its results nor its errors hold the key. */
export function createJsonPoster(url: URL, options: HttpOptions): PostJson {
  const key = readApiKey(url, options);
  const secrets = [...(key ? [key] : []), ...url.searchParams.values()];
  const headers = { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) };
  const parseJson = (text: string): unknown => {
    try {
      return JSON.parse(text, (_, value) => (typeof value === "string" ? redactSecrets(value, secrets) : value));
    } catch {
      return undefined;
    }
  };

  return async (requestBody, signal) => {
    let response: Response;
    let body: unknown;
    try {
      // Following a redirect would send the text and the key to a host that the user did not name.
      response = await fetch(url, {
        method: "POST",
        headers,
        body: JSON.stringify(requestBody),
        redirect: "manual",
        signal: AbortSignal.any([AbortSignal.timeout(getTimeoutMs(options)), ...(signal ? [signal] : [])]),
      });
      body = parseJson(await readBody(response));
    } catch (error) {
      signal?.throwIfAborted();
      const { cause } = error as Error;
      throw new RetryableError(redactSecrets(messageOf(cause ?? error) || messageOf(error), secrets));
    }
    const { status } = response;
    if (response.ok) {
      if (body === undefined) throw new RetryableError("the response is not JSON");
      return { body };
    }
    // The server's message for a bad key may quote part of it.
    if (status === 401 || status === 403) {
      const variable = options.apiKeyEnv ?? DEFAULT_KEY_VARIABLE;
      throw new InputError(`${formatUrl(url)} returned HTTP ${status}. Set ${variable} to a key that it accepts.`);
    }
    const { message, code } = ErrorBody.safeParse(body).data?.error ?? {};
    const rejection = `HTTP ${status}${message ? `: ${message.slice(0, MAX_DETAIL_LENGTH)}` : ""}`;
    if (status < 400 || status === 404 || status === 405)
      throw new InputError(`${formatUrl(url)} returned ${rejection}. Check \`endpoint\`, \`api\` and \`model\`.`);
    if (status < 500 && status !== 408 && status !== 429) return { rejection, code };
    const retryAfterMs = parseRetryAfter(response.headers.get("retry-after"));
    throw new RetryableError(rejection, { isBusy: status === 429 || status === 503, retryAfterMs });
  };
}
