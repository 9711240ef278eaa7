import type { Dropout, Feeds, InputSpec, LazyTensor, Tensors, tf, Weights } from "@lectkit/tensor";

export interface Parameter extends LazyTensor {
  /** Whether weight decay applies. */
  decays: boolean;
  /**
   * For an embedding table, the only rows that the examples use. The loss then sees a table of just these, in this
   * order; the others get no gradient and no moments, and decay in closed form.
   */
  rows?: Int32Array;
  /** Its learning rate, as a multiple of the run's. At 0 it is frozen, and has no gradient or moments. Default: 1. */
  rate?: number;
  /** Needed by the loss alone, as a discriminator is: it is left out of the trained weights. */
  auxiliary?: boolean;
}

export interface Validation {
  /** Higher is better. */
  score: number;
}

/** What is particular to one kind of training. The loop is `train`. */
export interface Task<Example, Input extends string, Result extends Validation> {
  parameters: Record<string, Parameter>;
  examples: readonly Example[];
  /** With this, each epoch has its own examples: the next `epochSize` of `examples`. Default: every epoch has all. */
  epochSize?: number;
  /** Take the examples as they stand, unshuffled, as a language model that carries its state must. */
  ordered?: boolean;
  inputs: Record<Input, InputSpec>;
  batch(examples: Example[]): Feeds<Input>;
  /**
   * Each example's loss. It is traced once, so it must be a pure function of its tensors. State, such as batch
   * normalisation's averages, is a frozen parameter whose next value the loss puts in `state`.
   */
  loss(weights: Tensors, batch: Tensors<Input>, dropout: Dropout, state: Tensors): tf.Tensor;
  /** About how many bytes an example's activations take. A batch that needs too many is split into micro-batches. */
  footprint(example: Example): number;
  /** Scores the weights after each epoch. The result must be plain JSON. */
  validate(weights: Weights): Promise<Result>;
}
