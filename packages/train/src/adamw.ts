import { type Feeds, fused, type InputSpec, mapValues, type Tensors, tf } from "@lectkit/tensor";

const BETA_1 = 0.9;
const BETA_2 = 0.999;
const EPSILON = 1e-8;

type ScalarInput = "weightDecayFactor" | "stepSize" | "epsilon";
type Scalar = ScalarInput | "gradientScale";
const SCALAR: InputSpec = { dtype: "float32", shape: [] };

export const ADAMW_INPUTS: Record<ScalarInput, InputSpec> = {
  weightDecayFactor: SCALAR,
  stepSize: SCALAR,
  epsilon: SCALAR,
};

/** The scalars of update number `step`, counted from 0. Both bias corrections are folded into them. */
export function createAdamwFeeds(step: number, rate: number, weightDecay: number): Feeds<ScalarInput> {
  const meanCorrection = 1 - BETA_1 ** (step + 1);
  const varianceCorrection = Math.sqrt(1 - BETA_2 ** (step + 1));
  return mapValues(
    {
      weightDecayFactor: 1 - rate * weightDecay,
      stepSize: (rate * varianceCorrection) / meanCorrection,
      epsilon: EPSILON * varianceCorrection,
    },
    (value) => ({ shape: [], data: Float32Array.of(value) }),
  );
}

/** min(1, maxNorm / (norm + 1e-6)), as PyTorch's clip_grad_norm_ scales a gradient. */
export function computeClippingScale(squaredNorm: tf.Tensor, maxNorm: number): tf.Tensor {
  const excess = tf.relu(tf.add(tf.sqrt(squaredNorm), 1e-6 - maxNorm));
  return tf.div(maxNorm, tf.add(excess, maxNorm));
}

/** The scalars for a weight that learns at a multiple of the run's rate. */
export function scaleLearningRate(scalars: Tensors<Scalar>, multiple: number): Tensors<Scalar> {
  if (multiple === 1) return scalars;
  const weightDecayFactor = tf.sub(1, tf.mul(tf.sub(1, scalars.weightDecayFactor), multiple));
  return { ...scalars, weightDecayFactor, stepSize: tf.mul(scalars.stepSize, multiple) };
}

export type Moments = Tensors<"weight" | "mean" | "variance">;

/** w ← w·(1 - rate·decay) - rate·m̂ / (√v̂ + ε) */
export function applyAdamw(state: Moments, gradient: tf.Tensor, scalars: Tensors<Scalar>, decays: boolean): Moments {
  const g = tf.mul(gradient, scalars.gradientScale);
  const mean = tf.add(tf.mul(state.mean, BETA_1), tf.mul(g, 1 - BETA_1));
  const variance = tf.add(tf.mul(state.variance, BETA_2), tf.mul(tf.square(g), 1 - BETA_2));
  const change = tf.div(tf.mul(mean, scalars.stepSize), tf.add(tf.sqrt(variance), scalars.epsilon));
  const decayedWeight = decays ? tf.mul(state.weight, scalars.weightDecayFactor) : state.weight;
  const inputs = [decayedWeight, state.mean, state.variance, g, scalars.stepSize, scalars.epsilon];
  return {
    weight: fused("Adam", { beta1: BETA_1, beta2: BETA_2 }, inputs, () => tf.sub(decayedWeight, change)),
    mean,
    variance,
  };
}
