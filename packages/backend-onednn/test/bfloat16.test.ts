import { linear, tf, trace } from "@lectkit/tensor";
import { expect, test } from "vitest";
import { computeMaxDifference } from "../../../test/backends.ts";
import { createRandomTensor, toVariable } from "../../tensor/test/eager.ts";
import { Device } from "../src/runtime/device.ts";
import { openSession } from "../src/runtime/session.ts";

// Few test machines have bf16 instructions, so a mock multiplies the matrices that oneDNN would be given.
const elementSizes = new Set();
function multiplyTile(memory, { elementBytes, m, n, k, transposeA, transposeB, rowStrides, addresses }) {
  elementSizes.add(elementBytes);
  const word = Buffer.alloc(4);
  const locate = (matrix, row, column) => addresses[matrix] + elementBytes * (row * rowStrides[matrix] + column);
  const read = (matrix, isTransposed, row, column) => {
    const address = isTransposed ? locate(matrix, column, row) : locate(matrix, row, column);
    word.fill(0).set(memory.subarray(address, address + elementBytes), 4 - elementBytes);
    return word.readFloatLE();
  };
  for (let index = 0; index < m * n; index++) {
    const [row, column] = [Math.floor(index / n), index % n];
    let sum = 0;
    for (let inner = 0; inner < k; inner++) sum += read(0, transposeA, row, inner) * read(1, transposeB, inner, column);
    word.writeFloatLE(sum);
    const bits = word.readInt32LE();
    if (elementBytes === 2) word.writeInt32LE((bits + 0x7fff + ((bits >> 16) & 1)) | 0);
    memory.set(word.subarray(4 - elementBytes), locate(2, row, column));
  }
}

test.runIf(process.platform === "linux")(
  "bfloat16 matrices give the results of float32 ones with rounded values",
  async () => {
    const variables = {
      weight: toVariable(createRandomTensor([5, 7], 1)),
      bias: toVariable(createRandomTensor([5], 2)),
    };
    const graph = trace(
      { inputs: { x: { dtype: "float32", shape: ["n", 7] } }, variables },
      ({ x }, { weight, bias }) => {
        const [dx, dw] = tf.grads((x, w) => tf.sum(tf.tanh(linear(x, w, bias))))([x, weight]);
        return { outputs: { dx, dw }, updates: { weight: tf.sub(weight, tf.mul(dw, 0.1)) } };
      },
    );
    const device = new Device(multiplyTile);
    const results = [];
    for (const hasBfloat16 of [false, true]) {
      elementSizes.clear();
      const options = { device, precision: "bf16", hasBfloat16, threadCount: 1 };
      const session = await openSession(options, { graph }, variables);
      const outputs = [];
      for (const n of [21, 3, 10]) outputs.push(await session.run("graph", { x: createRandomTensor([n, 7], n) }));
      results.push(outputs.flatMap(({ dx, dw }) => [...dx, ...dw]));
      await session.close();
      expect([...elementSizes]).toEqual([hasBfloat16 ? 2 : 4]);
    }
    expect(Math.max(...results[0])).toBeGreaterThan(1);
    expect(computeMaxDifference(...results)).toBe(0);
  },
);
