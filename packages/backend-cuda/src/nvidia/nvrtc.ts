import { captureResult, createWords, getAddress, NativeLibrary } from "@lectkit/ffi";
import { listPreloadPaths } from "../libraries.ts";

const SIGNATURES = {
  nvrtcVersion: "bb",
  nvrtcCreateProgram: "bssiuu",
  nvrtcDestroyProgram: "b",
  nvrtcCompileProgram: "uib",
  nvrtcGetProgramLogSize: "ub",
  nvrtcGetProgramLog: "ub",
  nvrtcGetCUBINSize: "ub",
  nvrtcGetCUBIN: "ub",
};

/**
 * Kernels recompute values that others also compute. Without implicit fused multiply-adds both get the same bits, which
 * a comparison with a maximum relies on.
 */
const OPTIONS = ["--std=c++20", "--fmad=false"];

/** NVIDIA's run-time compiler. It needs no GPU. */
export class Nvrtc {
  readonly #library: NativeLibrary<keyof typeof SIGNATURES>;

  constructor(paths: string[]) {
    this.#library = new NativeLibrary(paths, SIGNATURES, { listPreloadPaths });
  }

  get path(): string {
    return this.#library.path;
  }

  /** Identifies the compiler and its options, for cache keys. */
  getIdentity(): string {
    const [major, minor] = [createWords(1), createWords(1)];
    if (this.#library.hasSymbol("nvrtcVersion")) this.#library.call("nvrtcVersion", major, minor);
    return `${this.path} ${major}.${minor} ${OPTIONS}`;
  }

  /** Compiles CUDA C++ to machine code for one compute capability, given as 10 · major + minor. */
  compile(source: string, computeCapability: number, extraOptions: string[] = []): { cubin: Buffer; log: string } {
    const library = this.#library;
    const program = library.query("nvrtcCreateProgram", source, "lectkit.cu", 0, 0n, 0n);
    const read = (part: "ProgramLog" | "CUBIN"): Buffer => {
      const bytes = Buffer.alloc(Number(captureResult((size) => library.call(`nvrtcGet${part}Size`, program, size))));
      library.call(`nvrtcGet${part}`, program, bytes);
      return bytes;
    };
    const readLog = (): string => read("ProgramLog").toString().replace(/\0$/, "");
    const options = [`--gpu-architecture=sm_${computeCapability}`, ...OPTIONS, ...extraOptions].map((option) =>
      Buffer.from(`${option}\0`),
    );
    try {
      library.call("nvrtcCompileProgram", program, options.length, BigUint64Array.from(options, getAddress));
      return { cubin: read("CUBIN"), log: readLog() };
    } catch (cause) {
      throw new Error(
        `NVRTC could not compile the kernels with ${options.join(" ").replaceAll("\0", "")}:\n${readLog()}`,
        { cause },
      );
    } finally {
      library.call("nvrtcDestroyProgram", BigUint64Array.of(program));
    }
  }
}
