import { type Graph, sizeOf } from "@lectkit/graph";
import ort from "onnxruntime-node";
import { mapValues } from "../map-values.ts";
import type { Device } from "../worker/device.ts";
import { OnnxBuilder } from "./builder.ts";
import { lowerToOnnx, type Overrides, PREFIX } from "./lower.ts";
import { type CompiledModel, compile, createFeeds } from "./runtime.ts";

const WEBGPU = { executionProviders: ["webgpu"] };
/** The WebGPU provider lacks this operator, and would hand it to the CPU in every layer. */
const UNFUSED_ATTENTION: Overrides = () => ({ Attention: undefined });

/** A model that copies a tensor of this rank. onnxruntime-node moves data to and from the GPU in no other way. */
function compileCopyModel(rank: number, to: "cpu" | "gpu-buffer"): Promise<CompiledModel> {
  const onnx = new OnnxBuilder();
  const shape = Array.from({ length: rank }, (_, axis) => `size${axis}`);
  onnx.output("copy", onnx.op("Mul", [onnx.input("x", "float32", shape), onnx.constant("float32", [], [1])]), shape);
  const options = { ...WEBGPU, preferredOutputLocation: to, graphOptimizationLevel: "disabled" } as const;
  return compile({ bytes: onnx.encode(), inputs: onnx.inputNames }, options);
}

/** Variables are GPU buffers: a run takes them as inputs and returns its updates as new ones. */
export function createService(): Device {
  const values = new Map<string, ort.Tensor>();
  const models = new Map<string, CompiledModel>();
  let programs: Record<string, Graph>;
  let shapes: Record<string, { shape: number[] }>;

  const model = async (key: string, make: () => Promise<CompiledModel>): Promise<CompiledModel> =>
    models.get(key) ?? models.set(key, await make()).get(key)!;
  const copy = async (x: ort.Tensor, to: "cpu" | "gpu-buffer"): Promise<ort.Tensor> => {
    const { session } = await model(`${to} ${x.dims.length}`, () => compileCopyModel(x.dims.length, to));
    return (await session.run({ x })).copy!;
  };
  const assign = (name: string, value: ort.Tensor): void => {
    values.get(name)?.dispose();
    values.set(name, value);
  };
  const write = async (name: string, data: Float32Array): Promise<void> =>
    assign(name, await copy(new ort.Tensor(data, shapes[name]!.shape), "gpu-buffer"));

  return {
    async describe() {
      (await copy(new ort.Tensor(Float32Array.of(1), [1]), "gpu-buffer")).dispose();
      return { gpu: true, version: ort.env.versions.node! };
    },
    async open(graphs, variables) {
      [programs, shapes] = [graphs, variables];
      for (const [name, { shape, written }] of Object.entries(variables)) {
        if (!written) await write(name, new Float32Array(sizeOf(shape)));
      }
    },
    write,
    // getData() on a GPU buffer aborts the process.
    read: async (name) => (await copy(values.get(name)!, "cpu")).data as Float32Array,
    async run(program, feeds) {
      const graph = programs[program]!;
      const updated = Object.keys(graph.updates);
      const { session, inputs } = await model(`program ${program}`, () => {
        const locations = updated.map((name) => [PREFIX.update + name, "gpu-buffer"]);
        return compile(lowerToOnnx(graph, UNFUSED_ATTENTION), {
          ...WEBGPU,
          preferredOutputLocation: Object.fromEntries(locations),
        });
      });
      const results = await session.run(createFeeds(inputs, feeds, (name) => values.get(name)!));
      for (const name of updated) assign(name, results[PREFIX.update + name]!);
      return mapValues(graph.outputs, (_, name) => results[PREFIX.output + name]!.data as Float32Array);
    },
  };
}
