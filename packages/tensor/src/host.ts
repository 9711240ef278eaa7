import type { HostTensor } from "@lectkit/graph";

// Arithmetic in plain JavaScript. It is an export of its own, for callers that need no tensor library.
export { deriveSeed, normal, permutation, uniform } from "@lectkit/random";

/** A row for each of `classes`, with that class's weight in its column. Default weight: 1. */
export function oneHot(classes: readonly number[], count: number, weights?: readonly number[]): HostTensor {
  const data = new Float32Array(classes.length * count);
  for (const [row, index] of classes.entries()) data[row * count + index] = weights?.[index] ?? 1;
  return { shape: [classes.length, count], data };
}

/** Probabilities from one example's logits. */
export function softmax(logits: Iterable<number>): number[] {
  const peak = Math.max(...logits);
  const odds = Array.from(logits, (logit) => Math.exp(logit - peak));
  const total = odds.reduce((a, b) => a + b);
  return odds.map((value) => value / total);
}

export interface PackedPosition {
  row: number;
  column: number;
}

/** Lays sequences end to end in rows: first fit, longest first. Returns each sequence's position, and each row's used length. */
export function packRows(lengths: number[], capacity: number): { seats: PackedPosition[]; taken: number[] } {
  const seats: PackedPosition[] = [];
  const taken: number[] = [];
  for (const i of [...lengths.keys()].sort((a, b) => lengths[b]! - lengths[a]!)) {
    let row = taken.findIndex((used) => used + lengths[i]! <= capacity);
    if (row < 0) row = taken.push(0) - 1;
    seats[i] = { row, column: taken[row]! };
    taken[row]! += lengths[i]!;
  }
  return { seats, taken };
}
