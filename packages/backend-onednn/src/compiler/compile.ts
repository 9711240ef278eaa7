import {
  collectValues,
  type ElementType,
  generateTasks,
  isSource,
  lowerGraphs,
  partitionValues,
  planVariables,
  stripReshapes,
  type Target,
  type Unit,
  type Value,
  ValueBuilder,
  type ValueOf,
  type VariableLayout,
} from "@lectkit/compiler";
import { type Graph, isStatic, type Variables } from "@lectkit/graph";
import { generateFusedKernel } from "../kernels/fused.ts";
import { generateAccumulation, generateConcat } from "../kernels/scatter.ts";
import type { GemmTask, Task } from "./tasks.ts";

/** Tasks that may run at the same time. */
export interface Phase {
  tasks: Task[];
  /** The values in the arena that are first written in this phase, and those that are last used in it. */
  allocated: Value[];
  released: Value[];
}

/** A sequence of graphs as tasks. It holds no address and no size, so it serves every batch. */
export interface Program {
  phases: Phase[];
  /** The index of each kernel's function, by its code. */
  functionIndices: Map<string, number>;
  /** The values that are copied into the arena for each run. */
  uploads: ValueOf<"Input" | "Constant">[];
  outputs: ValueOf<"Store">[];
  /** The matrix multiplications that access padding after each value. */
  paddedTasks: Map<Value, GemmTask[]>;
}

function findPaddedAxis({ m, n, k, transposes, batchCount }: ValueOf<"MatMul">): GemmTask["paddedAxis"] {
  if (batchCount !== 1 || !isStatic([n])) return undefined;
  if (!transposes[0]) return !isStatic([m]) && isStatic([k]) ? "m" : undefined;
  return !transposes[1] && isStatic([m]) && !isStatic([k]) ? "k" : undefined;
}

function generateGemm(result: ValueOf<"MatMul">, isPrimitive: boolean): GemmTask {
  return {
    kind: "gemm",
    result,
    isPrimitive,
    paddedAxis: isPrimitive ? findPaddedAxis(result) : undefined,
    reads: result.inputs.map(stripReshapes),
    writes: [result],
    after: [],
  };
}

/** Starts a new phase at each task that depends on one in the current phase. */
function groupIntoPhases(tasks: Task[]): Task[][] {
  const phases: Task[][] = [[]];
  const current = new Set<Task | Value>();
  for (const task of tasks) {
    if ([...task.reads, ...task.after].some((dependency) => current.has(dependency))) {
      phases.push([]);
      current.clear();
    }
    phases.at(-1)!.push(task);
    for (const dependency of [task, ...task.writes]) current.add(dependency);
  }
  return phases;
}

/** Lays out only the variables that the lowered graphs read: in int8, few of the float32 weights. */
export function planReadVariables(
  graphs: Graph[],
  declarations: Variables,
  computeType: ElementType,
  target: Target,
): VariableLayout {
  const context = { ...planVariables(graphs, declarations, computeType), target, builder: new ValueBuilder() };
  const values = collectValues(graphs.flatMap((graph) => lowerGraphs(context, [graph])));
  return planVariables(
    graphs,
    declarations,
    computeType,
    new Set(values.flatMap((value) => (value.op === "Variable" ? value.name : []))),
  );
}

export function compileProgram(graphs: readonly Graph[], layout: VariableLayout, target: Target): Program {
  const builder = new ValueBuilder();
  const stores = lowerGraphs({ ...layout, target, builder }, graphs);
  const partition = partitionValues(stores, target);
  const { inlined } = partition;
  const generateUnit = (unit: Unit, stored: ReadonlySet<Value>): Task[] => {
    const value = unit.members[0]!;
    if (value.op === "MatMul") return [generateGemm(value, layout.computeType !== "float32" && !value.batched[0])];
    if (value.op === "Concat") return generateConcat(inlined, value);
    if (value.op === "Reduce" || value.op === "SegmentSum") return generateAccumulation(inlined, value);
    const results = unit.members.filter((member) => stored.has(member));
    return [generateFusedKernel(inlined, unit.members, results, unit.layout)];
  };
  const { tasks, variableStores } = generateTasks(builder, partition, generateUnit);

  const phases = groupIntoPhases(tasks).map((members): Phase => ({ tasks: members, allocated: [], released: [] }));
  const outputs = stores.filter((store) => store.target === "output");
  const lastPhases = new Map<Value, Phase>();
  const functionIndices = new Map<string, number>();
  const paddedTasks = new Map<Value, GemmTask[]>();
  for (const phase of phases) {
    for (const task of phase.tasks) {
      if (task.kind === "kernel") functionIndices.getOrInsert(task.code, functionIndices.size);
      for (const value of [...task.reads, ...task.writes]) {
        if (value.op === "Variable" || variableStores.has(value)) continue;
        if (!lastPhases.has(value) && !isSource(value)) phase.allocated.push(value);
        if (task.kind === "gemm" && task.paddedAxis) paddedTasks.getOrInsert(value, []).push(task);
        lastPhases.set(value, phase);
      }
    }
  }
  for (const [value, phase] of lastPhases) if (!outputs.includes(value as ValueOf<"Store">)) phase.released.push(value);
  const uploads = [...lastPhases.keys()].filter((value) => value.op === "Input" || value.op === "Constant");
  return { phases, functionIndices, uploads, outputs, paddedTasks };
}
