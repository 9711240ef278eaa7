import { type SendBatch, withConcurrency } from "./concurrent.ts";
import { createEndpointTransport, type EndpointOptions } from "./endpoint.ts";
import { type RetryOptions, withCircuitBreaker, withRetry } from "./retry.ts";

/** Sends each text as a user message, with an audit's retries but without its cache. A prediction's label is the reply. */
export async function openChatClient(
  options: EndpointOptions & RetryOptions & { systemPrompt: string },
): Promise<SendBatch> {
  const { send, name, concurrency } = await createEndpointTransport(options);
  return withConcurrency(withCircuitBreaker(withRetry(send, options), name), concurrency);
}
