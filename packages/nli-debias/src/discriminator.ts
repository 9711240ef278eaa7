import { dense, freshLinear, type Model } from "@lectkit/encoder";
import { crossEntropy, entropy, mapValues, stopGradient, type Tensors, tf } from "@lectkit/tensor";
import type { Parameter } from "@lectkit/train";

const [HIDDEN, OUTPUT] = ["discriminator.hidden", "discriminator.output"];

/** LSD's discriminator, with an output for each of `styleCount` styles: SAE, then each variety. */
export function createDiscriminatorParameters(
  { config }: Model,
  seed: number,
  styleCount = 2,
): Record<string, Parameter> {
  const { hidden_size, initializer_range } = config;
  const weights = {
    ...freshLinear(HIDDEN, hidden_size, hidden_size, initializer_range, seed),
    ...freshLinear(OUTPUT, styleCount, hidden_size, initializer_range, seed),
  };
  return mapValues(weights, (tensor) => ({ ...tensor, decays: tensor.shape.length > 1 }));
}

export function applyDiscriminator(weights: Tensors, state: tf.Tensor): tf.Tensor {
  return dense(weights, OUTPUT, tf.relu(dense(weights, HIDDEN, state)));
}

/**
 * L_D(D(stop(h))) - λ·H(stop(D)(h)): the discriminator learns to classify the style, and the encoder to maximize its
 * entropy. The paper adds the entropy term instead, which would minimize it.
 */
export function computeStyleLoss(weights: Tensors, state: tf.Tensor, styles: tf.Tensor, lambda: number): tf.Tensor {
  const discriminatorLoss = crossEntropy(applyDiscriminator(weights, stopGradient(state)), styles);
  const discriminatorEntropy = entropy(applyDiscriminator(mapValues(weights, stopGradient), state));
  return tf.sub(discriminatorLoss, tf.mul(discriminatorEntropy, lambda));
}
