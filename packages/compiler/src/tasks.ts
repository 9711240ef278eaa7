import type { Partition, Unit } from "./fusion.ts";
import type { Value, ValueBuilder, ValueOf } from "./values.ts";

/** A unit of work that a target generates. */
export interface TaskBase<Task> {
  reads: Value[];
  writes: Value[];
  /** Tasks that must finish first, besides the writers of `reads`. */
  after: Task[];
}

/**
 * The tasks of a program, in a valid order, and the `Store`s among them that write straight into their variables.
 * Every read must see a variable's old value, so a store that would precede a read goes to the arena, and is copied at
 * the end.
 */
export function generateTasks<Task extends TaskBase<Task>>(
  builder: ValueBuilder,
  { units, stored }: Partition,
  generateUnit: (unit: Unit, stored: ReadonlySet<Value>) => Task[],
): { tasks: Task[]; variableStores: Set<Value> } {
  const tasksByUnit = units.map((unit) => generateUnit(unit, stored));
  const tasks = tasksByUnit.flat();
  const positions = new Map(tasks.map((task, index) => [task, index]));
  const readers = new Map<Value, Task[]>();
  for (const task of tasks) for (const value of task.reads) readers.getOrInsertComputed(value, () => []).push(task);

  const variableStores = new Set<Value>();
  for (const [unitIndex, unit] of units.entries()) {
    const isVariableStore = (value: Value): value is ValueOf<"Store"> =>
      value.op === "Store" && value.target === "variable";
    for (const store of unit.members.filter(isVariableStore)) {
      const { name, shape, type } = store;
      const variable = builder.create({ op: "Variable", name }, [], shape, type);
      const writer = tasksByUnit[unitIndex]![0]!;
      const otherReaders = (readers.get(variable) ?? []).filter((reader) => reader !== writer);
      const isInPlace =
        otherReaders.every((reader) => positions.get(reader)! < positions.get(writer)!) &&
        unit.accesses.every(
          ({ source, isLocal, layout }) => source !== variable || (isLocal && !layout && !unit.layout),
        );
      const target = isInPlace
        ? store
        : builder.create({ op: "Store", target: "variable", name }, [store], shape, type);
      const task = isInPlace ? writer : generateUnit({ members: [target], accesses: [] }, new Set([target]))[0]!;
      task.after.push(...otherReaders);
      variableStores.add(target);
      if (!isInPlace) tasks.push(task);
    }
  }
  return { tasks, variableStores };
}
