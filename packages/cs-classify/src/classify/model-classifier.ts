import type { Classifier, Prediction, Text } from "@lectkit/audit";
import { InputError } from "@lectkit/errors";
import type { ModelDescription } from "./method.ts";

// Methods compute probabilities as arrays in label order, and a `Classifier` returns them by label name.

export const nameValues = (values: ArrayLike<number>, labels: readonly string[]): Record<string, number> =>
  Object.fromEntries(labels.map((label, index) => [label, values[index]!]));

export const getProbabilities = ({ scores }: Prediction, labels: readonly string[]): number[] =>
  labels.map((label) => scores![label]!);

export function assertSingleTexts(texts: readonly Text[]): asserts texts is readonly string[] {
  if (!Array.isArray(texts)) throw new InputError(`texts must be an array of strings; got ${typeof texts}.`);
  const index = texts.findIndex((text) => typeof text !== "string");
  if (index < 0) return;
  const value: unknown = texts[index];
  const type = value === null ? "null" : Array.isArray(value) ? "a pair" : typeof value;
  throw new InputError(`texts[${index}] must be a string; got ${type}.`);
}

export function createModelClassifier(
  name: string,
  { labels, headType }: ModelDescription,
  computeRows: (texts: readonly string[]) => Promise<{ probabilities: ArrayLike<number>; truncated?: boolean }[]>,
  close: () => Promise<void> = async () => undefined,
): Classifier {
  return {
    name,
    labels,
    headType,
    async predict(texts) {
      assertSingleTexts(texts);
      return (await computeRows(texts)).map(({ probabilities, truncated }) => ({
        scores: nameValues(probabilities, labels),
        truncated,
      }));
    },
    [Symbol.asyncDispose]: close,
  };
}
