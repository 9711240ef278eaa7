import type { Dropout, Feeds, HostTensor, InputSpec, Tensors, tf } from "@lectkit/tensor";
import { activationBytes, type FineTuning, fineTuning } from "./fine-tuning.ts";
import { classify, encode } from "./forward.ts";
import { headLoss } from "./head.ts";
import type { Model } from "./model.ts";
import { type BatchInput, batchInputs } from "./packing.ts";
import type { Sequence } from "./tokenizer.ts";

type Input = BatchInput | "targets";

/** A task for `@lectkit/train`, without its validation. */
export interface ClassificationTask<Example> {
  parameters: FineTuning["parameters"];
  examples: readonly Example[];
  inputs: Record<Input, InputSpec>;
  batch(examples: Example[]): Feeds<Input>;
  loss(weights: Tensors, batch: Tensors<Input>, dropout: Dropout): tf.Tensor;
  footprint(example: Example): number;
}

/** Plain fine-tuning. `getTargets` returns a row for each example and a column for each of the model's labels. */
export function classificationTask<Example extends { sequence: Sequence }>(
  model: Model,
  examples: readonly Example[],
  getTargets: (batch: Example[]) => HostTensor,
): ClassificationTask<Example> {
  const { config } = model;
  const getSequences = (batch: readonly Example[]): Sequence[] => batch.map(({ sequence }) => sequence);
  const { parameters, pack } = fineTuning(model, getSequences(examples));
  return {
    parameters,
    examples,
    inputs: { ...batchInputs(config), targets: { dtype: "float32", shape: ["sequences", config.labels.length] } },
    batch: (batch) => ({ ...pack(getSequences(batch)), targets: getTargets(batch) }),
    loss: (weights, batch, dropout) =>
      headLoss(config, classify(config, weights, encode(config, weights, batch, dropout), dropout), batch.targets),
    footprint: ({ sequence }) => activationBytes(config, sequence),
  };
}
