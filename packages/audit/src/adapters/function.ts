import { InputError } from "@lectkit/errors";
import { yieldToEventLoop } from "@lectkit/files/internal";
import { type Options, parseOptions } from "@lectkit/options";
import type { Classifier, Prediction, Text } from "../classifier.ts";
import { type ModelOutput, parseModelOutput } from "../model-output.ts";
import { FunctionSchema } from "../option-schemas.ts";

/** The parameter of a method is bivariant, so a function of `string[]` or of `[string, string][]` is accepted. */
type PredictMethod = { predict(texts: Text[]): Promise<readonly ModelOutput[]> | readonly ModelOutput[] }["predict"];

// Declaration files would inline a type alias as a function type, which is not bivariant.
/** Returns one output for each text, in order. */
export interface Predict extends PredictMethod {}

export interface FunctionOptions extends Options<typeof FunctionSchema> {}

export function createFunctionClassifier(predict: Predict, options: FunctionOptions = {}): Classifier {
  const { name = "the model", batchSize } = parseOptions(FunctionSchema, options);
  return {
    name,
    async predict(texts, { signal, onProgress } = {}) {
      const predictions: Prediction[] = [];
      for (let start = 0; start < texts.length; start += batchSize) {
        await yieldToEventLoop(signal);
        const batch = texts.slice(start, start + batchSize);
        const outputs = await predict(batch);
        if (outputs?.length !== batch.length)
          throw new InputError(`model returned ${outputs?.length} outputs for ${batch.length} texts.`);
        for (const output of outputs) predictions.push(parseModelOutput(output));
        onProgress?.({ kind: "scoring", done: predictions.length, total: texts.length });
      }
      return predictions;
    },
    async [Symbol.asyncDispose]() {},
  };
}
