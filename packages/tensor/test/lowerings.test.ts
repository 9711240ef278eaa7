import {
  attention,
  crossEntropy,
  drawNoise,
  dropoutFrom,
  entropy,
  gelu,
  geluTanh,
  layerNorm,
  linear,
  NOISE_INPUTS,
  squaredNorm,
  stopGradient,
  tf,
  trace,
} from "@lectkit/tensor";
import { describe, expect, test } from "vitest";
import { BACKENDS, computeMaxDifference } from "../../../test/backends.ts";
import { createRandomTensor, expectEagerResults, openSession, toEager, toVariable } from "./eager.ts";

const WEIGHTS = { w: createRandomTensor([6, 6], 1), b: createRandomTensor([6], 2) };
const INPUTS = { x: { dtype: "float32", shape: ["n", 6] }, ids: { dtype: "int32", shape: ["n"] }, ...NOISE_INPUTS };
const heads = (x) => tf.transpose(tf.reshape(x, [1, -1, 2, 3]), [0, 2, 1, 3]);

/** Each is a function of x [n, 6], w [6, 6], b [6] and the other inputs. */
const CASES = {
  linear: (x, w, b) => linear(x, w, b),
  layerNorm: (x, w, b) => layerNorm(tf.matMul(x, w), b, tf.neg(b), 1e-5),
  activations: (x, w, b) =>
    [gelu, geluTanh, tf.relu, tf.tanh].map((f) => f(linear(x, w, b))).reduce((a, b) => tf.add(a, b)),
  losses: (x, w, b) => tf.add(crossEntropy(linear(x, w, b), tf.softmax(x)), entropy(linear(x, w, b))),
  "a gather with repeated rows": (x, w, b, { ids }) => tf.mul(tf.add(tf.gather(w, ids), b), x),
  stopGradient: (x, w, b) => tf.add(linear(x, w, b), linear(x, stopGradient(w), b)),
  dropout: (x, w, b, inputs) => dropoutFrom(inputs)(linear(x, w, b), 0.3),
  attention: (x, w, b, { ids }) => {
    const keys = tf.reshape(tf.gather(b, ids), [1, 1, 1, -1]);
    const mask = tf.add(keys, tf.transpose(keys, [0, 1, 3, 2]));
    return attention(heads(x), heads(linear(x, w, b)), heads(tf.matMul(x, w)), mask, (shares) => shares);
  },
};

describe.each(BACKENDS)("on %s", (backend) => {
  test.each(Object.keys(CASES))("%s and its gradient are eager TensorFlow.js's, at any size", async (name) => {
    const body = (inputs, { w, b }) => {
      const f = (w, b) => CASES[name](inputs.x, w, b, inputs);
      const [dw, db] = tf.grads((w, b) => tf.sum(tf.square(f(w, b))))([w, b]);
      return { outputs: { y: f(w, b), dw, db, norm: squaredNorm(dw) } };
    };
    const batches = [1, 6, 37].map((n) => ({
      x: createRandomTensor([n, 6], n),
      ids: { shape: [n], data: Int32Array.from({ length: n }, (_, i) => i % 4) },
    }));
    await expectEagerResults({ backend }, { inputs: INPUTS, weights: WEIGHTS, body, batches });
  });

  test("updates see the old values, and last from run to run and between programs", async () => {
    const variables = { a: toVariable({ shape: [5], data: Float32Array.of(1, 2, 3, 4, 5) }), b: { shape: [5] } };
    const signature = { inputs: { k: { dtype: "float32", shape: [] } }, variables };
    const step = trace(signature, ({ k }, { a, b }) => ({ updates: { a: tf.add(tf.mul(a, k), b), b: a } }));
    const total = trace(signature, ({ k }, { a, b }) => ({ outputs: { sum: tf.mul(tf.sum(tf.add(a, b)), k) } }));
    const session = await openSession({ backend }, { step, total }, variables);
    const feeds = { k: { shape: [], data: Float32Array.of(2) } };
    for (let i = 0; i < 2; i++) await session.run("step", feeds);
    expect([...(await session.read("a"))]).toEqual([5, 10, 15, 20, 25]);
    expect([...(await session.read("b"))]).toEqual([2, 4, 6, 8, 10]);
    expect([...(await session.run("total", feeds)).sum]).toEqual([210]);
  });
});

test.each([
  ["linear", (x, w, b) => tf.add(tf.matMul(x, w, false, true), b)],
  [
    "layerNorm",
    (x, w, b) => {
      const { mean, variance } = tf.moments(tf.matMul(x, w), 1, true);
      return tf.sub(tf.mul(tf.div(tf.sub(tf.matMul(x, w), mean), tf.sqrt(tf.add(variance, 1e-5))), b), b);
    },
  ],
])("the gradient written for %s is the one that TensorFlow.js derives", (name, plain) => {
  const { x, w, b } = toEager({ ...WEIGHTS, x: createRandomTensor([5, 6], 3) });
  const [ours, derived] = [CASES[name], plain].map((f) =>
    tf
      .grads((...all) => tf.sum(tf.sin(f(...all))))([x, w, b])
      .flatMap((gradient) => [...gradient.dataSync()]),
  );
  expect(computeMaxDifference(ours, derived)).toBeLessThan(1e-4);
});

test("dropout drops its share, keeps the mean, and differs between sites", () => {
  const graph = trace({ inputs: INPUTS, variables: {} }, (inputs) => {
    const dropout = dropoutFrom(inputs);
    return { outputs: { y: dropout(dropout(inputs.x, 0.1), 0.1) } };
  });
  const dropout = dropoutFrom(toEager(drawNoise(graph, { x: { shape: [10_000, 6] } }, 1)));
  const [first, second] = [0, 1].map(() => dropout(tf.ones([10_000, 6]), 0.1));
  const mean = (x) => tf.mean(x).dataSync()[0];
  expect(mean(tf.step(first))).toBeCloseTo(0.9, 2);
  expect(mean(first)).toBeCloseTo(1, 2);
  expect(mean(tf.step(tf.mul(first, second)))).toBeCloseTo(0.81, 2);
});

test.each([
  ["a mask drawn in JavaScript", ({ x }) => tf.mul(x, tf.randomUniform([6])), "Make it an input"],
  ["a mean over a size that varies", ({ x }) => tf.div(x, x.shape[0]), "Make it an input"],
  ["a read of values", ({ x }) => tf.scalar(x.dataSync()[0]), "cannot read"],
])("tracing refuses %s", (_, f, message) => {
  expect(() => trace({ inputs: INPUTS, variables: {} }, (inputs) => ({ outputs: { y: f(inputs) } }))).toThrow(message);
});
