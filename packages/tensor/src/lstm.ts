import { withGradient } from "./layers.ts";
import { tf } from "./tfjs.ts";

type Tensor = tf.Tensor;

// Within the recurrence a state is [units, lanes], not [lanes, units]. A matrix multiplication copies its right-hand
// side into a packed form, and this way that is the small state and not the whole weight. Each gate is contiguous too.
// For the weights' gradients the steps are joined side by side, as [units, steps·lanes], so gates are never transposed.

/** The steps of x [steps, units, lanes], each [units, lanes]. */
const splitSteps = (x: Tensor): Tensor[] => tf.split(tf.reshape(x, [-1, x.shape[2]!]), x.shape[0]!);
const joinSteps = (steps: Tensor[]): Tensor => tf.concat(steps, 1);

export interface LstmInputs {
  /** [steps, lanes, inputs] */
  x: Tensor;
  /** [4·units, inputs], with the gates in PyTorch's order: i, f, g, o. */
  input: Tensor;
  /** [4·units] */
  bias: Tensor;
  /** [4·units, units] */
  recurrent: Tensor;
  /** [steps, 1, lanes]: 0 where a new sequence starts from a zero state, otherwise 1. Default: all 1. */
  carry?: Tensor;
  /** The hidden state over the cell, [2·units, lanes], before the first step. It gets no gradient. */
  first?: Tensor;
}

/** One LSTM layer, unrolled. Returns the hidden states [steps, lanes, units] and the last state, shaped as `first`. */
export function lstm({ x, input, bias, recurrent, carry, first }: LstmInputs): { hidden: Tensor; last: Tensor } {
  const [steps, lanes] = x.shape as [number, number];
  const units = recurrent.shape[1]!;
  const carries = carry && splitSteps(carry);
  const applyCarry = (state: Tensor, t: number): Tensor => (carries ? tf.mul(state, carries[t]!) : state);
  /** Of each step: the four gates, the states that entered, and the tanh of the cell that left. */
  const tape: Record<"i" | "f" | "g" | "o" | "h" | "c" | "cellTanh", Tensor>[] = [];
  let last: Tensor;

  const forward = (): Tensor => {
    let [h, c] = tf.split(first ?? tf.zeros([2 * units, lanes]), 2) as [Tensor, Tensor];
    const products = tf.matMul(tf.reshape(input, [1, 4 * units, -1]), tf.transpose(x, [0, 2, 1]));
    const outputs = splitSteps(tf.add(products, tf.reshape(bias, [-1, 1]))).map((inputGates, t) => {
      const previous = { h: tf.keep(applyCarry(h, t)), c: tf.keep(applyCarry(c, t)) };
      const sums = tf.split(tf.add(inputGates, tf.matMul(recurrent, previous.h)), 4);
      const [i, f, g, o] = sums.map((sum, k) => tf.keep(k === 2 ? tf.tanh(sum) : tf.sigmoid(sum))) as Tensor[];
      c = tf.add(tf.mul(f!, previous.c), tf.mul(i!, g!));
      const cellTanh = tf.keep(tf.tanh(c));
      tape.push({ ...previous, i: i!, f: f!, g: g!, o: o!, cellTanh });
      h = tf.mul(o!, cellTanh);
      return h;
    });
    last = tf.keep(tf.concat([h, c]));
    return tf.transpose(tf.reshape(tf.concat(outputs), [steps, units, lanes]), [0, 2, 1]);
  };

  const backward = (dy: Tensor): Tensor[] => {
    const transposedRecurrent = tf.transpose(recurrent);
    const dys = splitSteps(tf.transpose(dy, [0, 2, 1]));
    const dGates: Tensor[] = [];
    let next: { dh: Tensor; dc: Tensor } | undefined;
    for (let t = steps - 1; t >= 0; t--) {
      const { i, f, g, o, c, cellTanh } = tape[t]!;
      // σ' = σ - σ·σ and tanh' = 1 - tanh², written so that each product is made once.
      const dho = tf.mul(next ? tf.add(dys[t]!, next.dh) : dys[t]!, o);
      const dhos = tf.mul(dho, cellTanh);
      const cellGradient = tf.sub(dho, tf.mul(dhos, cellTanh));
      const dc = next ? tf.add(cellGradient, next.dc) : cellGradient;
      const [dci, dcf] = [tf.mul(dc, i), tf.mul(dc, f)];
      const [dcig, dcfc] = [tf.mul(dci, g), tf.mul(dcf, c)];
      const subtractProduct = (a: Tensor, b: Tensor, by: Tensor): Tensor => tf.sub(a, tf.mul(b, by));
      dGates[t] = tf.concat([
        subtractProduct(dcig, dcig, i),
        subtractProduct(dcfc, dcfc, f),
        subtractProduct(dci, dcig, g),
        subtractProduct(dhos, dhos, o),
      ]);
      next = { dh: applyCarry(tf.matMul(transposedRecurrent, dGates[t]!), t), dc: applyCarry(dcf, t) };
    }
    // One matrix multiplication over all steps, instead of a sum of small ones.
    const dSums = joinSteps(dGates);
    return [
      tf.reshape(tf.matMul(dSums, input, true, false), x.shape),
      tf.matMul(dSums, tf.reshape(x, [steps * lanes, -1])),
      tf.sum(dSums, 1),
      tf.matMul(dSums, joinSteps(tape.map(({ h }) => h)), false, true),
    ];
  };

  return { hidden: withGradient([x, input, bias, recurrent], forward, backward), last: last! };
}
