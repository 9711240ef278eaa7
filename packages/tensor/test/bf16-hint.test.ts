import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { selectBackend, tf, trace } from "@lectkit/tensor";
import { expect, onTestFinished, test, vi } from "vitest";

test.runIf(process.platform === "linux").each([
  ["avx2 avx512_bf16", 7000, 1],
  ["avx2 amx_bf16 amx_int8", 7000, 1],
  ["avx2 avx512_bf16", 10, 0],
  ["avx2 avx512f", 7000, 0],
])("with CPU flags %j and runs of %i ms, bf16 is suggested %i times", async (flags, runMs, expectedCount) => {
  const messages = [];
  const backend = await selectBackend({ backend: "onnx", onProgress: ({ message }) => messages.push(message) });
  const graph = trace({ inputs: { x: { dtype: "float32", shape: [] } }, variables: {} }, ({ x }) => ({
    outputs: { y: tf.neg(x) },
  }));
  const session = await backend.open({ graph }, {});
  const runOnce = () => session.run("graph", { x: { shape: [], data: Float32Array.of(1) } });
  await runOnce();
  let time = 0;
  vi.spyOn(performance, "now").mockImplementation(() => time);
  vi.spyOn(fs, "readFileSync").mockReturnValue(`flags : ${flags}\n`);
  syncBuiltinESMExports();
  onTestFinished(() => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
    return session.close();
  });
  for (let index = 0; index < 6; index++) {
    const pending = runOnce();
    time += runMs;
    await pending;
  }
  expect(messages).toEqual(Array(expectedCount).fill(expect.stringMatching(/setup onednn.*bf16/)));
});
