import { dropoutFrom, gelu, linear, lstm, NOISE_INPUTS, tf, trace } from "@lectkit/tensor";
import { describe, expect, test } from "vitest";
import { BACKENDS } from "../../../test/backends.ts";
import { createRandomTensor, expectEagerResults, openSession, toVariable } from "../../tensor/test/eager.ts";

const backend = "onednn";
const VECTOR = { x: { dtype: "float32", shape: ["n"] } };

/** By its Maclaurin series with only positive terms, in float64. */
function computeErf(x) {
  if (Math.abs(x) > 6) return Math.sign(x);
  let [sum, term] = [0, x];
  for (let index = 1; index < 200; index++) [sum, term] = [sum + term, (term * 2 * x * x) / (2 * index + 1)];
  return (2 / Math.sqrt(Math.PI)) * Math.exp(-x * x) * sum;
}

describe.runIf(BACKENDS.includes(backend))("on onednn", () => {
  test.each([
    ["exp", Math.exp],
    ["log", Math.log],
    ["tanh", Math.tanh],
    ["erf", computeErf],
    ["sigmoid", (x) => 1 / (1 + Math.exp(-x))],
  ])("%s is within 1e-6 of float64's, and exact at the limits", async (name, reference) => {
    const graph = trace({ inputs: VECTOR, variables: {} }, ({ x }) => ({ outputs: { y: tf[name](x) } }));
    const session = await openSession({ backend }, { graph }, {});
    const magnitudes = Array.from({ length: 2000 }, (_, index) => 80 * 0.99 ** index);
    const data = Float32Array.from([...magnitudes, 0, 1e30, Infinity, Number.NaN].flatMap((x) => [x, -x]));
    const { y } = await session.run("graph", { x: { shape: [data.length], data } });
    const isClose = (actual, expected) =>
      Object.is(actual, expected) || Math.abs(actual - expected) <= 1e-6 * Math.abs(expected);
    expect([...data].filter((x, index) => !isClose(y[index], Math.fround(reference(x))))).toEqual([]);
  });

  test.each([
    ["fp32", 1, 1e-4],
    ["fp32", 6, 1e-4],
    ["bf16", 3, 0.03],
  ])(
    "in %s on %i threads, work that is split into chunks gives eager TensorFlow.js's results",
    async (precision, threads, tolerance) => {
      const [steps, width] = [3, 70];
      const weights = {
        input: createRandomTensor([4 * width, width], 1),
        recurrent: createRandomTensor([4 * width, width], 2),
        bias: createRandomTensor([4 * width], 3),
      };
      const body = (batch, { input, recurrent, bias }) => {
        const computeLoss = (...operands) => {
          const [w, u, b] = operands.map((operand) => tf.mul(operand, 0.05));
          const { hidden } = lstm({ x: batch.sequence, input: w, recurrent: u, bias: b });
          const rows = dropoutFrom(batch)(gelu(linear(batch.rows, w, b)), 0.2);
          return tf.add(tf.sum(tf.square(hidden)), tf.sum(tf.square(tf.softmax(rows))));
        };
        const { value, grads } = tf.valueAndGrads(computeLoss)([input, recurrent, bias]);
        return { outputs: { value, ...grads } };
      };
      const inputs = {
        sequence: { dtype: "float32", shape: [steps, "lanes", width] },
        rows: { dtype: "float32", shape: ["n", width] },
        ...NOISE_INPUTS,
      };
      // The smaller batches find the larger one's values in their padding.
      const batches = [131, 67, 1].map((n) => ({
        sequence: createRandomTensor([steps, n, width], n),
        rows: createRandomTensor([n, width], n + 1),
      }));
      await expectEagerResults({ backend, precision, threads }, { inputs, weights, body, batches, tolerance });
    },
  );

  test("an index out of range fails the run on any thread, and the next run is correct", async () => {
    const variables = { table: toVariable(createRandomTensor([3, 64], 1)) };
    const graph = trace({ inputs: { ids: { dtype: "int32", shape: ["n"] } }, variables }, ({ ids }, { table }) => ({
      outputs: { rows: tf.gather(table, ids) },
    }));
    const session = await openSession({ backend, threads: 3 }, { graph }, variables);
    const gatherRows = (id) =>
      session.run("graph", { ids: { shape: [50_000], data: new Int32Array(50_000).fill(id) } });
    for (const id of [3, -1, 3, 3]) await expect(gatherRows(id)).rejects.toThrow("index is out of range");
    expect((await gatherRows(2)).rows.slice(-64)).toEqual((await session.read("table")).slice(-64));
  });

  test("a closed session's memory is returned to the system, and the next session starts from zeros", async () => {
    const variables = { large: { shape: [2 ** 26] } };
    const graph = trace({ inputs: {}, variables }, (_, { large }) => ({
      outputs: { maximum: tf.max(large) },
      updates: { large: tf.add(large, 1) },
    }));
    for (let round = 0; round < 2; round++) {
      const session = await openSession({ backend }, { graph }, variables);
      for (const expected of [0, 1]) expect([...(await session.run("graph", {})).maximum]).toEqual([expected]);
      const residentBytes = process.memoryUsage.rss();
      await session.close();
      expect(residentBytes - process.memoryUsage.rss()).toBeGreaterThan(2 ** 27);
      await expect(session.run("graph", {})).rejects.toThrow("closed");
    }
  });
});
