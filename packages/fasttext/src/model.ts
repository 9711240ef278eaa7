import { InputError } from "@lectkit/errors";
import { createFeatureReader } from "./features.ts";
import { readModelFile } from "./file.ts";
import { OUTPUT_LAYER_BY_LOSS } from "./losses.ts";

export interface Prediction {
  label: string;
  probability: number;
}

export interface FastTextModel {
  /** Without `__label__`, the most frequent in training first. */
  labels: readonly string[];
  /**
   * In the order of `labels`, until the next call; empty if the model has no feature of the text. A line break counts as
   * a space.
   */
  probabilities(text: string): Float64Array;
  /** The `k` most probable labels, best first, of those that reach `threshold`. */
  predict(text: string, options?: { k?: number; threshold?: number }): Prediction[];
}

/** Opens a supervised `.bin` or `.ftz`. The model reads from `bytes` as it predicts. `name` is for messages. */
export function readFastText(bytes: Uint8Array, name = "The file"): FastTextModel {
  const file = readModelFile(bytes, name);
  const { labels } = file.dictionary;
  const hidden = new Float32Array(file.dim);
  let rowCount = 0;
  const readFeatures = createFeatureReader(file, (row) => {
    file.input.addRow(row, hidden);
    rowCount++;
  });
  const output = OUTPUT_LAYER_BY_LOSS[file.loss](file);

  const [labelProbabilities, noProbabilities] = [new Float64Array(labels.length), new Float64Array(0)];
  const probabilities = (text: string): Float64Array => {
    for (let i = 0; i < hidden.length; i++) hidden[i] = 0;
    rowCount = 0;
    readFeatures(text);
    const scale = Math.fround(1 / rowCount);
    for (let i = 0; i < hidden.length; i++) hidden[i]! *= scale;
    if (rowCount === 0) return noProbabilities;
    output(hidden, labelProbabilities);
    for (let i = 0; i < labelProbabilities.length; i++)
      if (Number.isNaN(labelProbabilities[i]))
        throw new InputError(`${name} yields NaN probabilities: its weights are not finite.`);
    return labelProbabilities;
  };
  return {
    labels,
    probabilities,
    predict(text, options) {
      const labelProbabilities = probabilities(text);
      const k = options?.k ?? 1;
      const topPredictions: Prediction[] = [];
      for (let i = 0; i < labelProbabilities.length; i++) {
        const probability = labelProbabilities[i]!;
        let insertIndex = topPredictions.length;
        // As in fastText, the later label wins a tie.
        while (insertIndex > 0 && topPredictions[insertIndex - 1]!.probability <= probability) insertIndex--;
        if (insertIndex >= k || probability < (options?.threshold ?? 0)) continue;
        for (let last = Math.min(topPredictions.length, k - 1); last > insertIndex; last--)
          topPredictions[last] = topPredictions[last - 1]!;
        topPredictions[insertIndex] = { label: labels[i]!, probability };
      }
      return topPredictions;
    },
  };
}
