import {
  type BatchInput,
  classificationTask,
  classify,
  divergence,
  encode,
  type Head,
  headLoss,
  type Model,
  type Sequence,
} from "@lectkit/encoder";
import { type HostTensor, mapValues, oneHot, type Tensors, tf } from "@lectkit/tensor";
import type { Task, Validation } from "@lectkit/train";
import { computeStyleLoss, createDiscriminatorParameters } from "./discriminator.ts";
import type { METHODS } from "./option-schemas.ts";

/** Plain fine-tuning; counterpart data augmentation; language style disentanglement. */
export type Method = (typeof METHODS)[number];

export interface Example {
  sequence: Sequence;
  /** An index into the model's labels, or a target for each of them. */
  label: number | readonly number[];
  /** 0 for SAE; from 1, the index of a variety. */
  style: number;
  /** The version in a variety, which is trained on in the same step. `consistency` requires it. */
  counterpart?: Sequence;
  /** Default: 1. */
  counterpartStyle?: number;
  /** If set, `label` holds logits, and the squared error from them has this weight. It requires `logitVariance`. */
  distillationWeight?: number;
}

export interface Objective {
  /** `consistency` is CDA with a penalty on the difference between the predictions for a text and its counterpart. */
  method: Method | "consistency";
  /** The weight of that penalty, or of LSD's entropy term. */
  lambda: number;
  seed: number;
  /** The number of styles that LSD's discriminator classifies, SAE included. Default: 2. */
  styleCount?: number;
  /** The variance of the teacher's logits, by which squared logit differences are divided. */
  logitVariance?: number;
}

type Input = BatchInput | "targets" | "styles" | "partners" | "labelWeights" | "distillationWeights";

/** Each example, followed by its counterpart if it has one. */
function flattenExamples(examples: readonly Example[]): Example[] {
  return examples.flatMap((example) => {
    const { counterpart, counterpartStyle = 1 } = example;
    return counterpart ? [example, { ...example, sequence: counterpart, style: counterpartStyle }] : example;
  });
}

/** Each row's mean squared difference. Under a softmax, which ignores a common offset, that offset is removed. */
function computeLogitDistance({ problem, labels }: Head, a: tf.Tensor, b: tf.Tensor): tf.Tensor {
  const average = (x: tf.Tensor, keepDims = false): tf.Tensor => tf.mul(tf.sum(x, -1, keepDims), 1 / labels.length);
  const difference = tf.sub(a, b);
  const isSoftmax = problem === "single_label_classification";
  return average(tf.square(isSoftmax ? tf.sub(difference, average(difference, true)) : difference));
}

/** The training task of a method. CDA is the plain loss on examples of every style. */
export function debiasingTask<Result extends Validation>(
  model: Model,
  examples: readonly Example[],
  { method, lambda, seed, styleCount = 2, logitVariance }: Objective,
  validate: Task<Example, string, Result>["validate"],
): Task<Example, Input, Result> {
  const { config } = model;
  const getTargets = (batch: Example[]): HostTensor => ({
    shape: [batch.length, config.labels.length],
    data: Float32Array.from(
      batch.flatMap(({ label }) => (typeof label === "number" ? config.labels.map((_, i) => +(i === label)) : label)),
    ),
  });
  const baseTask = classificationTask(model, flattenExamples(examples), getTargets);
  const discriminator = method === "lsd" ? createDiscriminatorParameters(model, seed, styleCount) : {};

  /** The loss of each sequence, without LSD's terms: [sequences]. */
  function computePredictionLoss(logits: tf.Tensor, batch: Tensors<Input>): tf.Tensor {
    const partnerLogits = method === "consistency" ? tf.gather(logits, batch.partners) : undefined;
    let labelLoss = headLoss(config, logits, batch.targets);
    if (partnerLogits) labelLoss = tf.add(labelLoss, tf.mul(divergence(config, logits, partnerLogits), lambda));
    if (logitVariance === undefined) return labelLoss;

    let logitLoss = tf.mul(computeLogitDistance(config, logits, batch.targets), batch.distillationWeights);
    if (partnerLogits) {
      const penalty = tf.mul(computeLogitDistance(config, logits, partnerLogits), lambda);
      logitLoss = tf.add(logitLoss, tf.mul(penalty, tf.sub(1, batch.labelWeights)));
    }
    return tf.add(tf.mul(labelLoss, batch.labelWeights), tf.mul(logitLoss, 1 / logitVariance));
  }

  return {
    parameters: {
      ...baseTask.parameters,
      ...mapValues(discriminator, (parameter) => ({ ...parameter, auxiliary: true })),
    },
    examples,
    inputs: {
      ...baseTask.inputs,
      styles: { dtype: "float32", shape: ["sequences", styleCount] },
      partners: { dtype: "int32", shape: ["sequences"] },
      labelWeights: { dtype: "float32", shape: ["sequences"] },
      distillationWeights: { dtype: "float32", shape: ["sequences"] },
    },
    batch(batchExamples) {
      const batch = flattenExamples(batchExamples);
      const shape = [batch.length];
      return {
        ...baseTask.batch(batch),
        styles: oneHot(
          batch.map(({ style }) => style),
          styleCount,
        ),
        partners: { shape, data: Int32Array.from(batch, (_, i) => i ^ 1) },
        labelWeights: { shape, data: Float32Array.from(batch, (row) => +(row.distillationWeight === undefined)) },
        distillationWeights: { shape, data: Float32Array.from(batch, (row) => row.distillationWeight ?? 0) },
      };
    },
    loss(weights, batch, dropout) {
      const state = encode(config, weights, batch, dropout); // [sequences, hidden]
      const logits = classify(config, weights, state, dropout); // [sequences, labels]
      let loss = computePredictionLoss(logits, batch); // [sequences]
      if (method === "lsd") loss = tf.add(loss, computeStyleLoss(weights, state, batch.styles, lambda));
      return examples[0]?.counterpart ? tf.mul(loss, 0.5) : loss;
    },
    footprint: (example) => flattenExamples([example]).reduce((bytes, row) => bytes + baseTask.footprint(row), 0),
    validate,
  };
}
