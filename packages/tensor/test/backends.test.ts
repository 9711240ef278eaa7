import { existsSync } from "node:fs";
import { OutOfMemoryError } from "@lectkit/errors";
import { doctor, selectBackend, setUpCuda, setUpTensorFlow, tf, trace } from "@lectkit/tensor";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { BACKENDS } from "../../../test/backends.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";

afterEach(() => vi.unstubAllEnvs());

test.each([
  [{ backend: "metal" }, '`backend` must be one of auto, cuda, tensorflow, webgpu, onednn, onnx; got "metal"'],
  [{ precision: "fp16" }, '`precision` must be one of fp32, bf16, int8; got "fp16"'],
  [{ threads: 0 }, "`threads` must be a positive integer; got 0"],
  [{ backend: "onnx", precision: "bf16" }, "bf16 requires backend cuda or tensorflow or onednn, not onnx"],
  [{ backend: "webgpu", precision: "int8" }, "int8 requires backend onednn or onnx"],
  [{ precision: "int8", training: true }, "int8 is for inference"],
])("%j is refused", async (options, message) => {
  await expect(selectBackend(options)).rejects.toThrow(message);
});

test("a backend that is not set up is an error with a hint, never a fallback", async () => {
  vi.stubEnv("LECTKIT_CACHE", createTempDirectory());
  const hasCuda = (await selectBackend()).runtime.backend === "cuda";
  for (const backend of ["tensorflow", "onednn"]) {
    for (const options of [{ backend }, ...(hasCuda ? [] : [{ precision: "bf16" }])])
      await expect(selectBackend(options)).rejects.toThrow(`lectkit setup ${backend}`);
  }
  await expect(setUpTensorFlow({ libtensorflow: createTempDirectory() })).rejects.toThrow("c_api.h");
});

test("doctor finds the backends under test, and auto selects one that works, in fp32", async () => {
  const { backends, auto } = await doctor();
  const working = backends.filter(({ available }) => available).map(({ name }) => name);
  expect(working).toEqual(expect.arrayContaining([...BACKENDS, auto]));
  expect(backends.find(({ name }) => name === auto).reason).not.toContain("software");
  expect((await selectBackend()).runtime).toMatchObject({ backend: auto, precision: "fp32" });
});

test.runIf(!BACKENDS.includes("cuda") && !existsSync("/dev/nvidiactl"))(
  "a missing NVIDIA driver is named",
  async () => {
    await expect(selectBackend({ backend: "cuda" })).rejects.toThrow("No NVIDIA driver was found");
    await expect(setUpCuda()).rejects.toThrow("No NVIDIA driver was found");
  },
);

test("variables that cannot fit are refused before they are made", async () => {
  const backend = await selectBackend({ backend: "onnx" });
  await expect(backend.open({}, { huge: { shape: [2 ** 24, 2 ** 24] } })).rejects.toThrow(OutOfMemoryError);
});

test.each(BACKENDS.filter((name) => name !== "webgpu"))(
  "a result that cannot fit is a clear error on %s",
  async (backend) => {
    const inputs = { x: { dtype: "float32", shape: ["n", 1] } };
    // 2⁴⁶ values: more than an address space holds.
    const graph = trace({ inputs, variables: {} }, ({ x }) => ({ outputs: { y: tf.matMul(x, x, false, true) } }));
    const session = await (await selectBackend({ backend })).open({ graph }, { unused: { shape: [1] } });
    onTestFinished(session.close);
    const x = { shape: [2 ** 23, 1], data: new Float32Array(2 ** 23) };
    await expect(session.run("graph", { x })).rejects.toThrow("not enough memory. Lower `activationMemory`");
  },
);
