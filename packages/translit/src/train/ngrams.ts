import { InputError } from "@lectkit/errors";
import { COST_SCALE, END, type Ngrams } from "../ngrams.ts";
import type { JointModel } from "../search.ts";
import { alignPairs, type Pair } from "./align.ts";

/** Marks the start of a sequence in a history. */
const START = "\uffff";
/** Kneser-Ney's discount of a count of 1, 2, and 3 or more. */
const DISCOUNTS = [0.8, 1.2, 1.5];

/** For each history, the count of each symbol after it. */
type Counts = Map<string, Map<string, number>>;

function addCount(counts: Counts, history: string, symbol: string, amount: number): void {
  const row = counts.getOrInsertComputed(history, () => new Map());
  row.set(symbol, (row.get(symbol) ?? 0) + amount);
}

export interface NgramOptions {
  order: number;
  /** A history is pruned unless it changes the training log-likelihood by about this much. */
  pruning: number;
}

/** An interpolated Kneser-Ney model of texts whose UTF-16 units are the symbols. Weights are integers. */
export function trainNgrams(texts: Iterable<[text: string, weight: number]>, { order, pruning }: NgramOptions): Ngrams {
  // Full-length histories and those that include START use token counts. Shorter ones use continuation counts.
  const levels: Counts[] = Array.from({ length: order }, () => new Map());
  for (const [text, weight] of texts) {
    const paddedText = START + text + String.fromCharCode(END);
    for (let i = 1; i < paddedText.length; i++) {
      const history = paddedText.slice(Math.max(0, i - order + 1), i);
      addCount(levels[history.length]!, history, paddedText[i]!, weight);
    }
  }
  if (levels[1]!.size === 0) throw new InputError("There are too few pairs to train an n-gram model.");
  for (let length = order - 1; length > 0; length--) {
    for (const [history, row] of levels[length]!)
      for (const symbol of row.keys()) addCount(levels[length - 1]!, history.slice(1), symbol, 1);
  }

  const states = new Map<string, { backOff: number; probabilities: Map<string, number>; gain: number }>();
  for (const level of levels) {
    for (const [history, row] of level) {
      const discount = (count: number): number => (history ? DISCOUNTS[Math.min(count, 3) - 1]! : 0);
      const counts = [...row.values()];
      const total = counts.reduce((a, b) => a + b);
      const backOff = counts.reduce((sum, count) => sum + discount(count), 0) / total;
      const probabilities = new Map<string, number>();
      let gain = history ? 0 : Infinity;
      for (const [symbol, count] of row) {
        const lowerOrderProbability = history ? states.get(history.slice(1))!.probabilities.get(symbol)! : 1;
        probabilities.set(symbol, (count - discount(count)) / total + backOff * lowerOrderProbability);
        if (history) gain += count * Math.abs(Math.log(probabilities.get(symbol)! / lowerOrderProbability));
      }
      states.set(history, { backOff, probabilities, gain });
    }
  }

  // A retained state requires its predecessor and its back-off state.
  const retainedHistories = new Set([...states.keys()].filter((history) => states.get(history)!.gain >= pruning));
  for (const history of retainedHistories) retainedHistories.add(history.slice(1)).add(history.slice(0, -1));
  const histories = [...retainedHistories].sort((a, b) => a.length - b.length);
  const ids = new Map(histories.map((history, id) => [history, id]));
  const getState = (history: string): number => ids.get(history) ?? getState(history.slice(1));
  const quantizeCost = (probability: number): number =>
    Math.min(0xffff, Math.round(-COST_SCALE * Math.log(probability)));
  const firstArcs = [0];
  const arcs = histories.flatMap((history) => {
    const stateArcs = [...states.get(history)!.probabilities].sort(([a], [b]) => a.charCodeAt(0) - b.charCodeAt(0));
    firstArcs.push(firstArcs.at(-1)! + stateArcs.length);
    return stateArcs.map(([symbol, probability]) => ({
      symbol: symbol.charCodeAt(0),
      cost: quantizeCost(probability),
      target: getState(history + symbol),
    }));
  });
  return {
    start: getState(START),
    firstArcs: Int32Array.from(firstArcs),
    shorter: Int32Array.from(histories, (history) => getState(history.slice(1))),
    backOffs: Uint16Array.from(histories, (history) => quantizeCost(states.get(history)!.backOff)),
    symbols: Uint16Array.from(arcs, ({ symbol }) => symbol),
    costs: Uint16Array.from(arcs, ({ cost }) => cost),
    targets: Int32Array.from(arcs, ({ target }) => target),
  };
}

/** A rarer unit is assumed to come from a misaligned pair. */
const MIN_UNIT_COUNT = 8;

export function trainJointModel(
  pairs: readonly Pair[],
  options: NgramOptions,
  minUnitCount = MIN_UNIT_COUNT,
): JointModel {
  const alignments = alignPairs(pairs);
  const counts = new Map<string, number>();
  for (const { units } of alignments) for (const unit of units) counts.set(unit, 1 + (counts.get(unit) ?? 0));
  const unitNames = ["", ...[...counts.keys()].filter((unit) => counts.get(unit)! >= minUnitCount).sort()];
  const ids = new Map(unitNames.map((unit, id) => [unit, id]));
  const texts = alignments
    .filter(({ units }) => units.every((unit) => ids.has(unit)))
    .map(({ units, weight }): [string, number] => [
      String.fromCharCode(...units.map((unit) => ids.get(unit)!)),
      weight,
    ]);
  return {
    sources: unitNames.map((unit) => unit.slice(0, 1)),
    targets: unitNames.map((unit) => unit.slice(1)),
    ngrams: trainNgrams(texts, options),
  };
}
