import { type Graph, sizeOf, type Variables } from "@lectkit/graph";
import type { LoweringContext } from "./lower.ts";
import { roundUp } from "./shapes.ts";
import { ALIGNMENT, BYTES_PER_ELEMENT, type ElementType } from "./values.ts";

/** Where a session's variables are stored, and in which types. */
export interface VariableLayout extends Pick<LoweringContext, "computeType" | "variables"> {
  /** The variables that some program updates. */
  updated: Set<string>;
  /** The size of the allocation that all variables share, except temporary and unused ones. */
  byteCount: number;
  getOffset(name: string, type: ElementType): number | undefined;
}

/** The variables that are an input of a node for which `isRelevant` holds. */
function findOperands(graphs: Graph[], isRelevant: (op: string) => boolean, includeResults = false): Set<string> {
  return new Set(
    graphs.flatMap(({ nodes, outputs, updates }) =>
      [
        ...nodes.filter(({ op }) => isRelevant(op)).flatMap(({ inputs }) => inputs),
        ...(includeResults ? [...Object.values(outputs), ...Object.values(updates)] : []),
      ]
        .map((id) => nodes[id]!)
        .flatMap((node) => (node.op === "Variable" ? node.attributes.name : [])),
    ),
  );
}

/**
 * A trained matrix has a float32 master and a copy in the compute type, which its update rewrites. A constant matrix has
 * only the copy. Variables keep their order, so the weights of sibling layers are evenly spaced and can be batched.
 * A variable is stored if it is updated or is one of `readNames`.
 */
export function planVariables(
  graphs: Graph[],
  declarations: Variables,
  computeType: ElementType,
  readNames = findOperands(graphs, () => true, true),
): VariableLayout {
  const updated = new Set(graphs.flatMap(({ updates }) => Object.keys(updates)));
  const used = readNames.union(updated);
  const multiplied = findOperands(graphs, (op) => op === "MatMul");
  const variables: VariableLayout["variables"] = {};
  const offsets = new Map<string, number>();
  let byteCount = 0;
  for (const [name, { shape, temporary = false }] of Object.entries(declarations)) {
    const types = new Set<ElementType>();
    if (updated.has(name) || shape.length < 2) types.add("float32");
    if (multiplied.has(name) || types.size === 0) types.add(computeType);
    variables[name] = { shape, types: [...types], temporary };
    for (const type of used.has(name) && !temporary ? types : []) {
      offsets.set(`${type} ${name}`, byteCount);
      byteCount += roundUp(sizeOf(shape) * BYTES_PER_ELEMENT[type], ALIGNMENT);
    }
  }
  const getOffset = (name: string, type: ElementType): number | undefined => offsets.get(`${type} ${name}`);
  return {
    computeType,
    variables,
    updated,
    byteCount,
    getOffset,
  };
}

/** Rounds to nearest, ties to even, as the kernels do: a resumed run must start from the same copies. */
function toBfloat16(values: Float32Array): Uint16Array {
  const bits = new Int32Array(values.buffer, values.byteOffset, values.length);
  const rounded = new Uint16Array(values.length);
  for (let index = 0; index < bits.length; index++) {
    const word = bits[index]!;
    rounded[index] = (word & 0x7fffffff) > 0x7f800000 ? 0x7fff : (word + 0x7fff + ((word >> 16) & 1)) >> 16;
  }
  return rounded;
}

/**
 * The initial bytes of each stored copy of a variable that does not start at zero, and their offset in the allocation.
 * `data` holds until the next one. A copy that was read straight into the result of `getView` is not yielded.
 */
export async function* readInitialValues(
  layout: VariableLayout,
  declarations: Variables,
  getView?: (offset: number, length: number) => Float32Array,
): AsyncGenerator<{ offset: number; data: Float32Array | Uint16Array }> {
  let scratch = new Float32Array();
  for (const [name, { shape, types }] of Object.entries(layout.variables)) {
    const declaration = declarations[name]!;
    const [offset, length] = [layout.getOffset(name, types[0]!), sizeOf(shape)];
    if (!declaration.read || offset === undefined) continue;
    const view = types[0] === "float32" ? getView?.(offset, length) : undefined;
    if (!view && scratch.length < length) scratch = new Float32Array(length);
    const values = await declaration.read(view ?? scratch.subarray(0, length));
    for (const type of types) {
      const data = type === "bfloat16" ? toBfloat16(values) : values;
      if (data !== view) yield { offset: layout.getOffset(name, type)!, data };
    }
  }
}
