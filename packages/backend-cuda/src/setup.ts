import { InputError, messageOf } from "@lectkit/errors";
import type { DownloadOptions } from "./download.ts";
import { formatCudaVersion, initializeDevice, loadDriver } from "./nvidia/driver.ts";
import { loadLibraries } from "./runtime/device.ts";

export type CudaSetupOptions = Omit<DownloadOptions, "driverVersion">;

function findLibraries(driverVersion: number): { nvrtc: string; cublas: string } {
  const { nvrtc, cublas } = loadLibraries(driverVersion);
  return { nvrtc: nvrtc.path, cublas: cublas.path };
}

/** Finds NVRTC and cuBLAS, or else downloads the versions that suit the driver. */
export async function installCudaLibraries(
  options: CudaSetupOptions = {},
): Promise<{ cudaVersion: string; downloaded: boolean; libraries: { nvrtc: string; cublas: string } }> {
  let driverVersion: number;
  try {
    ({ driverVersion } = initializeDevice(loadDriver()));
  } catch (cause) {
    throw new InputError(messageOf(cause), { cause });
  }
  const cudaVersion = formatCudaVersion(driverVersion);
  try {
    return { cudaVersion, downloaded: false, libraries: findLibraries(driverVersion) };
  } catch {
    const { downloadCudaLibraries } = await import("./download.ts");
    await downloadCudaLibraries({ ...options, driverVersion });
    return { cudaVersion, downloaded: true, libraries: findLibraries(driverVersion) };
  }
}
