import { binaryCrossEntropy, crossEntropy, softmax, tf } from "@lectkit/tensor";
import { match } from "ts-pattern";
import { z } from "zod";

const PROBLEMS = ["single_label_classification", "multi_label_classification", "regression"] as const;

/** The meaning of a model's outputs. */
export interface Head {
  /** Their names, in order. */
  labels: string[];
  /** Selects the activation: softmax, sigmoid or identity. */
  problem: (typeof PROBLEMS)[number];
  /** Set if config.json has no `problem_type`, so that `problem` is only a default. */
  isProblemAssumed?: boolean;
}

/** Above any real classifier's, so that a corrupt `num_labels` cannot exhaust the memory. */
const MAX_LABEL_COUNT = 100_000;

export const HeadConfig = z.object({
  id2label: z.record(z.string().regex(/^\d+$/), z.coerce.string()).nullish(),
  num_labels: z.int().positive().max(MAX_LABEL_COUNT).default(2),
  problem_type: z.enum(PROBLEMS).nullish(),
});

/** As the text-classification pipeline of `transformers` reads it: one output is a sigmoid, unless it is a regression. */
export function parseHead({ id2label, num_labels, problem_type }: z.infer<typeof HeadConfig>): Head {
  const length = id2label ? Object.keys(id2label).length : num_labels;
  const isSigmoid = length === 1 && problem_type !== "regression";
  return {
    labels: Array.from({ length }, (_, i) => id2label?.[i] ?? `LABEL_${i}`),
    problem: isSigmoid ? "multi_label_classification" : (problem_type ?? "single_label_classification"),
    isProblemAssumed: !problem_type,
  };
}

/** The `problem_type` to write. An assumed softmax is every reader's default, and stays undeclared. */
export function getStoredProblemType({ problem, isProblemAssumed }: Head): Head["problem"] | undefined {
  return isProblemAssumed && problem === "single_label_classification" ? undefined : problem;
}

export function computeHeadScores({ problem }: Head, logits: Float32Array): number[] {
  return match(problem)
    .with("single_label_classification", () => softmax(logits))
    .with("multi_label_classification", () => Array.from(logits, (logit) => 1 / (1 + Math.exp(-logit))))
    .with("regression", () => [...logits])
    .exhaustive();
}

/** Each row's loss. `targets` are on the scale of `computeHeadScores`. */
export function headLoss({ problem, labels }: Head, logits: tf.Tensor, targets: tf.Tensor): tf.Tensor {
  return match(problem)
    .with("single_label_classification", () => crossEntropy(logits, targets))
    .with("multi_label_classification", () => tf.mul(binaryCrossEntropy(logits, targets), 1 / labels.length))
    .with("regression", () => tf.mul(tf.sum(tf.square(tf.sub(logits, targets)), -1), 1 / labels.length))
    .exhaustive();
}

/** The distance between two rows of logits: the symmetric KL divergence Σ (p - q)·(a - b), or the squared distance. */
export function divergence({ problem }: Head, a: tf.Tensor, b: tf.Tensor): tf.Tensor {
  const score = match(problem)
    .with("single_label_classification", () => (x: tf.Tensor) => tf.softmax(x))
    .with("multi_label_classification", () => (x: tf.Tensor) => tf.sigmoid(x))
    .with("regression", () => (x: tf.Tensor) => x)
    .exhaustive();
  return tf.sum(tf.mul(tf.sub(score(a), score(b)), tf.sub(a, b)), -1);
}
