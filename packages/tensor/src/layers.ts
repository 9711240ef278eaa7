import { fused } from "./fused.ts";
import { tf } from "./tfjs.ts";

type Tensor = tf.Tensor;

/**
 * `forward` with a gradient of its own. `backward` gets the result's gradient, then the inputs, then whatever `forward`
 * passed through `save`.
 */
export function withGradient(
  inputs: Tensor[],
  forward: (save: (x: Tensor) => Tensor) => Tensor,
  backward: (dy: Tensor, ...savedTensors: Tensor[]) => Tensor[],
): Tensor {
  return tf.customGrad((...args) => {
    const savedTensors = [...inputs];
    const value = forward((x) => savedTensors[savedTensors.push(x) - 1]!);
    (args.at(-1) as tf.GradSaveFunc)(savedTensors);
    return { value, gradFunc: (dy, saved) => backward(dy, ...saved) };
  })(...inputs);
}

/** The same values, through which no gradient flows. */
export function stopGradient(x: Tensor): Tensor {
  tf.backend().incRef(x.dataId);
  return tf.engine().makeTensorFromTensorInfo(x);
}

/** x·Wᵀ + b, for x [n, in], W [out, in] and b [out]. */
export function linear(x: Tensor, weight: Tensor, bias: Tensor): Tensor {
  return withGradient(
    [x, weight, bias],
    () => fused("Linear", {}, [x, weight, bias], () => tf.add(tf.matMul(x, weight, false, true), bias)),
    (dy, x, weight) => [tf.matMul(dy, weight), tf.matMul(dy, x, true, false), tf.sum(dy, 0)],
  );
}

const rowMean = (x: Tensor): Tensor => tf.mul(tf.sum(x, -1, true), 1 / x.shape.at(-1)!);

function standardize(x: Tensor, epsilon: number): { unit: Tensor; scale: Tensor } {
  const centred = tf.sub(x, rowMean(x));
  const scale = fused("InverseDeviation", { epsilon }, [x], () =>
    tf.div(1, tf.sqrt(tf.add(rowMean(tf.square(centred)), epsilon))),
  );
  return { unit: fused("Standardize", { epsilon }, [x], () => tf.mul(centred, scale)), scale };
}

/** Layer normalisation of the rows of x [n, width]. */
export function layerNorm(x: Tensor, gain: Tensor, bias: Tensor, epsilon: number): Tensor {
  return withGradient(
    [x, gain, bias],
    () =>
      fused("LayerNorm", { epsilon }, [x, gain, bias], () => tf.add(tf.mul(standardize(x, epsilon).unit, gain), bias)),
    // With u the standardized x and g = dy·gain: dx = (g - mean(g) - u·mean(g·u)) / σ
    (dy, x, gain) => {
      const { unit, scale } = standardize(x, epsilon);
      const dyUnit = tf.mul(dy, unit);
      const meanWithGain = tf.reshape(tf.mul(gain, 1 / gain.size), [1, -1]);
      const [mean, slope] = [dy, dyUnit].map((rows) => tf.matMul(rows, meanWithGain, false, true));
      const dx = tf.mul(tf.sub(tf.sub(tf.mul(dy, gain), mean!), tf.mul(unit, slope!)), scale);
      return [dx, tf.sum(dyUnit, 0), tf.sum(dy, 0)];
    },
  );
}

const normalCdf = (x: Tensor): Tensor => tf.add(tf.mul(tf.erf(tf.mul(x, Math.SQRT1_2)), 0.5), 0.5);
const normalPdf = (x: Tensor): Tensor => tf.mul(tf.exp(tf.mul(tf.square(x), -0.5)), 1 / Math.sqrt(2 * Math.PI));

/** x·Φ(x) */
export function gelu(x: Tensor): Tensor {
  return withGradient(
    [x],
    () => fused("Gelu", {}, [x], () => tf.mul(x, normalCdf(x))),
    (dy, x) => [tf.mul(dy, tf.add(normalCdf(x), tf.mul(x, normalPdf(x))))],
  );
}

/** x/2 · (1 + tanh(√(2/π)·(x + 0.044715x³))) */
export function geluTanh(x: Tensor): Tensor {
  const inner = tf.mul(tf.mul(x, tf.add(tf.mul(tf.square(x), 0.044715), 1)), Math.sqrt(2 / Math.PI));
  return tf.mul(tf.mul(x, 0.5), tf.add(tf.tanh(inner), 1));
}

/** softmax(query·keyᵀ / √depth + mask) */
export function attentionProbabilities(query: Tensor, key: Tensor, mask: Tensor): Tensor {
  return tf.softmax(tf.add(tf.mul(tf.matMul(query, key, false, true), query.shape.at(-1)! ** -0.5), mask));
}

/** drop(softmax(query·keyᵀ / √depth + mask))·value, each [rows, heads, length, depth]. */
export function attention(
  query: Tensor,
  key: Tensor,
  value: Tensor,
  mask: Tensor,
  drop: (x: Tensor) => Tensor,
): Tensor {
  const probabilities = attentionProbabilities(query, key, mask);
  const dropped = drop(probabilities);
  const mix = (): Tensor => tf.matMul(dropped, value);
  return dropped === probabilities ? fused("Attention", {}, [query, key, value, mask], mix) : mix();
}

/**
 * Splits x into `inverse.size` equal pieces and lays them out as `index` says, giving [...index.shape, piece].
 * `inverse` holds each piece's index in the result, which makes the gradient a gather too. Other cells in the result
 * are padding, and their gradient is dropped.
 */
export function rearrange(x: Tensor, index: Tensor, inverse: Tensor): Tensor {
  const gatherPieces = (from: Tensor, indices: Tensor): Tensor =>
    tf.gather(tf.reshape(from, [-1, x.size / inverse.size]), indices);
  return withGradient(
    [x],
    () => gatherPieces(x, index),
    (dy) => [tf.reshape(gatherPieces(dy, inverse), x.shape)],
  );
}

/** The sum of each group of the rows of x. TensorFlow.js's own gradient uses boolean operations, which cannot be traced. */
export function groupSum(x: Tensor, groupOf: Tensor, groupCount: number): Tensor {
  return withGradient(
    [x],
    () => tf.unsortedSegmentSum(x, groupOf as tf.Tensor1D, groupCount),
    (dy) => [tf.gather(dy, groupOf)],
  );
}

/**
 * The largest value of each column in each group of the rows of x. `members` [groups, maxLength] lists each group's rows,
 * with repeats as padding, and `groupOf` gives each row's group. Rows that tie share the gradient.
 */
export function groupMax(x: Tensor, members: Tensor, groupOf: Tensor): Tensor {
  return withGradient(
    [x],
    (save) => save(tf.max(tf.gather(x, members), 1)),
    (dy, x, maxima) => {
      const argmaxMask = tf.sub(1, tf.step(tf.sub(tf.gather(maxima, groupOf), x)));
      const tieCounts = tf.unsortedSegmentSum(argmaxMask, groupOf as tf.Tensor1D, dy.shape[0]!);
      return [tf.mul(argmaxMask, tf.gather(tf.div(dy, tieCounts), groupOf))];
    },
  );
}

/** -Σ target·log softmax(logits) for each row. */
export function crossEntropy(logits: Tensor, targets: Tensor): Tensor {
  return tf.neg(tf.sum(tf.mul(targets, tf.logSoftmax(logits)), -1));
}

/** -Σ target·log σ(x) + (1 - target)·log(1 - σ(x)) for each row, as max(x, 0) - x·target + log(1 + e^-|x|). */
export function binaryCrossEntropy(logits: Tensor, targets: Tensor): Tensor {
  return withGradient(
    [logits],
    () => {
      const size = tf.sub(tf.mul(tf.relu(logits), 2), logits);
      return tf.sum(
        tf.add(tf.sub(tf.relu(logits), tf.mul(logits, targets)), tf.log(tf.add(tf.exp(tf.neg(size)), 1))),
        -1,
      );
    },
    (dy, logits) => [tf.mul(tf.sub(tf.sigmoid(logits), targets), tf.reshape(dy, [-1, 1]))],
  );
}

/** -Σ p·log p for each row, with p = softmax(logits). */
export function entropy(logits: Tensor): Tensor {
  return crossEntropy(logits, tf.softmax(logits));
}

/** Σ x² over all of `tensors`, a row at a time so that a large matrix loses little to rounding. */
export function globalSquaredNorm(tensors: Tensor[]): Tensor {
  const sumRows = (x: Tensor): Tensor => fused("SumOfSquares", {}, [x], () => tf.sum(tf.square(x), -1));
  return fused("SquaredNorm", {}, tensors, () => tensors.map((x) => tf.sum(sumRows(x))).reduce((a, b) => tf.add(a, b)));
}

/** Σ x² */
export function squaredNorm(x: Tensor): Tensor {
  return globalSquaredNorm([x]);
}
