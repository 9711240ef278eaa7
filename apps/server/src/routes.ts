import { ROUTES } from "@lectkit/cs-classify";
import type { FastifyInstance, FastifyReply } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import { z } from "zod";
import type { Batcher } from "./batcher.ts";
import { HttpError } from "./http-error.ts";
import type { Services } from "./services.ts";

/** In UTF-16 units. With the queue length, it bounds the memory of queued texts. */
const MAX_TEXT_LENGTH = 20_000;

const TextsBody = z.strictObject({
  texts: z.array(z.string().describe(`At most ${MAX_TEXT_LENGTH} UTF-16 units`)),
});
const ConvertBody = TextsBody.extend({ to: z.enum(ROUTES).default("mixed") });
const LabelValues = z.record(z.string(), z.number());
const Decision = z
  .object({
    positive: z.string().describe("With two labels: the one that `threshold` applies to"),
    threshold: z.number().describe("`label` is `positive` from this probability"),
    weights: LabelValues.describe("`label` has the highest product of probability and weight"),
    thresholds: LabelValues.describe("`labels` has each label whose probability reaches its threshold"),
    abstainBelow: z.number(),
  })
  .partial();
const Prediction = z.object({
  label: z.string().nullish().describe("Of a single-label model; null if it abstains"),
  labels: z
    .array(z.string())
    .readonly()
    .nullish()
    .describe("Of a multi-label model with thresholds; null if it abstains"),
  probabilities: LabelValues,
  decision: Decision.optional().describe("Absent if `label` is the most probable one"),
  truncated: z.literal(true).optional().describe("The text exceeded the model's maximum length"),
});
const Token = z.object({ text: z.string(), lang: z.string(), confidence: z.number(), start: z.int(), end: z.int() });

const ErrorBody = z.object({ error: z.string() });
const ERROR_RESPONSES = {
  400: ErrorBody.describe("The body is not JSON, or does not match the schema"),
  401: ErrorBody.describe("The bearer token is missing or incorrect"),
  413: ErrorBody.describe("The body, a text or the number of texts exceeds its limit"),
  429: ErrorBody.describe("The queue is full; see Retry-After"),
};

function submitTexts<Result>(batcher: Batcher<Result>, texts: string[], reply: FastifyReply): Promise<Result[]> {
  const index = texts.findIndex(({ length }) => length > MAX_TEXT_LENGTH);
  if (index >= 0)
    throw new HttpError(
      413,
      `texts[${index}] has length ${texts[index]!.length}, and the limit is ${MAX_TEXT_LENGTH}.`,
    );
  return batcher.submit(texts, () => reply.raw.destroyed);
}

export function addRoutes(scope: FastifyInstance, { classifier, predictor, converters, tagger }: Services): void {
  const app = scope.withTypeProvider<ZodTypeProvider>();
  if (predictor) {
    app.post("/predict", {
      schema: {
        summary: "Classify each text",
        body: TextsBody,
        response: { 200: z.object({ predictions: z.array(Prediction) }), ...ERROR_RESPONSES },
      },
      async handler({ body }, reply) {
        const predictions = (await submitTexts(predictor, body.texts, reply)).map(
          ({ label, labels, abstained, scores = {}, truncated, error }, index) => {
            if (error) throw new HttpError(502, `The model failed on texts[${index}]: ${error.kind}.`);
            return {
              ...(abstained
                ? { [classifier?.headType === "multi-label" ? "labels" : "label"]: null }
                : { label, labels }),
              probabilities: scores,
              decision: classifier?.decisionRule,
              truncated: truncated || undefined,
            };
          },
        );
        return { predictions };
      },
    });
  }
  app.post("/convert", {
    schema: {
      summary: "Convert each Hinglish text",
      body: ConvertBody,
      response: { 200: z.object({ results: z.array(z.object({ text: z.string() })) }), ...ERROR_RESPONSES },
    },
    handler: async ({ body }, reply) => ({
      results: (await submitTexts(converters[body.to], body.texts, reply)).map((text) => ({ text })),
    }),
  });
  app.post("/tag", {
    schema: {
      summary: "Tag each token with its language",
      body: TextsBody,
      response: { 200: z.object({ results: z.array(z.object({ tokens: z.array(Token) })) }), ...ERROR_RESPONSES },
    },
    handler: async ({ body }, reply) => ({
      results: (await submitTexts(tagger, body.texts, reply)).map((tokens) => ({ tokens })),
    }),
  });
  app.get("/openapi.json", { schema: { hide: true } }, () => scope.swagger());
}
