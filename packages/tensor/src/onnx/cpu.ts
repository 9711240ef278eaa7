import type { Backend, Runtime, Session, Variables } from "@lectkit/graph";
import { type Graph, sizeOf } from "@lectkit/graph";
import ort from "onnxruntime-node";
import { mapValues } from "../map-values.ts";
import { compileInPlace, type InPlaceProgram } from "../wasm/in-place.ts";
import { lowerToLoops } from "../wasm/loops.ts";
import { int8Rules } from "./int8.ts";
import { lowerToOnnx, type OnnxModel, PREFIX } from "./lower.ts";
import { type CompiledModel, compile, createFeeds } from "./runtime.ts";

/**
 * Variables live in JavaScript's memory, which onnxruntime reads in place. It copies whatever it returns, so a program
 * that only updates variables element by element, as an optimiser does, runs as an in-place loop instead.
 */
async function open<Program extends string>(
  programs: Record<Program, Graph>,
  variables: Variables,
  runtime: Runtime,
): Promise<Session<Program>> {
  const values = new Map<string, Float32Array>();
  const read = (name: string): Float32Array => values.get(name) ?? new Float32Array(sizeOf(variables[name]!.shape));

  const inPlace = new Map<Program, InPlaceProgram>();
  const variableBuffers = new Map<string, Float32Array>();
  const models = new Map<Program, OnnxModel>();
  const used = new Set<string>();
  for (const [name, graph] of Object.entries(programs) as [Program, Graph][]) {
    const loops = lowerToLoops(graph);
    if (loops?.every(({ updated }) => updated.every((variable) => !variableBuffers.has(variable)))) {
      const program = await compileInPlace(loops, variables);
      inPlace.set(name, program);
      for (const [variable, variableBuffer] of program.variableBuffers) variableBuffers.set(variable, variableBuffer);
      const scalars = loops.flatMap((loop) => loop.scalars).map(({ attributes }) => attributes.name);
      for (const variable of [...loops.flatMap((loop) => loop.variables), ...scalars])
        used.add(PREFIX.variable + variable);
    } else {
      models.set(
        name,
        lowerToOnnx(graph, runtime.precision === "int8" ? await int8Rules(graph, variables) : undefined),
      );
      for (const input of models.get(name)!.inputs) used.add(input);
    }
  }
  for (const [name, variableBuffer] of variableBuffers) values.set(name, variableBuffer);
  const assign = (name: string, value: Float32Array): void => {
    if (variableBuffers.has(name)) variableBuffers.get(name)!.set(value);
    else values.set(name, value);
  };
  for (const [name, variable] of Object.entries(variables)) {
    if (variable.read && used.has(PREFIX.variable + name)) assign(name, await variable.read());
  }

  const compiled = new Map<Program, CompiledModel>();
  const createTensor = (name: string): ort.Tensor => new ort.Tensor(read(name), variables[name]!.shape);

  return {
    async run(program, feeds) {
      const loops = inPlace.get(program);
      if (loops) {
        loops.run(feeds, read);
        return {};
      }
      if (!compiled.has(program)) {
        compiled.set(program, await compile(models.get(program)!, { intraOpNumThreads: runtime.threads }));
        models.delete(program);
      }
      const { session, inputs } = compiled.get(program)!;
      const results = await session.run(createFeeds(inputs, feeds, createTensor));
      const { outputs, updates } = programs[program];
      for (const name of Object.keys(updates)) assign(name, results[PREFIX.update + name]!.data as Float32Array);
      return mapValues(outputs, (_, name) => results[PREFIX.output + name]!.data as Float32Array);
    },
    read: async (name) => values.get(name) ?? variables[name]!.read?.() ?? read(name),
    async close() {
      for (const { session } of compiled.values()) await session.release();
      for (const collection of [models, compiled, inPlace, variableBuffers, values]) collection.clear();
    },
  };
}

export function createOnnxBackend(runtime: Runtime): Backend {
  return { runtime, open: (programs, variables) => open(programs, variables, runtime) };
}
