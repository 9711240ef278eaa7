import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { createTempDirectory } from "../../../test/temp-files.ts";
import { listLibraryCandidates, listPreloadPaths } from "../src/libraries.ts";

afterEach(() => vi.unstubAllEnvs());

test.each(["nvrtc", "cublas"])("%s candidates are sonames, then the cache, then each toolkit", (library) => {
  vi.stubEnv("LECTKIT_CACHE", "/cache");
  vi.stubEnv("CUDA_HOME", "/cuda-home");
  vi.stubEnv("CUDA_PATH", "/cuda-path");
  const toolkitPrefixes = ["/cuda-home", "/cuda-path", "/usr/local/cuda"].flatMap((root) => [
    `${root}/lib64/`,
    `${root}/lib/`,
  ]);
  expect(listLibraryCandidates(library)).toEqual(
    ["", "/cache/cuda/lib/", ...toolkitPrefixes].flatMap((prefix) => [
      `${prefix}lib${library}.so.13`,
      `${prefix}lib${library}.so.12`,
    ]),
  );
});

test("an empty or repeated toolkit variable adds no candidate", () => {
  vi.stubEnv("CUDA_HOME", undefined);
  vi.stubEnv("CUDA_PATH", undefined);
  const expected = listLibraryCandidates("nvrtc");
  vi.stubEnv("CUDA_HOME", "");
  vi.stubEnv("CUDA_PATH", "/usr/local/cuda/");
  expect(listLibraryCandidates("nvrtc")).toEqual(expected);
});

test("NVRTC at an absolute path needs the builtins of its major version preloaded", () => {
  const directory = createTempDirectory();
  for (const name of ["libnvrtc-builtins.so.13.0", "libnvrtc-builtins.alt.so.13.0", "libnvrtc-builtins.so.12.9"])
    writeFileSync(join(directory, name), "");
  expect(listPreloadPaths(join(directory, "libnvrtc.so.13"))).toEqual([join(directory, "libnvrtc-builtins.so.13.0")]);
  for (const candidate of ["libnvrtc.so.13", `${directory}/libcublas.so.13`, `${directory}/missing/libnvrtc.so.13`])
    expect(listPreloadPaths(candidate)).toEqual([]);
});
