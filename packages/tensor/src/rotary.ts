import { withGradient } from "./layers.ts";
import { tf } from "./tfjs.ts";

type Tensor = tf.Tensor;

/**
 * Rotary position embedding of x [tokens, heads·depth]: in each head, elements i and i + depth/2 are rotated as a pair.
 * `cosines` and `sines` are [tokens, depth/2].
 */
export function applyRotaryEmbedding(x: Tensor, cosines: Tensor, sines: Tensor): Tensor {
  const [tokenCount, pairCount] = cosines.shape as [number, number];
  const toHeads = (halves: Tensor[]): Tensor => tf.reshape(tf.concat(halves, 1), [tokenCount, 1, 2 * pairCount]);
  const rotate = (input: Tensor, combine: typeof tf.add): Tensor => {
    const heads = tf.reshape(input, [tokenCount, -1, 2 * pairCount]);
    const swapped = tf.concat(tf.split(heads, 2, 2).toReversed(), 2);
    const cosineTerm = tf.mul(heads, toHeads([cosines, cosines]));
    return tf.reshape(combine(cosineTerm, tf.mul(swapped, toHeads([tf.neg(sines), sines]))), x.shape);
  };
  // The transpose of a rotation is the rotation by the opposite angle.
  return withGradient(
    [x],
    () => rotate(x, tf.add),
    (dy) => [rotate(dy, tf.sub)],
  );
}
