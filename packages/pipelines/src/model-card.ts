import { basename, resolve } from "node:path";
import type { Model } from "@lectkit/encoder";
import { ONNX_FILES } from "@lectkit/encoder/onnx";
import { percent } from "@lectkit/report/format";

/** Measured on the exported file. */
export interface CardMetrics {
  precision: "fp32" | "int8";
  bytes: number;
  /** Rows. */
  n: number;
  /** With the model that it was made from: the fraction of equal predictions, and the largest difference in a score. */
  agreement: number;
  largestDifference: number;
  accuracy: number | null;
  aaeAccuracy: number | null;
  flipRate: number | null;
}

interface CardOptions {
  data?: unknown;
  paired?: unknown;
  conversion?: { description: string };
  threshold?: number | Readonly<Record<string, number>>;
  positive?: string;
  maxLength?: number;
}

const SCORE_DESCRIPTIONS = {
  single_label_classification: "A softmax over the logits gives their probabilities.",
  multi_label_classification: "A sigmoid of each logit gives its probability.",
  regression: "Each logit is a score as it stands.",
};

const formatCode = (text: string): string => `\`${text.replace(/[`\r\n]/g, " ")}\``;

/** It names files, but neither quotes their text nor shows their paths. */
export function createModelCard({ name, config }: Model, metrics: CardMetrics, options: CardOptions): string {
  const { data, paired, conversion, threshold, positive, maxLength } = options;
  const { precision, accuracy, aaeAccuracy, flipRate } = metrics;
  const aae = paired ? "human-written AAE" : "AAE generated at natural rates";
  const rows: [string, string | false][] = [
    ["Same prediction as the source model", percent(metrics.agreement)],
    ["Largest difference in a score", metrics.largestDifference.toPrecision(2)],
    ["Accuracy", accuracy !== null && percent(accuracy)],
    [`Accuracy on ${aae}`, aaeAccuracy !== null && percent(aaeAccuracy)],
    [`Predictions that change on ${aae}`, flipRate !== null && percent(flipRate)],
    ["Size", `${(metrics.bytes / 1e6).toFixed(1)} MB`],
  ];
  const defaultLabels = config.problem === "single_label_classification" ? config.labels.slice(-1) : config.labels;
  const thresholds =
    typeof threshold === "number"
      ? (positive ? [positive] : defaultLabels).map((label) => [label, threshold] as const)
      : Object.entries(threshold ?? {});
  const decision = thresholds
    .map(([label, value]) => ` Predict ${formatCode(label)} from a score of ${value}.`)
    .join("");
  return `---
library_name: transformers.js
pipeline_tag: text-classification
---

# ${basename(resolve(name))} in ONNX

A text classifier in ${precision}, exported by lectkit. Its labels are ${config.labels.map(formatCode).join(", ")}. ${SCORE_DESCRIPTIONS[config.problem]}${decision}

## Before the model

${conversion?.description ?? "No conversion: it takes text as it is written."}${maxLength ? ` Truncate each text to ${maxLength} tokens.` : ""}

## Use

\`\`\`js
import { pipeline } from "@huggingface/transformers";

const classify = await pipeline("text-classification", "./path/to/this/directory");
\`\`\`

In Python, pass \`${ONNX_FILES[precision]}\` to \`onnxruntime.InferenceSession\`, and feed it what \`AutoTokenizer\` returns for this directory.

## Measured on this file

On ${data ? `${metrics.n} rows of ${typeof data === "string" ? formatCode(basename(data)) : "data"}` : `${metrics.n} example sentences of lectkit's rules. They say nothing of accuracy: export with labelled data for that`}.

| Measure | Result |
| --- | --- |
${rows.flatMap(([measure, result]) => (result ? `| ${measure} | ${result} |\n` : [])).join("")}`;
}
