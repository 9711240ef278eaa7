import type { Feeds, Variables } from "@lectkit/graph";
import { sizeOf } from "@lectkit/graph";
import type { Loop } from "./loops.ts";

/** Variables that a loop only reads stay outside its memory and pass through it in chunks that fit the cache. */
const CHUNK_BYTES = 1 << 16;
/** A WebAssembly memory holds at most 4 GiB, so a large model takes several. */
const SLAB_BYTES = 1 << 30;
const PAGE_BYTES = 1 << 16;

type LoopFunction = (...args: number[]) => void;

interface Slab {
  bytes: number;
  loops: Loop[];
}

async function compile(codes: string[]): Promise<WebAssembly.Module> {
  const wabt = await (await import("wabt")).default();
  const functions = codes.map((code, i) => `(func (export "${i}") ${code})`);
  const parsed = wabt.parseWat("loops.wat", `(module (import "env" "memory" (memory 1)) ${functions.join("\n")})`);
  const module = new WebAssembly.Module(parsed.toBinary({}).buffer as Uint8Array<ArrayBuffer>);
  parsed.destroy();
  return module;
}

export interface InPlaceProgram {
  /** Zeroed memory for each variable that the loops update. */
  variableBuffers: Map<string, Float32Array>;
  run(feeds: Feeds, read: (variable: string) => Float32Array): void;
}

/** Compiles loops to WebAssembly SIMD, over memory that onnxruntime can read without a copy. */
export async function compileInPlace(loops: Loop[], variables: Variables): Promise<InPlaceProgram> {
  const codes = [...new Set(loops.map(({ code }) => code))];
  const module = await compile(codes);
  const getLength = (name: string): number => sizeOf(variables[name]!.shape);

  const slabs: Slab[] = [];
  const offsets = new Map<string, number>();
  const staging = CHUNK_BYTES * Math.max(...loops.map((loop) => loop.variables.length));
  for (const loop of loops) {
    if ((slabs.at(-1)?.bytes ?? SLAB_BYTES) >= SLAB_BYTES) slabs.push({ bytes: staging, loops: [] });
    const slab = slabs.at(-1)!;
    slab.loops.push(loop);
    for (const name of loop.updated) {
      offsets.set(name, slab.bytes);
      // Whole cache lines, and five more so that a weight and its moments do not compete for the same cache sets.
      slab.bytes += (Math.ceil(getLength(name) / 16) + 5) * 64;
    }
  }

  const variableBuffers = new Map<string, Float32Array>();
  const passes = slabs.flatMap((slab) => {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(slab.bytes / PAGE_BYTES) });
    const { exports } = new WebAssembly.Instance(module, { env: { memory } });
    const stage = new Float32Array(memory.buffer, 0, staging / 4);
    return slab.loops.map((loop) => {
      for (const name of loop.updated)
        variableBuffers.set(name, new Float32Array(memory.buffer, offsets.get(name), getLength(name)));
      return { loop, stage, pass: exports[codes.indexOf(loop.code)] as LoopFunction };
    });
  });

  return {
    variableBuffers,
    run(feeds, read) {
      for (const { loop, stage, pass } of passes) {
        const scalars = loop.scalars.map(
          ({ op, attributes: { name } }) => (op === "Input" ? feeds[name]!.data : read(name))[0]!,
        );
        const total = 4 * getLength(loop.updated[0]!);
        for (let at = 0; at < total; at += CHUNK_BYTES) {
          const addresses = loop.variables.map((name, i) => {
            if (offsets.has(name)) return offsets.get(name)! + at;
            stage.set(read(name).subarray(at / 4, (at + CHUNK_BYTES) / 4), (i * CHUNK_BYTES) / 4);
            return i * CHUNK_BYTES;
          });
          pass(Math.min(CHUNK_BYTES, total - at), ...addresses, ...scalars);
        }
      }
    },
  };
}
