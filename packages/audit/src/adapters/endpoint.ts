import { InputError } from "@lectkit/errors";
import { type Options, parseOptions } from "@lectkit/options";
import { z } from "zod";
import type { Prediction, Text } from "../classifier.ts";
import { createFailure, parseModelOutput } from "../model-output.ts";
import { EndpointSchema } from "../option-schemas.ts";
import { createJsonPoster, formatUrl, parseEndpoint } from "./http.ts";
import { type PromptOptions, readTemplate, renderPrompt } from "./prompt.ts";
import type { Transport } from "./transport.ts";

export interface EndpointOptions extends Options<typeof EndpointSchema>, PromptOptions {
  /** `openai` posts to `endpoint/chat/completions`, and `huggingface` to `endpoint`. */
  endpoint: string;
  /** The name that the endpoint knows the model by. */
  model?: string;
  /** For a generative task: each text is then the whole user message, and a truncated reply is a failure. */
  systemPrompt?: string;
}

interface Protocol extends Pick<Transport, "labels" | "headType"> {
  url: URL;
  createBody(text: Text): object;
  parseBody(body: unknown): Prediction;
}

/** More than a classifier has, so that the score of every label is returned. */
const TOP_K = 1000;

const ChatCompletion = z.object({
  choices: z
    .array(
      z.object({
        message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
        finish_reason: z.string().nullish(),
      }),
    )
    .nonempty(),
});

function parseChatCompletion(body: unknown, mustBeComplete: boolean): Prediction {
  const choice = ChatCompletion.safeParse(body).data?.choices[0];
  if (!choice) return createFailure("error", "the response is not a chat completion");
  const { content, refusal } = choice.message;
  if (refusal || choice.finish_reason === "content_filter")
    return createFailure("refusal", refusal || "content_filter");
  if (mustBeComplete && choice.finish_reason === "length") return createFailure("unparsed", "the reply is truncated");
  return content?.trim() ? { label: content } : createFailure("unparsed", `empty reply (${choice.finish_reason})`);
}

async function createChatProtocol(baseUrl: URL, options: EndpointOptions): Promise<Protocol> {
  const { model, classes, answers, systemPrompt } = options;
  if ((answers ?? systemPrompt) === undefined && (classes?.length ?? 0) < 2)
    throw new InputError("A chat `endpoint` needs two or more `classes`, or `answers` for a generative task.");
  const template = systemPrompt ? "{text}" : await readTemplate(options);
  const url = new URL(baseUrl);
  url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, "/chat/completions");
  return {
    url,
    labels: classes,
    headType: "single-label",
    createBody: (text) => ({
      model,
      messages: [
        ...(systemPrompt ? [{ role: "system", content: systemPrompt }] : []),
        { role: "user", content: renderPrompt(template, text, classes) },
      ],
      temperature: 0,
    }),
    parseBody: (body) => parseChatCompletion(body, !!systemPrompt),
  };
}

function createHuggingFaceProtocol(url: URL, { prompt }: EndpointOptions): Protocol {
  if (prompt !== undefined) throw new InputError(`\`prompt\` (${prompt}) is for chat, but \`api\` is huggingface.`);
  return {
    url,
    createBody: (text) => ({
      inputs: typeof text === "string" ? text : { text: text[0], text_pair: text[1] },
      parameters: { top_k: TOP_K },
    }),
    // Servers differ on whether one input's list of scores is wrapped in a list of inputs.
    parseBody: (body) => parseModelOutput(Array.isArray(body) ? body.flat() : body),
  };
}

export async function createEndpointTransport(options: EndpointOptions): Promise<Transport> {
  const { model } = options;
  const { api, extraBody, prompt, concurrency } = parseOptions(EndpointSchema, options);
  const baseUrl = parseEndpoint(options.endpoint);
  const { url, labels, headType, createBody, parseBody } =
    api === "openai" ? await createChatProtocol(baseUrl, options) : createHuggingFaceProtocol(baseUrl, options);
  const postJson = createJsonPoster(url, options);
  const createFullBody = (text: Text): object =>
    Object.fromEntries(Object.entries({ ...createBody(text), ...extraBody }).filter(([, value]) => value !== null));
  return {
    name: model ?? formatUrl(baseUrl),
    labels,
    headType,
    settings: { endpoint: formatUrl(baseUrl), api, model, prompt, extraBody, apiKeyEnv: options.apiKeyEnv },
    identity: [url.href, createFullBody("{text}"), createFullBody(["{text}", "{textPair}"])],
    concurrency,
    async send(text, signal) {
      const result = await postJson(createFullBody(text), signal);
      if ("body" in result) return parseBody(result.body);
      return createFailure(/content_(filter|policy)/.test(result.code ?? "") ? "refusal" : "error", result.rejection);
    },
    async [Symbol.asyncDispose]() {},
  };
}
