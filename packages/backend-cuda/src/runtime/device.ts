import { messageOf } from "@lectkit/errors";
import { captureResult, createWords, getAddress } from "@lectkit/ffi";
import { STREAM_COUNT } from "../compiler/schedule.ts";
import { listLibraryCandidates } from "../libraries.ts";
import { type Cublas, type Gemm, launchGemm, loadCublas } from "../nvidia/cublas.ts";
import { type DeviceProperties, type Driver, initializeDevice, loadDriver } from "../nvidia/driver.ts";
import { Nvrtc } from "../nvidia/nvrtc.ts";

const STREAM_NON_BLOCKING = 1;
const EVENT_DISABLE_TIMING = 2;
/** CU_STREAM_CAPTURE_MODE_RELAXED, as cuBLAS may load a kernel during the capture. */
const CAPTURE_MODE = 2;
/** What NVIDIA recommends for Hopper and later. With a workspace of its own, cuBLAS allocates nothing in a capture. */
const CUBLAS_WORKSPACE_BYTES = 32 << 20;

/** Opens the first NVRTC and cuBLAS that suit the driver. */
export function loadLibraries(driverVersion: number): { nvrtc: Nvrtc; cublas: Cublas } {
  return {
    nvrtc: new Nvrtc(listLibraryCandidates("nvrtc", driverVersion)),
    cublas: loadCublas(listLibraryCandidates("cublas", driverVersion)),
  };
}

/** A GPU with its libraries and streams. Streams are numbered, and transfers and graphs go to stream 0. */
export class Device {
  readonly properties: DeviceProperties;
  readonly driver: Driver = loadDriver();
  readonly nvrtc: Nvrtc;
  /** The most device memory that was allocated at once. */
  peakBytes = 0;
  readonly #allocations = new Map<bigint, number>();
  readonly #cublas: Cublas;
  readonly #streams: bigint[];
  readonly #cublasHandles = new Map<number, bigint>();

  constructor() {
    this.properties = initializeDevice(this.driver);
    const { driverVersion } = this.properties;
    try {
      ({ nvrtc: this.nvrtc, cublas: this.#cublas } = loadLibraries(driverVersion));
    } catch (cause) {
      throw new Error(`NVIDIA's NVRTC and cuBLAS are required. Run: lectkit setup cuda (${messageOf(cause)})`, {
        cause,
      });
    }
    this.#streams = Array.from({ length: STREAM_COUNT }, () =>
      this.driver.query("cuStreamCreate", STREAM_NON_BLOCKING),
    );
  }

  allocate(byteCount: number): bigint {
    const address = this.driver.query("cuMemAlloc_v2", BigInt(Math.max(1, byteCount)));
    this.#allocations.set(address, byteCount);
    this.peakBytes = Math.max(this.peakBytes, this.#countAllocatedBytes());
    return address;
  }

  #countAllocatedBytes(): number {
    return this.#allocations.values().reduce((sum, byteCount) => sum + byteCount, 0);
  }

  resetPeakBytes(): void {
    this.peakBytes = this.#countAllocatedBytes();
  }

  /** The caller must first wait for the work that uses the memory. */
  free(address: bigint): void {
    this.driver.call("cuMemFree_v2", address);
    this.#allocations.delete(address);
  }

  getFreeBytes(): number {
    return Number(captureResult((free) => this.driver.call("cuMemGetInfo_v2", free, createWords(1))));
  }

  fillZero(address: bigint, byteCount: number): void {
    if (byteCount > 0) this.driver.call("cuMemsetD32Async", address, 0, BigInt(byteCount / 4), this.#streams[0]!);
  }

  /** `source` is pageable memory, which the driver has copied by the time this returns. */
  upload(address: bigint, source: ArrayBufferView): void {
    if (source.byteLength > 0)
      this.driver.call("cuMemcpyHtoDAsync_v2", address, source, BigInt(source.byteLength), this.#streams[0]!);
  }

  copy(target: bigint, source: bigint, byteCount: number): void {
    if (byteCount > 0) this.driver.call("cuMemcpyDtoDAsync_v2", target, source, BigInt(byteCount), this.#streams[0]!);
  }

  /** Blocks until all submitted work has finished. */
  download(address: bigint, elementCount: number): Float32Array {
    const values = new Float32Array(elementCount);
    if (elementCount > 0)
      this.driver.call("cuMemcpyDtoHAsync_v2", values, address, BigInt(values.byteLength), this.#streams[0]!);
    this.synchronize();
    return values;
  }

  synchronize(): void {
    this.driver.call("cuStreamSynchronize", this.#streams[0]!);
  }

  /** `parameters` holds the kernel's parameters, each starting at the word with that index in `parameterStarts`. */
  launchKernel(
    stream: number,
    kernel: bigint,
    blockCount: number,
    threadCount: number,
    parameters: BigUint64Array,
    parameterStarts: number[],
  ): void {
    const pointers = BigUint64Array.from(parameterStarts, (start) => getAddress(parameters) + BigInt(8 * start));
    this.driver.call(
      "cuLaunchKernel",
      kernel,
      blockCount,
      1,
      1,
      threadCount,
      1,
      1,
      0,
      this.#streams[stream]!,
      pointers,
      0n,
    );
  }

  /** Creates a stream's cuBLAS handle, which cannot be done during a capture. */
  prepareGemm(stream: number): bigint {
    return this.#cublasHandles.getOrInsertComputed(stream, () => {
      const workspace = this.allocate(CUBLAS_WORKSPACE_BYTES);
      const handle = this.#cublas.query("cublasCreate_v2");
      // Setting the stream resets the workspace, so it comes first.
      this.#cublas.call("cublasSetStream_v2", handle, this.#streams[stream]!);
      this.#cublas.call("cublasSetWorkspace_v2", handle, workspace, BigInt(CUBLAS_WORKSPACE_BYTES));
      return handle;
    });
  }

  launchGemm(stream: number, gemm: Gemm): void {
    launchGemm(this.#cublas, this.prepareGemm(stream), gemm);
  }

  /** An event that marks the work submitted to `stream` so far. */
  recordEvent(stream: number): Disposable & { handle: bigint } {
    const handle = this.driver.query("cuEventCreate", EVENT_DISABLE_TIMING);
    this.driver.call("cuEventRecord", handle, this.#streams[stream]!);
    return { handle, [Symbol.dispose]: () => this.driver.call("cuEventDestroy_v2", handle) };
  }

  waitForEvent(stream: number, { handle }: { handle: bigint }): void {
    this.driver.call("cuStreamWaitEvent", this.#streams[stream]!, handle, 0);
  }

  /** Records the work that `submit` gives the streams as a CUDA graph. */
  captureGraph(submit: () => void): Disposable & { launch(): void } {
    const { driver } = this;
    const stream = this.#streams[0]!;
    const graph = createWords(1);
    {
      using capture = new DisposableStack();
      driver.call("cuStreamBeginCapture_v2", stream, CAPTURE_MODE);
      capture.defer(() => driver.call("cuStreamEndCapture", stream, graph));
      submit();
    }
    using cleanup = new DisposableStack();
    cleanup.defer(() => driver.call("cuGraphDestroy", graph[0]!));
    const executable = driver.query("cuGraphInstantiateWithFlags", graph[0]!, 0n);
    return {
      launch: () => driver.call("cuGraphLaunch", executable, stream),
      [Symbol.dispose]: () => driver.call("cuGraphExecDestroy", executable),
    };
  }
}

let device: Device | undefined;

/** The thread's device. Its context, streams and loaded kernels last as long as the process. */
export function getDevice(): Device {
  device ??= new Device();
  return device;
}
