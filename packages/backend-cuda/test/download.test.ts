// checks/cuda-download.test.ts has the tests that need pip.
import { readdirSync } from "node:fs";
import { InputError } from "@lectkit/errors";
import { afterEach, expect, test, vi } from "vitest";
import { createTempDirectory } from "../../../test/temp-files.ts";
import { installWheels } from "../src/download.ts";
import { selectWheels } from "../src/wheels.ts";

const LINUX_X64 = { platform: "linux", arch: "x64" };

afterEach(() => vi.unstubAllEnvs());

test.each([
  [12_000, 12],
  [12_090, 12],
  [13_000, 13],
  [14_000, 13],
])("driverVersion %i selects the libraries of CUDA %i, with a checksum per architecture", (driverVersion, major) => {
  const wheels = ["x64", "arm64"].flatMap((arch) => selectWheels(driverVersion, { platform: "linux", arch }));
  expect(wheels.flatMap(({ libraries }) => libraries)).toEqual(
    expect.arrayContaining([`libnvrtc.so.${major}`, `libcublas.so.${major}`]),
  );
  expect(new Set(wheels.map(({ sha256 }) => sha256)).size).toBe(4);
});

test.each([
  [11_080, LINUX_X64, "got 11080"],
  [undefined, LINUX_X64, "got undefined"],
  [13_000, { platform: "darwin", arch: "arm64" }, "this is darwin arm64"],
  [13_000, { platform: "linux", arch: "ppc64" }, "this is linux ppc64"],
])("driverVersion %s on %j is rejected", (driverVersion, target, message) => {
  expect(() => selectWheels(driverVersion, target)).toThrow(message);
});

test("without python3, the error names it and nothing is written to the cache", async () => {
  const cacheDirectory = createTempDirectory();
  vi.stubEnv("LECTKIT_CACHE", cacheDirectory);
  vi.stubEnv("PATH", cacheDirectory);
  const error = await installWheels(selectWheels(13_000, LINUX_X64)).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain("requires python3 with pip");
  expect(readdirSync(cacheDirectory)).toEqual([]);
});
