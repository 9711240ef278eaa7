import { mkdtempDisposable, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { HostTensor } from "@lectkit/graph";
import { mapValues } from "../map-values.ts";
import type { Device } from "../worker/device.ts";
import { TAG, TF_TYPE, TfBuilder, type Value } from "./builder.ts";
import { lowerToTensorFlow, type TfProgram } from "./lower.ts";
import { TfVariables } from "./variables.ts";

/** The native module of @tensorflow/tfjs-node-gpu. Its JavaScript layer is not used: it fails on Node 23 and later. */
interface Binding {
  TF_Version: string;
  isUsingGpuDevice(): boolean;
  createTensor(shape: number[], type: number, values: Float32Array | Int32Array): number;
  tensorDataSync(tensor: number): Float32Array;
  deleteTensor(tensor: number): void;
  loadSavedModel(folder: string, tags: string): number;
  runSavedModel(model: number, inputs: number[], inputNames: string, outputNames: string): { id: number }[];
}

export function createService(bindingPath: string): Device {
  const binding = createRequire(import.meta.url)(bindingPath) as Binding;
  let model: number;
  let programs: Record<string, TfProgram>;
  let access: ReturnType<TfVariables["access"]>;
  let names: string[];

  const execute = (feeds: [Value, HostTensor][], fetches: Value[]): Float32Array[] => {
    const list = (values: Value[]): string =>
      values.map(({ name }) => (name.includes(":") ? name : `${name}:0`)).join();
    const tensors = feeds.map(([{ type }, { shape, data }]) => binding.createTensor(shape, TF_TYPE[type], data));
    try {
      const results = binding.runSavedModel(model, tensors, list(feeds.map(([value]) => value)), list(fetches));
      tensors.push(...results.map(({ id }) => id));
      return results.map(({ id }) => binding.tensorDataSync(id));
    } finally {
      for (const tensor of tensors) binding.deleteTensor(tensor);
    }
  };
  const choose = (name: string): [Value, HostTensor] => [
    access.index,
    { shape: [], data: Int32Array.of(names.indexOf(name)) },
  ];

  return {
    describe: async () => ({ gpu: binding.isUsingGpuDevice(), version: binding.TF_Version }),
    async open(graphs, layout, { precision }) {
      const tf = new TfBuilder();
      const variables = new TfVariables(tf, layout);
      programs = mapValues(graphs, (graph) =>
        lowerToTensorFlow(graph, tf, variables, precision === "bf16" ? "bfloat16" : "float32"),
      );
      names = Object.keys(layout);
      access = variables.access();
      const zeroed = variables.zero(names.filter((name) => !layout[name]!.written));
      // The binding reads graphs only from a directory.
      await using directory = await mkdtempDisposable(join(tmpdir(), "lectkit-"));
      await writeFile(join(directory.path, "saved_model.pb"), tf.encode());
      model = binding.loadSavedModel(directory.path, TAG);
      execute([choose(names[0]!)], [zeroed]);
    },
    async write(name, data) {
      execute([choose(name), [access.values, { shape: [data.length], data }]], [access.written]);
    },
    read: async (name) => execute([choose(name)], [access.read])[0]!,
    async run(program, feeds) {
      const { inputs, outputs, done } = programs[program]!;
      const fed = Object.entries(inputs).map(([name, value]): [Value, HostTensor] => [value, feeds[name]!]);
      const results = execute(fed, [...Object.values(outputs), done]);
      return Object.fromEntries(Object.keys(outputs).map((name, i) => [name, results[i]!]));
    },
  };
}
