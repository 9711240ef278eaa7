import type { Dim } from "@lectkit/graph";
import { computeStrides, isSameDim, multiplyDims } from "./shapes.ts";
import { isFusable, isSource, stripReshapes, type Value } from "./values.ts";

// Partitions values into units of work. A fusable value is either inlined, which recomputes it in every kernel that
// uses it, or a member of exactly one kernel, which stores it if another unit reads it.

/** A kernel that computes a row at a time. Its members have `rowCount` or `rowCount · width` elements. */
export interface RowLayout {
  rowCount: Dim;
  width: Dim;
}

/** A read of a value that is not inlined. */
export interface Access {
  source: Value;
  /** Whether a thread reads only its own element or row of `source`, so that one kernel can compute both sides. */
  isLocal: boolean;
  /** The layout that this locality requires, if the read crosses between rows and elements. */
  layout?: RowLayout;
  isBroadcast?: boolean;
}

export interface Unit {
  /** One opaque value, or the fusable values that one kernel computes. */
  members: Value[];
  layout?: RowLayout;
  accesses: Access[];
}

export interface Partition {
  /** In a valid order of execution. */
  units: Unit[];
  inlined: Set<Value>;
  /** The members that are written to memory. */
  stored: Set<Value>;
}

export interface FusionPolicy {
  /** Whether one kernel can reduce rows of this width, and use the results. */
  isRowWidth(width: Dim): boolean;
  /** The cost of recomputing `value` from its inputs, where storing and loading it costs 1. */
  getRecomputeCost(value: Value): number;
  /** Puts values that are in order of creation into the order in which to compute them. */
  sortValues(values: Value[]): Value[];
}

/** The values that `roots` depend on, in order of creation. */
export function collectValues(roots: readonly Value[]): Value[] {
  const values = new Set(roots);
  for (const value of values) for (const input of value.inputs) values.add(input);
  return [...values].sort((a, b) => a.id - b.id);
}

function getRowLayout(value: Value, policy: FusionPolicy): RowLayout | undefined {
  if (value.op === "RowReduce") return { rowCount: value.size, width: value.width };
  if (value.op !== "View" || !value.isBroadcast) return undefined;
  const [width, leading] = [value.shape.at(-1)!, value.shape.slice(0, -1)];
  const rowCount = multiplyDims(leading);
  const repeatsEachRow =
    isSameDim(rowCount, value.inputs[0]!.size) &&
    computeStrides(leading).every((stride, axis) => leading[axis] === 1 || isSameDim(stride, value.strides[axis]!));
  return repeatsEachRow && rowCount !== 1 && policy.isRowWidth(width) ? { rowCount, width } : undefined;
}

function isSameLayout(a: RowLayout, b: RowLayout): boolean {
  return isSameDim(a.width, b.width) && isSameDim(a.rowCount, b.rowCount);
}

export function isSlice(value: Value): boolean {
  return value.op === "View" && !value.isBroadcast && !isSameDim(value.size, value.inputs[0]!.size);
}

/** Chooses the values to inline, and lists what each value reads through them. */
function analyzeAccesses(
  values: Value[],
  policy: FusionPolicy,
): { inlined: Set<Value>; accesses: Map<Value, Access[]> } {
  const readsMemory = (value: Value): boolean => !isFusable(value) && value.op !== "Reduce" && value.op !== "Concat";
  const opaqueOperands = new Set(values.filter(readsMemory).flatMap(({ inputs }) => inputs.map(stripReshapes)));
  const wholeOperands = new Set(values.filter((value) => !isSlice(value)).flatMap(({ inputs }) => inputs));
  const inlined = new Set<Value>();
  const accesses = new Map<Value, Access[]>();
  const recomputeCosts = new Map<Value, number>();
  for (const value of values) {
    const layout = getRowLayout(value, policy);
    const preservesIndex = value.op === "Map" || value.op === "Reshape" || value.op === "Store";
    const valueAccesses = value.inputs.flatMap((input, inputIndex) => {
      const isBroadcast =
        value.op === "RandomMask" ||
        (value.op === "View" && value.isBroadcast) ||
        (value.op === "Gather" && inputIndex === 1);
      return (inlined.has(input) ? accesses.get(input)! : [{ source: input, isLocal: true }]).map(
        (access: Access): Access => {
          if (preservesIndex) return access;
          const keepsLayout = !access.layout || (value.op === "RowReduce" && isSameLayout(access.layout, layout!));
          const isLocal = access.isLocal && layout !== undefined && keepsLayout;
          return { source: access.source, isLocal, layout, isBroadcast: isBroadcast || access.isBroadcast };
        },
      );
    });
    accesses.set(value, valueAccesses);

    const recomputeCost = value.inputs.reduce(
      (sum, input) => sum + (recomputeCosts.get(input) ?? 0),
      policy.getRecomputeCost(value),
    );
    // Recomputing from a single array moves no more bytes than reading the result would, and a split recomputes nothing.
    const fullSizeSources = new Set(valueAccesses.filter((access) => !access.isBroadcast).map(({ source }) => source));
    const readsLittle =
      value.op !== "Map" || value.size === 1 || fullSizeSources.size <= 1 || !wholeOperands.has(value);
    const isCheap = recomputeCost <= 1 && readsLittle;
    const needsMemory =
      opaqueOperands.has(value) || value.op === "Store" || (value.op === "Map" && value.type === "bfloat16");
    if (isFusable(value) && value.op !== "RowReduce" && isCheap && !needsMemory) {
      inlined.add(value);
      recomputeCosts.set(value, recomputeCost);
    }
  }
  return { inlined, accesses };
}

/** Moves `unit` into `target` if one kernel can compute both. `links` are the reads of one by the other. */
function tryMerge(target: Unit, unit: Unit, links: Access[]): boolean {
  if (!isFusable(target.members[0]!) || !isFusable(unit.members[0]!) || !links.every(({ isLocal }) => isLocal))
    return false;
  const layouts = [target, unit, ...links].flatMap(({ layout }) => layout ?? []);
  const [layout] = layouts;
  if (layout) {
    const sizes = [layout.rowCount, multiplyDims([layout.rowCount, layout.width])];
    const fits = ({ size }: Value): boolean => sizes.some((allowed) => isSameDim(size, allowed));
    if (!layouts.every((other) => isSameLayout(other, layout)) || ![...target.members, ...unit.members].every(fits))
      return false;
  }
  target.layout = layout;
  target.members.push(...unit.members);
  target.accesses.push(...unit.accesses);
  return true;
}

export function partitionValues(roots: readonly Value[], policy: FusionPolicy): Partition {
  const values = collectValues(roots);
  const { inlined, accesses } = analyzeAccesses(values, policy);
  const computed = policy.sortValues(values).filter((value) => !inlined.has(value) && !isSource(value));

  // Each value joins its earliest consumer. Its other consumers run later, so no cycle can form.
  const reversedUnits: Unit[] = [];
  const earliestConsumers = new Map<Value, number>();
  for (const value of computed.toReversed()) {
    const layout = value.op === "RowReduce" ? getRowLayout(value, policy) : undefined;
    const unit: Unit = { members: [value], layout, accesses: [...accesses.get(value)!] };
    let index = earliestConsumers.get(value) ?? -1;
    const consumer = reversedUnits[index];
    if (
      !consumer ||
      !tryMerge(
        consumer,
        unit,
        consumer.accesses.filter(({ source }) => source === value),
      )
    ) {
      index = reversedUnits.push(unit) - 1;
    }
    for (const { source } of unit.accesses)
      earliestConsumers.set(source, Math.max(earliestConsumers.get(source) ?? 0, index));
  }

  // Each kernel then joins its latest producer, which gives that kernel several results.
  const units: Unit[] = [];
  const producers = new Map<Value, number>();
  for (const unit of reversedUnits.toReversed()) {
    let index = unit.accesses.reduce((latest, { source }) => Math.max(latest, producers.get(source) ?? -1), -1);
    const producer = units[index];
    if (
      !producer ||
      !tryMerge(
        producer,
        unit,
        unit.accesses.filter(({ source }) => producers.get(source) === index),
      )
    ) {
      index = units.push(unit) - 1;
    }
    for (const member of unit.members) producers.set(member, index);
  }

  const stored = new Set(roots);
  for (const [index, unit] of units.entries()) {
    unit.members.sort((a, b) => a.id - b.id);
    for (const { source } of unit.accesses) if (producers.get(source) !== index) stored.add(source);
  }
  return { units, inlined, stored };
}
