/**
 * A back-off n-gram model as an automaton. A state is a history; state 0 is the empty one. Costs are negative natural
 * logarithms in units of 1 / COST_SCALE.
 */
export interface Ngrams {
  /** The state at the start of a sequence. */
  start: number;
  /** The index of each state's first arc, followed by the arc count. A state's arcs are sorted by symbol. */
  firstArcs: Int32Array;
  /** Each state's back-off state, which drops the oldest symbol. `backOffs` has the cost of backing off. */
  shorter: Int32Array;
  backOffs: Uint16Array;
  symbols: Uint16Array;
  costs: Uint16Array;
  targets: Int32Array;
}

export const COST_SCALE = 1000;
/** The symbol that ends a sequence. */
export const END = 0;

/** Returns the index of the first element of `values[from…to)` that is at least `value`. */
export function findLowerBound(values: Uint16Array | Int32Array, from: number, to: number, value: number): number {
  let low = from;
  let high = to;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A state of a model, and the accumulated cost of reaching it. */
export interface NgramCursor {
  state: number;
  cost: number;
}

/** Consumes one symbol. A symbol that is not in the model has infinite cost. */
export function advanceCursor(model: Ngrams, cursor: NgramCursor, symbol: number): void {
  const { firstArcs, symbols } = model;
  for (let state = cursor.state; ; state = model.shorter[state]!) {
    const end = firstArcs[state + 1]!;
    const arc = findLowerBound(symbols, firstArcs[state]!, end, symbol);
    if (arc < end && symbols[arc] === symbol) {
      cursor.cost += model.costs[arc]! / COST_SCALE;
      cursor.state = model.targets[arc]!;
      return;
    }
    cursor.cost += state === 0 ? Infinity : model.backOffs[state]! / COST_SCALE;
    if (state === 0) return;
  }
}

/** The cost of a text, for a model whose symbols are UTF-16 units. */
export function computeTextCost(model: Ngrams, text: string): number {
  const cursor = { state: model.start, cost: 0 };
  for (let i = 0; i < text.length; i++) advanceCursor(model, cursor, text.charCodeAt(i));
  advanceCursor(model, cursor, END);
  return cursor.cost;
}
