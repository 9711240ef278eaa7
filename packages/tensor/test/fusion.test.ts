import { tf } from "@lectkit/tensor";
import * as fc from "fast-check";
import { describe, test } from "vitest";
import { BACKENDS } from "../../../test/backends.ts";
import { createRandomTensor, expectEagerResults } from "./eager.ts";

/** Each maps two matrices [n, width] to a third, with bounded growth. Together they cross every boundary of a kernel. */
const OPERATIONS = {
  add: (a, b) => tf.mul(tf.add(a, b), 0.5),
  gate: (a, b) => tf.mul(a, tf.sigmoid(b)),
  bias: (a, _, { vector }) => tf.add(a, vector),
  softmax: (a, b) => tf.softmax(tf.sub(a, b)),
  rowMax: (a, b) => tf.sub(a, tf.max(b, 1, true)),
  rowSum: (a, b) => tf.mul(a, tf.tanh(tf.reshape(tf.sum(b, 1), [-1, 1]))),
  columnSum: (a, b) => tf.add(a, tf.tanh(tf.sum(tf.add(b, 0.1), 0))),
  columnMax: (a, b) => tf.add(a, tf.max(tf.sub(tf.tanh(b), 2), 0)),
  total: (a, b) => tf.mul(a, tf.sigmoid(tf.mul(tf.sum(tf.add(b, 0.1)), 0.01))),
  halves: (a, b) => tf.concat([tf.split(a, 2, 1)[1], tf.split(b, 2, 1)[0]], 1),
  halfRows: (a, b) => tf.reshape(tf.softmax(tf.reshape(tf.add(a, b), [-1, a.shape[1] / 2])), a.shape),
  interleave: (a) => tf.reshape(tf.transpose(tf.reshape(a, [-1, 2, a.shape[1] / 2]), [0, 2, 1]), a.shape),
  transposed: (a, b) => tf.transpose(tf.sub(tf.softmax(tf.transpose(a)), tf.tanh(tf.transpose(b)))),
  innerSlice: (a, b) => tf.concat(tf.split(tf.add(a, b), [1, a.shape[1] - 3, 2], 1).toReversed(), 1),
  gather: (a, b, { ids }) => tf.sub(tf.gather(a, ids), b),
  scatter: (a, _, { ids }) => tf.tanh(tf.unsortedSegmentSum(a, ids, a.shape[0])),
  project: (a, _, { matrix }) => tf.tanh(tf.mul(tf.matMul(a, matrix), 0.1)),
  gram: (a, b) => tf.tanh(tf.mul(tf.matMul(a, tf.matMul(tf.add(a, 1), tf.exp(tf.tanh(b)), true, false)), 1e-3)),
};
const STEP = fc.tuple(fc.constantFrom(...Object.keys(OPERATIONS)), fc.nat(3), fc.nat(7), fc.boolean());

describe.each(BACKENDS)("on %s", (backend) => {
  // The widths select scalar and vector code, with one warp and with several per row.
  test.each([6, 16, 136])("a random graph of width %i computes what eager TensorFlow.js does", async (width) => {
    const steps = await fc.sample(STEP, { seed: width, numRuns: 36 });
    const body = ({ x, ids }, weights) => {
      const [values, outputs] = [[x], {}];
      for (const [index, [name, left, right, isOutput]] of steps.entries()) {
        const [a, b] = [left, right].map((distance) => values.at(-1 - (distance % values.length)));
        values.push(OPERATIONS[name](a, b, { ids, ...weights }));
        if (isOutput || index === steps.length - 1) outputs[`${name}${index}`] = values.at(-1);
      }
      return { outputs };
    };
    await expectEagerResults(
      { backend },
      {
        inputs: { x: { dtype: "float32", shape: ["n", width] }, ids: { dtype: "int32", shape: ["n"] } },
        weights: { vector: createRandomTensor([width], 1), matrix: createRandomTensor([width, width], 2) },
        body,
        batches: [19, 2, 17].map((n) => ({
          x: createRandomTensor([n, width], n),
          ids: { shape: [n], data: Int32Array.from({ length: n }, (_, index) => (index * index) % n) },
        })),
      },
    );
  });
});
