import { type Graph, isStatic, type Node, type NodeOf, sizeOf } from "@lectkit/graph";

const INSTRUCTIONS: Partial<Record<Node["op"], string>> = {
  Add: "add",
  Sub: "sub",
  Mul: "mul",
  Div: "div",
  Neg: "neg",
  Sqrt: "sqrt",
};

/** One pass over variables of equal size that depend on each other, such as a weight, its moments and its gradient. */
export interface Loop {
  /** WebAssembly text of a function of (bytes, an address for each variable, a value for each scalar). */
  code: string;
  variables: string[];
  updated: string[];
  scalars: ScalarSource[];
}

/** An input, or a variable that the graph does not update, of rank 0. */
type ScalarSource = NodeOf<"Input"> | NodeOf<"Variable">;

function isScalarSource(graph: Graph, node: Node): node is ScalarSource {
  const isReadOnly =
    node.op === "Input" || (node.op === "Variable" && !Object.hasOwn(graph.updates, node.attributes.name));
  return isReadOnly && node.shape.length === 0;
}

/** A fused operation runs here as its definition. */
const resolve = (graph: Graph, id: number): number => {
  const { fallback } = graph.nodes[id]!;
  return fallback === undefined ? id : resolve(graph, fallback);
};

/** The nodes that `roots` depend on, in order. */
function collectDependencies(graph: Graph, roots: number[]): number[] {
  const dependencies = new Set(roots.map((id) => resolve(graph, id)));
  for (const id of dependencies) for (const input of graph.nodes[id]!.inputs) dependencies.add(resolve(graph, input));
  return [...dependencies].sort((a, b) => a - b);
}

function listArrayVariables(graph: Graph, ids: number[]): string[] {
  return ids.flatMap((id) => {
    const node = graph.nodes[id]!;
    return node.op === "Variable" && !isScalarSource(graph, node as Node) ? [node.attributes.name] : [];
  });
}

function writeLoop(graph: Graph, updated: string[]): Loop | undefined {
  const roots = updated.map((name) => graph.updates[name]!);
  const ids = collectDependencies(graph, roots);
  const variables = [...new Set([...updated, ...listArrayVariables(graph, ids)])];
  const scalars = ids.map((id) => graph.nodes[id]!).filter((node) => isScalarSource(graph, node));
  const size = sizeOf(graph.nodes[roots[0]!]!.shape as number[]);
  const get = (id: number): string => `(local.get $n${ids.indexOf(resolve(graph, id))})`;
  const address = (name: string): string => `(i32.add (local.get $v${variables.indexOf(name)}) (local.get $i))`;
  const expression = (node: Node): string | undefined => {
    const scalarIndex = scalars.indexOf(node as ScalarSource);
    if (scalarIndex >= 0) return `(f32x4.splat (local.get $s${scalarIndex}))`;
    if (node.op === "Variable") return `(v128.load ${address(node.attributes.name)})`;
    if (node.op === "Fill") return `(f32x4.splat (f32.const ${node.attributes.value}))`;
    if (node.op === "Square") return `(f32x4.mul ${get(node.inputs[0]!).repeat(2)})`;
    if (node.op === "Relu") return `(f32x4.max ${get(node.inputs[0]!)} (f32x4.splat (f32.const 0)))`;
    return INSTRUCTIONS[node.op] && `(f32x4.${INSTRUCTIONS[node.op]} ${node.inputs.map(get).join(" ")})`;
  };
  const before: string[] = [];
  const inside: string[] = [];
  for (const [local, id] of ids.entries()) {
    const node = graph.nodes[id]!;
    const value = expression(node);
    const invariant = node.shape.length === 0 && (node.op !== "Variable" || isScalarSource(graph, node));
    if (!value || !isStatic(node.shape) || !(invariant || sizeOf(node.shape) === size)) return undefined;
    (invariant ? before : inside).push(`(local.set $n${local} ${value})`);
  }
  const code = `(param $bytes i32)
    ${variables.map((_, i) => `(param $v${i} i32)`).join(" ")} ${scalars.map((_, i) => `(param $s${i} f32)`).join(" ")}
    (local $i i32) ${ids.map((_, i) => `(local $n${i} v128)`).join(" ")}
    ${before.join("\n")}
    (loop $next
      ${inside.join("\n")}
      ${updated.map((name, i) => `(v128.store ${address(name)} ${get(roots[i]!)})`).join("\n")}
      (br_if $next (i32.lt_u (local.tee $i (i32.add (local.get $i) (i32.const 16))) (local.get $bytes))))`;
  return { code, variables, updated, scalars };
}

/** The graph as in-place loops, if it does nothing but update variables element by element. */
export function lowerToLoops(graph: Graph): Loop[] | undefined {
  if (Object.keys(graph.outputs).length > 0) return undefined;
  const groupsByVariable = new Map<string, Set<string>>();
  for (const [name, id] of Object.entries(graph.updates)) {
    const touched = [name, ...listArrayVariables(graph, collectDependencies(graph, [id]))];
    const group = new Set(touched.flatMap((variable) => [...(groupsByVariable.get(variable) ?? [variable])]));
    for (const variable of group) groupsByVariable.set(variable, group);
  }
  const loops = [...new Set(groupsByVariable.values())].map((group) =>
    writeLoop(
      graph,
      [...group].filter((name) => Object.hasOwn(graph.updates, name)),
    ),
  );
  return loops.every((loop) => loop !== undefined) ? loops : undefined;
}
