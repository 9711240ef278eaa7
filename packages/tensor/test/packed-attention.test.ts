import { batchInputs, packBatch } from "@lectkit/encoder";
import { attention, dropoutFrom, linear, NOISE_INPUTS, noDropout, tf } from "@lectkit/tensor";
import { packedAttention } from "@lectkit/tensor/internal";
import { describe, expect, test } from "vitest";
import { BACKENDS, computeMaxDifference } from "../../../test/backends.ts";
import { createRandomTensor, expectEagerResults, toEager } from "./eager.ts";

const CONFIG = { num_attention_heads: 2, family: { positionsFollowPadding: false } };

function createBatch(lengths, width) {
  const sequences = lengths.map((length) => ({ ids: new Int32Array(length), secondStart: length }));
  const feeds = packBatch(CONFIG, sequences);
  return { ...feeds, x: createRandomTensor([feeds.ids.shape[0], width], lengths[0]) };
}

function getPackedLayout(batch) {
  const indices = { grid: batch.packedGrid, list: batch.packedList };
  return { spans: batch.packedSpans, queries: indices, keys: indices, mask: batch.packedMask };
}

test("packed attention and its gradient equal plain attention on each sequence alone", () => {
  const [lengths, width] = [[5, 2, 3], 6];
  const batch = toEager(createBatch(lengths, width));
  const operands = [1, 2, 3].map((seed) => tf.tensor(createRandomTensor([10, width], seed).data, [10, width]));
  const swapAxes = (x) => tf.transpose(x, [0, 2, 1, 3]);
  const attendSeparately = (...matrices) =>
    tf.concat(
      lengths.map((length, index) => {
        const heads = matrices.map((x) => swapAxes(tf.reshape(tf.split(x, lengths)[index], [1, length, 2, 3])));
        return tf.reshape(swapAxes(attention(...heads, tf.scalar(0), (x) => x)), [length, width]);
      }),
    );
  const attendPacked = (...matrices) => packedAttention(matrices, getPackedLayout(batch), noDropout, 0);
  const [actual, expected] = [attendPacked, attendSeparately].map((attend) =>
    [attend(...operands), ...tf.grads((...matrices) => tf.sum(tf.sin(attend(...matrices))))(operands)].flatMap((x) => [
      ...x.dataSync(),
    ]),
  );
  expect(computeMaxDifference(actual, expected)).toBeLessThan(1e-5);
});

const CASES = BACKENDS.flatMap((backend) => [
  [backend, "fp32", 5],
  // These cross the cuda backend's tile sizes, vector widths and limit for the fused kernel.
  ...(backend === "cuda"
    ? [
        ["fp32", 64],
        ["bf16", 26],
        ["bf16", 64],
        ["bf16", 128],
        ["fp32", 136],
      ].map((rest) => [backend, ...rest])
    : []),
]);

describe.each(CASES)("on %s in %s, with heads of %i", (backend, precision, headSize) => {
  test("packed attention with dropout, and its gradient, equal eager TensorFlow.js's", async () => {
    const width = CONFIG.num_attention_heads * headSize;
    const weights = Object.fromEntries(
      ["query", "key", "value"].flatMap((name, seed) => [
        [name, createRandomTensor([width, width], seed)],
        [`${name}Bias`, createRandomTensor([width], seed + 3)],
      ]),
    );
    const body = (batch, values) => {
      const outputs = {};
      const gradients = tf.grads(() => {
        const x = tf.mul(batch.x, width ** -0.5);
        const operands = ["query", "key", "value"].map((name) => linear(x, values[name], values[`${name}Bias`]));
        outputs.output = tf.keep(packedAttention(operands, getPackedLayout(batch), dropoutFrom(batch), 0.2));
        return tf.sum(tf.mul(outputs.output, batch.x));
      })([values.query, values.key, values.value, values.queryBias]);
      return { outputs: { ...outputs, ...gradients } };
    };
    await expectEagerResults(
      { backend, precision },
      {
        inputs: { ...batchInputs(CONFIG), ...NOISE_INPUTS, x: { dtype: "float32", shape: ["tokens", width] } },
        weights,
        body,
        batches: [[3, 70, 1, 17, 2, 2, 2], [4]].map((lengths) => createBatch(lengths, width)),
        tolerance: precision === "bf16" ? 0.03 : 1e-4,
      },
    );
  });
});
