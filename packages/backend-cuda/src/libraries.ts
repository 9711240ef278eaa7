import { globSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { cacheFolder } from "@lectkit/files";

export type CudaLibrary = "nvrtc" | "cublas";

/** In order of preference. */
const MAJOR_VERSIONS = [13, 12];

/** The directory that `downloadCudaLibraries` publishes. The rest of the `cuda` cache is not affected by a download. */
export function getDownloadDirectory(): string {
  return join(cacheFolder("cuda"), "lib");
}

/**
 * Arguments to try with `dlopen`, in order: bare sonames, so that `LD_LIBRARY_PATH` takes precedence, then the download
 * directory, then each CUDA toolkit. The paths are not checked for existence.
 */
export function listLibraryCandidates(library: CudaLibrary, driverVersion = Infinity): string[] {
  // A driver cannot run the libraries of a later major version.
  const sonames = MAJOR_VERSIONS.filter((majorVersion) => 1000 * majorVersion <= driverVersion).map(
    (majorVersion) => `lib${library}.so.${majorVersion}`,
  );
  // A toolkit from NVIDIA's installer has lib64; a conda environment has lib.
  const toolkitDirectories = [process.env.CUDA_HOME, process.env.CUDA_PATH, "/usr/local/cuda"].flatMap((toolkit) =>
    toolkit ? [resolve(toolkit, "lib64"), resolve(toolkit, "lib")] : [],
  );
  const directories = [...new Set([getDownloadDirectory(), ...toolkitDirectories])];
  return [...sonames, ...directories.flatMap((directory) => sonames.map((soname) => join(directory, soname)))];
}

/**
 * Libraries to `dlopen`, and keep open, before `candidate`. NVRTC loads libnvrtc-builtins by soname when it first
 * compiles, and release 13.0 has no RUNPATH, so it cannot find the copy in its own directory unless that is loaded.
 */
export function listPreloadPaths(candidate: string): string[] {
  const majorVersion = /\/libnvrtc\.so\.(\d+)$/.exec(candidate)?.[1];
  if (!majorVersion) return [];
  const directory = dirname(candidate);
  return globSync(`libnvrtc-builtins.so.${majorVersion}.*`, { cwd: directory }).map((name) => join(directory, name));
}
