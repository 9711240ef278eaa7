import { captureResult, createWords, NativeLibrary } from "@lectkit/ffi";

// Names, signatures and constants are those of cuda.h.

const SIGNATURES = {
  cuInit: "i",
  cuDriverGetVersion: "b",
  cuDeviceGet: "bi",
  cuDeviceGetName: "bii",
  cuDeviceGetAttribute: "bii",
  cuDevicePrimaryCtxRetain: "bi",
  cuCtxSetCurrent: "u",
  cuMemGetInfo_v2: "bb",
  cuMemAlloc_v2: "bu",
  cuMemFree_v2: "u",
  cuMemsetD32Async: "uiuu",
  cuMemcpyHtoDAsync_v2: "ubuu",
  cuMemcpyDtoHAsync_v2: "buuu",
  cuMemcpyDtoDAsync_v2: "uuuu",
  cuStreamCreate: "bi",
  cuStreamSynchronize: "u",
  cuStreamWaitEvent: "uui",
  cuStreamBeginCapture_v2: "ui",
  cuStreamEndCapture: "ub",
  cuEventCreate: "bi",
  cuEventRecord: "uu",
  cuEventDestroy_v2: "u",
  cuGraphInstantiateWithFlags: "buu",
  cuGraphLaunch: "uu",
  cuGraphDestroy: "u",
  cuGraphExecDestroy: "u",
  cuModuleLoadData: "bb",
  cuModuleGetFunction: "bus",
  cuLaunchKernel: "uiiiiiiiubu",
};

const STATUS_DESCRIPTIONS = {
  2: "out of memory",
  34: "libcuda.so.1 is the toolkit's stub, not the driver",
  100: "no CUDA device was found; check nvidia-smi and CUDA_VISIBLE_DEVICES",
  803: "the driver's library and kernel module have different versions; reboot after a driver update",
};

const COMPUTE_CAPABILITY_ATTRIBUTES = [75, 76];
const MIN_COMPUTE_CAPABILITY = 80;
const MIN_DRIVER_VERSION = 12_000;
const DRIVER_HINT = "Install NVIDIA's driver, release 525 or later.";

export type Driver = NativeLibrary<keyof typeof SIGNATURES>;

export interface DeviceProperties {
  name: string;
  memoryBytes: number;
  /** 10 · major + minor */
  computeCapability: number;
  /** The latest CUDA version that the driver supports, as 1000 · major + 10 · minor. */
  driverVersion: number;
}

export function formatCudaVersion(version: number): string {
  return `${Math.floor(version / 1000)}.${(version % 1000) / 10}`;
}

export function loadDriver(): Driver {
  try {
    return new NativeLibrary(["libcuda.so.1"], SIGNATURES, { statusDescriptions: STATUS_DESCRIPTIONS });
  } catch (cause) {
    const reason =
      process.platform === "linux" ? `libcuda.so.1 cannot be loaded. ${DRIVER_HINT}` : "this backend needs Linux.";
    throw new Error(`No NVIDIA driver was found: ${reason}`, { cause });
  }
}

/** Makes the first visible GPU current on this thread. Throws if the driver or the GPU is too old. */
export function initializeDevice(driver: Driver): DeviceProperties {
  const driverVersion = Number(driver.query("cuDriverGetVersion"));
  if (driverVersion < MIN_DRIVER_VERSION) {
    const [found, required] = [driverVersion, MIN_DRIVER_VERSION].map(formatCudaVersion);
    throw new Error(
      `The NVIDIA driver is too old: it supports CUDA ${found}, and ${required} is required. ${DRIVER_HINT}`,
    );
  }
  driver.call("cuInit", 0);
  const device = Number(driver.query("cuDeviceGet", 0));
  const nameBytes = Buffer.alloc(256);
  driver.call("cuDeviceGetName", nameBytes, nameBytes.length, device);
  const name = nameBytes.toString("utf8", 0, nameBytes.indexOf(0));
  const [major, minor] = COMPUTE_CAPABILITY_ATTRIBUTES.map((attribute) =>
    Number(driver.query("cuDeviceGetAttribute", attribute, device)),
  ) as [number, number];
  const computeCapability = 10 * major + minor;
  if (computeCapability < MIN_COMPUTE_CAPABILITY) {
    throw new Error(`${name} has compute capability ${major}.${minor}; 8.0 or later is required. Use backend webgpu.`);
  }
  driver.call("cuCtxSetCurrent", driver.query("cuDevicePrimaryCtxRetain", device));
  const memoryBytes = Number(captureResult((total) => driver.call("cuMemGetInfo_v2", createWords(1), total)));
  return { name, memoryBytes, computeCapability, driverVersion };
}
