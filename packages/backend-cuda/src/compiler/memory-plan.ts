import { Allocator, type Block, countBytes, type Sizes, type Value } from "@lectkit/compiler";
import type { Program } from "./compile.ts";
import { type Launch, STREAM_COUNT } from "./schedule.ts";

/** Memory that a side stream used stays reserved for this many launches, so that stream 0 seldom waits to reuse it. */
const SIDE_STREAM_SLACK = 16;

export interface MemoryPlan {
  byteCount: number;
  /** Byte offsets in the arena. The uploads come first and the outputs second, each without gaps beyond alignment. */
  offsets: Map<Value, number>;
  /** For each launch, the indices of the launches on other streams that it must wait for. */
  waits: number[][];
}

/** For each stream, the index of its latest relevant launch, or -1. */
type Clock = number[];

const createClock = (): Clock => Array<number>(STREAM_COUNT).fill(-1);
const mergeClocks = (a: Clock, b: Clock): Clock => a.map((index, stream) => Math.max(index, b[stream]!));

/** Places every intermediate value in one arena, and orders the streams by data flow and by reuse of memory. */
export function planMemory(program: Program, sizes: Sizes): MemoryPlan {
  const { launches, uploads, outputs, adjacentValues, variableStores } = program;
  const groups = new Map(
    [uploads, outputs, ...adjacentValues].flatMap((group) =>
      group.map((value: Value) => [value, group as Value[]] as const),
    ),
  );
  const listGroups = ({ tasks }: Launch, access: "reads" | "writes"): Value[][] =>
    tasks
      .flatMap((task) => task[access])
      .filter((value) => value.op !== "Variable" && !variableStores.has(value))
      .map((value) => groups.getOrInsertComputed(value, () => [value]));

  const lastAccesses = new Map<Value[], Clock>();
  for (const [index, launch] of launches.entries()) {
    for (const group of [...listGroups(launch, "reads"), ...listGroups(launch, "writes")]) {
      lastAccesses.getOrInsertComputed(group, createClock)[launch.stream] = index;
    }
  }
  const releases = Map.groupBy(
    lastAccesses.keys().filter((group) => group !== uploads && group !== outputs),
    (group) =>
      Math.max(
        ...lastAccesses
          .get(group)!
          .map((index, stream) => (stream > 0 && index >= 0 ? index + SIDE_STREAM_SLACK : index)),
      ),
  );

  // A block's tag has the last accesses to its memory, which its next writer must follow.
  const allocator = new Allocator<Clock>(mergeClocks);
  const offsets = new Map<Value, number>();
  const blocks = new Map<Value[], Block<Clock>>();
  const getBlock = (group: Value[]): Block<Clock> =>
    blocks.getOrInsertComputed(group, () => {
      const block = allocator.allocate(group.reduce((sum, value) => sum + countBytes(value, sizes), 0));
      let offset = block.offset;
      for (const value of group) {
        offsets.set(value, offset);
        offset += countBytes(value, sizes);
      }
      return block;
    });
  getBlock(uploads);
  getBlock(outputs);

  const positions = new Map(launches.map((launch, index) => [launch, index]));
  const streamClocks = Array.from({ length: STREAM_COUNT }, createClock);
  const waits = launches.map((launch, index) => {
    const required = listGroups(launch, "writes").reduce(
      (clock, group) => mergeClocks(clock, getBlock(group).tag ?? clock),
      createClock(),
    );
    for (const dependency of launch.dependencies) {
      required[dependency.stream] = Math.max(required[dependency.stream]!, positions.get(dependency)!);
    }
    const known = streamClocks[launch.stream]!;
    streamClocks[launch.stream] = mergeClocks(known, required);
    for (const group of releases.get(index) ?? [])
      allocator.release({ ...getBlock(group), tag: lastAccesses.get(group)! });
    return required.filter((position, stream) => stream !== launch.stream && position > known[stream]!);
  });
  return { byteCount: allocator.byteCount, offsets, waits };
}
