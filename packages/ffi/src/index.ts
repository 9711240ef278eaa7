import type * as Ffi from "node:ffi";

// The only module that uses node:ffi.

/**
 * A function's arguments, a letter each: `i` int, `f` float, `u` a 64-bit integer, handle or address, `b` buffer,
 * `s` string.
 */
export type Signature = string;
export type Argument = number | bigint | string | ArrayBufferView;

const TYPES = { i: "int32", f: "float", u: "uint64", b: "buffer", s: "string" } as const;

/** A library is closed when it is garbage-collected. */
const preloadedLibraries: Ffi.DynamicLibrary[] = [];
let ffi: typeof Ffi | undefined;

/** Loads node:ffi without its ExperimentalWarning, which is addressed to this package and not to its users. */
function loadFfi(): typeof Ffi {
  if (ffi) return ffi;
  const { emitWarning } = process;
  process.emitWarning = () => undefined;
  try {
    ffi = process.getBuiltinModule("node:ffi") as typeof Ffi | undefined;
  } finally {
    process.emitWarning = emitWarning;
  }
  if (!ffi) throw new Error(`Node.js ${process.version} has no node:ffi module, or it is disabled.`);
  return ffi;
}

/** A nonzero status from a native function. */
export class NativeError extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

export interface LibraryOptions {
  statusDescriptions?: Record<number, string>;
  /** Libraries to open, and keep open, before the one at `path`. */
  listPreloadPaths?(path: string): string[];
}

/** A shared library whose functions return a status. Symbols are resolved on first use. */
export class NativeLibrary<Name extends string> {
  readonly path: string;
  readonly #library: Ffi.DynamicLibrary;
  readonly #signatures: Record<Name, Signature>;
  readonly #statusDescriptions: Record<number, string>;
  readonly #functions = new Map<Name, (...args: Argument[]) => number>();

  /** Opens the first of `paths` that loads. The error otherwise is that of the first path. */
  constructor(
    paths: string[],
    signatures: Record<Name, Signature>,
    { statusDescriptions = {}, listPreloadPaths = () => [] }: LibraryOptions = {},
  ) {
    const { DynamicLibrary } = loadFfi();
    const errors: unknown[] = [];
    const library = paths
      .values()
      .flatMap((path) => {
        try {
          for (const preloadPath of listPreloadPaths(path)) preloadedLibraries.push(new DynamicLibrary(preloadPath));
          return [new DynamicLibrary(path)];
        } catch (error) {
          errors.push(error);
          return [];
        }
      })
      .next().value;
    if (!library) throw errors[0];
    this.path = library.path;
    this.#library = library;
    this.#signatures = signatures;
    this.#statusDescriptions = statusDescriptions;
  }

  hasSymbol(name: Name): boolean {
    try {
      return this.#library.getSymbol(name) !== 0n;
    } catch {
      return false;
    }
  }

  call(name: Name, ...args: Argument[]): void {
    const status = this.#functions.getOrInsertComputed(name, () => {
      const types = Array.from(this.#signatures[name], (letter) => TYPES[letter as keyof typeof TYPES]);
      return this.#library.getFunction(name, { arguments: types, return: "int32" }) as (...args: Argument[]) => number;
    })(...args);
    if (status === 0) return;
    const description = this.#statusDescriptions[status];
    throw new NativeError(`${name} failed with status ${status}${description ? `: ${description}` : ""}.`, status);
  }

  /** Calls a function whose first argument receives a value of up to 64 bits, and returns that value. */
  query(name: Name, ...args: Argument[]): bigint {
    return captureResult((result) => this.call(name, result, ...args));
  }
}

/** The value of up to 64 bits that `call` writes. */
export function captureResult(call: (result: BigUint64Array) => void): bigint {
  const result = createWords(1);
  call(result);
  return result[0]!;
}

/** An array outside the JavaScript heap, whose address is stable. */
export function createWords(length: number): BigUint64Array {
  return new BigUint64Array(new ArrayBuffer(8 * length));
}

/** The address of a buffer's first byte. It is valid for as long as the buffer is reachable. */
export function getAddress(buffer: ArrayBufferView): bigint {
  return loadFfi().getRawPointer(buffer as Buffer);
}
