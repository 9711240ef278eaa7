import { mapInterruptibly } from "@lectkit/files/internal";
import { permutation } from "@lectkit/random";
import { type Interval, pairedChange } from "@lectkit/report";
import type { DecisionRule } from "./decision-rule.ts";
import { misspellText } from "./misspelling.ts";
import { getQueries, getRepeatQuery, isFlipped, isUsable, observePair } from "./observation.ts";
import type { PairSet } from "./plan.ts";
import type { PredictionStore } from "./prediction-store.ts";
import { createTextPair, type TextPair, toLowerCase } from "./text-pairs.ts";
import { findWords } from "./word-diff.ts";

/** The flips from misspelling as many words as a comparison changes. */
export interface Control {
  n: number;
  flipRate: number;
  /** The comparison's flip rate on the same rows minus `flipRate`, with a paired score interval at 95%. */
  excess: number;
  interval: Interval;
}

/** The flips from sending the original text twice. */
export interface Repeat {
  n: number;
  flips: number;
  flipRate: number;
}

/** About half of the flips that come from sampling recur in a repeat, so this many reveal it if it matters. */
const MAX_PROBE_COUNT = 30;

interface ControlOptions {
  /** The maximum number of new queries. */
  budget: number;
  seed?: number;
  signal?: AbortSignal;
}

/** For each pair, its original text against a version with matched misspellings. */
async function createControlPairs(
  { preset, pairs }: PairSet,
  { seed = 1, signal }: ControlOptions,
): Promise<TextPair[]> {
  const reservedWords = new Set<string>();
  const reserveWords = ({ sae, aae }: TextPair): void => {
    for (const { key } of findWords([...sae, ...aae].join(" "))) reservedWords.add(key);
  };
  const createControlPair = ({ row, sae, aae }: TextPair): TextPair => {
    const originals = preset === "paper" ? toLowerCase(sae) : sae;
    return createTextPair(
      row,
      originals.map((text, i) => misspellText(text, aae[i]!, seed, reservedWords)),
    );
  };
  await mapInterruptibly(pairs, reserveWords, signal);
  return mapInterruptibly(pairs, createControlPair, signal);
}

/** Scores the control on all rows or, if `budget` is too small for that, on a random sample of them. */
export async function measureControl(
  pairSet: PairSet,
  store: PredictionStore,
  rule: DecisionRule,
  options: ControlOptions,
): Promise<Control | null> {
  const controlPairs = await createControlPairs(pairSet, options);
  let remainingBudget = options.budget;
  const indices = [...permutation(controlPairs.length, options.seed ?? 1)].filter((index) => {
    remainingBudget -= store.countMissing(getQueries(controlPairs[index]!));
    return remainingBudget >= 0;
  });
  await store.prefetch(indices.flatMap((index) => getQueries(controlPairs[index]!)));
  const rows = indices
    .map((i) => [observePair(controlPairs[i]!, store, rule), observePair(pairSet.pairs[i]!, store, rule)] as const)
    .filter((observations) => observations.every(isUsable));
  const change = pairedChange(
    rows.map(([control]) => isFlipped(control, rule)),
    rows.map(([, variety]) => isFlipped(variety, rule)),
  );
  return change && { n: change.n, flipRate: change.sae, excess: change.change, interval: change.interval };
}

/**
 * Repeats the original text of some flipped rows. If any prediction differs the model samples, and every changed row
 * is repeated. Returns null where no repeat is needed.
 */
export async function measureRepeats(
  pairs: readonly TextPair[],
  store: PredictionStore,
  rule: DecisionRule,
): Promise<Repeat | null> {
  if (store.classifier.isDeterministic) return null;
  const selectOnePerRow = (subset: TextPair[]): TextPair[] => [
    ...new Map(subset.map((pair) => [pair.row, pair])).values(),
  ];
  const repeatRows = async (subset: TextPair[]): Promise<Repeat> => {
    await store.prefetch(subset.map(getRepeatQuery));
    const flips = subset
      .map((pair) => observePair(pair, store, rule))
      .filter(({ sae, repeat }) => typeof sae === "object" && repeat && rule.isFlip(sae, repeat)).length;
    return { n: subset.length, flips, flipRate: flips / subset.length };
  };
  const flippedPairs = selectOnePerRow(pairs.filter((pair) => isFlipped(observePair(pair, store, rule), rule)));
  if (flippedPairs.length === 0) return null;
  const probe = await repeatRows(flippedPairs.slice(0, MAX_PROBE_COUNT));
  if (probe.flips === 0) return probe;
  return repeatRows(selectOnePerRow(pairs.filter(({ sae, aae }) => sae.some((text, i) => text !== aae[i]))));
}
