import { isSource, type Value } from "@lectkit/compiler";
import type { GemmTask, KernelTask, Task } from "./tasks.ts";

// Turns tasks into launches. Independent tasks of one form share a launch, and launches are spread over streams.

/** Stream 0 runs the longest chain of launches. The others run what is off that chain, such as weight gradients. */
export const STREAM_COUNT = 3;

export interface Launch {
  /** Either kernel tasks with the same source, or matrix multiplications whose operands are evenly spaced. */
  tasks: KernelTask[] | GemmTask[];
  dependencies: Launch[];
  stream: number;
}

export interface Schedule {
  /** In order of submission. */
  launches: Launch[];
  /** Values that must be adjacent in the arena, in this order. */
  adjacentValues: Value[][];
}

/** A variable's byte offset in the allocation that the session's persistent variables share. */
export type VariableOffsets = (variable: Value) => number | undefined;

function findDependencies(tasks: Task[]): Map<Task, Task[]> {
  const writers = new Map<Value, Task[]>();
  for (const task of tasks) for (const value of task.writes) writers.getOrInsertComputed(value, () => []).push(task);
  return new Map(
    tasks.map((task) => [task, [...task.after, ...task.reads.flatMap((value) => writers.get(value) ?? [])]]),
  );
}

/** The length of the longest chain before each task. Tasks of one level are independent of each other. */
function computeLevels(tasks: Task[], dependencies: Map<Task, Task[]>): Map<Task, number> {
  const levels = new Map<Task, number>();
  const getGroup = (task: Task): unknown => (task.kind === "kernel" && task.group) || task;
  for (const group of Map.groupBy(tasks, getGroup).values()) {
    const level = group
      .flatMap((task) => dependencies.get(task)!)
      .reduce((deepest, task) => Math.max(deepest, levels.get(task)! + 1), 0);
    for (const task of group) levels.set(task, level);
  }
  return levels;
}

function getSignature(task: Task): string {
  if (task.kind === "kernel") return getSourceKey(task);
  const { m, n, k, transposes, batchCount, id } = task.result;
  return batchCount === 1 ? JSON.stringify([m, n, k, transposes]) : String(id);
}

export function getSourceKey({ source }: KernelTask): string {
  return [source.parameters, source.definitions, source.body].join("\n");
}

/** Orders `tasks` for one strided batch and records the adjacency that it needs, or returns undefined if none exists. */
function tryBatchGemms(
  tasks: GemmTask[],
  adjacency: Map<Value, Value[]>,
  getOffset: VariableOffsets,
): GemmTask[] | undefined {
  const getOperands = ({ reads, result }: GemmTask): Value[] => [...reads, result];
  const listColumns = (rows: GemmTask[]): Value[][] =>
    [0, 1, 2]
      .map((index) => rows.map((task) => getOperands(task)[index]!))
      .filter((column) => new Set(column).size > 1);
  const columns = listColumns(tasks);
  const sortColumn = columns.find(([first]) => isSource(first!)) ?? columns[0]!;
  const getRank = (task: GemmTask): number =>
    getOffset(sortColumn[tasks.indexOf(task)]!) ?? sortColumn[tasks.indexOf(task)]!.id;
  const ordered = tasks.toSorted((a, b) => getRank(a) - getRank(b));

  const arenaColumns = listColumns(ordered).filter((column) => !column.some(isSource));
  const isPlaceable = (column: Value[]): boolean => {
    if (column.some(isSource)) {
      const offsets = column.map((value) => getOffset(value) ?? Number.NaN);
      const stride = offsets[1]! - offsets[0]!;
      return stride > 0 && offsets.every((offset, index) => offset === offsets[0]! + index * stride);
    }
    const existing = adjacency.get(column[0]!);
    if (existing) return column.length === existing.length && column.every((value, index) => value === existing[index]);
    return column.every((value) => !adjacency.has(value));
  };
  const arenaValues = arenaColumns.flat();
  if (new Set(arenaValues).size < arenaValues.length || !listColumns(ordered).every(isPlaceable)) return undefined;
  for (const column of arenaColumns)
    if (!adjacency.has(column[0]!)) for (const value of column) adjacency.set(value, column);
  return ordered;
}

function assignStreams(launches: Launch[]): void {
  const successors = new Map<Launch, Launch>();
  const heights = new Map<Launch, number>();
  for (const launch of launches.toReversed()) {
    const height = heights.getOrInsert(launch, 0) + 1;
    for (const dependency of launch.dependencies.filter((other) => height > (heights.get(other) ?? 0))) {
      heights.set(dependency, height);
      successors.set(dependency, launch);
    }
  }
  const longestChain = new Set<Launch>();
  let next: Launch | undefined = launches.toSorted((a, b) => heights.get(b)! - heights.get(a)!)[0];
  for (; next; next = successors.get(next)) longestChain.add(next);

  // Matrix multiplications have a side stream of their own, so that short kernels do not wait behind them.
  for (const launch of launches) {
    const sideStream = launch.tasks[0]!.kind === "gemm" ? 1 : 2;
    launch.stream = longestChain.has(launch) ? 0 : sideStream;
  }
}

export function scheduleTasks(tasks: Task[], getOffset: VariableOffsets): Schedule {
  const dependencies = findDependencies(tasks);
  const levels = computeLevels(tasks, dependencies);
  const byLevel = tasks.toSorted((a, b) => levels.get(a)! - levels.get(b)!);
  const adjacency = new Map<Value, Value[]>();
  const launches: Launch[] = [];
  const launchByTask = new Map<Task, Launch>();
  for (const similar of Map.groupBy(byLevel, (task) => `${levels.get(task)} ${getSignature(task)}`).values()) {
    const isBatchable = similar[0]!.kind === "kernel" || similar.length === 1;
    const batch = isBatchable ? similar : tryBatchGemms(similar as GemmTask[], adjacency, getOffset);
    for (const members of batch ? [batch] : similar.map((task) => [task])) {
      const earlier = new Set(
        members.flatMap((task) => dependencies.get(task)!).map((task) => launchByTask.get(task)!),
      );
      const launch = { tasks: members as Launch["tasks"], dependencies: [...earlier], stream: 0 };
      launches.push(launch);
      for (const task of members) launchByTask.set(task, launch);
    }
  }
  assignStreams(launches);
  return { launches, adjacentValues: [...new Set(adjacency.values())] };
}
