import {
  collectValues,
  generateTasks,
  getFactor,
  getNames,
  lowerGraphs,
  partitionValues,
  type Value,
  ValueBuilder,
  type ValueOf,
  type VariableLayout,
} from "@lectkit/compiler";
import type { Graph } from "@lectkit/graph";
import { generateUnit } from "./generate.ts";
import { formatModule } from "./module-source.ts";
import { type Launch, type Schedule, scheduleTasks } from "./schedule.ts";
import { CUDA_TARGET } from "./target.ts";
import type { GeneratorContext } from "./tasks.ts";

/** A sequence of graphs as launches. It holds no address and no size, so it serves every batch. */
export interface Program extends Schedule {
  source: string;
  functionNames: Map<Launch, string>;
  /** The values that the host uploads for each run. */
  uploads: Value[];
  outputs: ValueOf<"Store">[];
  /** Stores whose memory is their variable's. */
  variableStores: Set<Value>;
  /** The symbolic dimensions in use: where each is read from, and whether it is padded to a bucket. */
  dimensions: { name: string; input: string; axis: number; isPadded: boolean }[];
}

/** The symbolic dimensions of `values`, and those among them that can be padded without changing a result. */
function findPaddableNames(values: Value[]): { names: Set<string>; paddable: Set<string> } {
  const names = new Set<string>();
  const exact = new Set<string>();
  for (const value of values) {
    for (const [axis, dim] of value.shape.entries()) {
      // Padding must be a suffix of every array, so that it changes no element's index.
      const isSuffix = axis === 0 && getNames(dim).length === 1;
      for (const name of getNames(dim)) (isSuffix ? names : exact).add(name);
    }
    if (value.op === "Concat" && getFactor(value.shape[0]!) !== getFactor(value.inputs[0]!.shape[0]!)) {
      for (const name of getNames(value.shape[0]!)) exact.add(name);
    }
  }
  return { names: names.union(exact), paddable: names.difference(exact) };
}

export function compileProgram(graphs: readonly Graph[], layout: VariableLayout): Program {
  const builder = new ValueBuilder();
  const stores = lowerGraphs({ ...layout, target: CUDA_TARGET, builder }, graphs);
  const partition = partitionValues(stores, CUDA_TARGET);
  const { names, paddable } = findPaddableNames(collectValues(stores));
  const context: GeneratorContext = {
    inlined: partition.inlined,
    getActualSize(dim) {
      const name = getNames(dim).find((candidate) => paddable.has(candidate));
      return name === undefined ? undefined : builder.create({ op: "ActualSize", name }, [], [], "int32");
    },
    getResult: (value, index) => builder.findResult(value, index),
  };
  const { tasks, variableStores } = generateTasks(builder, partition, (unit, stored) =>
    generateUnit(context, unit, stored),
  );
  const schedule = scheduleTasks(tasks, (value) =>
    value.op === "Variable" ? layout.getOffset(value.name, value.type) : undefined,
  );
  const inputSpecs = graphs.flatMap((graph) => Object.entries(graph.inputs));
  return {
    ...schedule,
    ...formatModule(schedule.launches),
    uploads: [...new Set(tasks.flatMap(({ reads }) => reads))].filter(({ op }) =>
      ["Input", "Constant", "ActualSize"].includes(op),
    ),
    outputs: stores.filter(({ target }) => target === "output"),
    variableStores,
    dimensions: [...names].map((name) => {
      const [input, { shape }] = inputSpecs.find(([, spec]) => spec.shape.includes(name))!;
      return { name, input, axis: shape.indexOf(name), isPadded: paddable.has(name) };
    }),
  };
}
