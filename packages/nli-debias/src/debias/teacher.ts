import type { DecisionRule } from "@lectkit/audit/internal";
import type { Predictor, Sequence } from "@lectkit/encoder";
import { openLayerFeaturePredictor } from "@lectkit/encoder/internal";
import type { RunContext } from "../run-context.ts";
import { predictRows, type TokenizedPair } from "./inference.ts";
import type { Logits } from "./logits.ts";
import { fitSmoother, getLayerWeight, MIN_SMOOTHING_PAIR_COUNT, type Observation, type Smoother } from "./smoothing.ts";

/** What the initial model says about the pairs. */
export interface TeacherOutputs {
  /** Its logits on each pair's original, and on some counterparts. */
  logits: Map<Sequence, Logits>;
  /** The smoothed logits of each original of `smoothedPairs`, if there were enough to fit a smoother. */
  smoothedLogits: Map<Sequence, Logits>;
  probeWeights: Smoother["probeWeights"];
}

/** The smoother is fitted on at most this many pairs, and this many other texts. */
const MAX_FITTING_ROW_COUNT = 2000;
/** The remaining pairs are observed in chunks of this many, as features take far more memory than logits. */
const CHUNK_SIZE = 4096;

const listDistinctPairs = (pairs: readonly TokenizedPair[]): TokenizedPair[] => [
  ...new Map(pairs.map((pair) => [pair.original, pair])).values(),
];

/** A human-written counterpart says something that the original does not. A generated one is not worth a forward pass. */
const listObservedSides = ({ source, original, counterpart }: TokenizedPair): Sequence[] =>
  source === "pairs" ? [original, counterpart] : [original];

async function observePairs(
  context: RunContext,
  predictor: Predictor,
  rule: DecisionRule,
  plainPairs: readonly TokenizedPair[],
  smoothedPairs: readonly TokenizedPair[],
): Promise<TeacherOutputs> {
  const { config } = context.model;
  const outputs: TeacherOutputs = { logits: new Map(), smoothedLogits: new Map(), probeWeights: [] };
  async function observeSequences(sequences: Sequence[]): Promise<Map<Sequence, Observation>> {
    const rows = await predictRows(context, predictor, sequences);
    return new Map(
      rows.map((row, i) => {
        const logits = [...row.subarray(0, config.labels.length)];
        outputs.logits.set(sequences[i]!, logits);
        return [sequences[i]!, { logits, features: row.subarray(config.labels.length) }];
      }),
    );
  }

  const { pairs: humanPairs = [], unlabelled = [] } = Object.groupBy(smoothedPairs, ({ source }) => source);
  const [humanSample, unlabelledSample] = [humanPairs, unlabelled].map((pairs) =>
    pairs.slice(0, MAX_FITTING_ROW_COUNT),
  );
  const hasHumanPairs = humanPairs.length >= MIN_SMOOTHING_PAIR_COUNT;
  const fittingPairs = hasHumanPairs ? humanSample! : [...humanSample!, ...unlabelledSample!];
  const otherPairs = hasHumanPairs ? unlabelledSample! : [];
  if (fittingPairs.length >= MIN_SMOOTHING_PAIR_COUNT) {
    const observations = await observeSequences([
      ...fittingPairs.flatMap(({ original, counterpart }) => [original, counterpart]),
      ...otherPairs.map(({ original }) => original),
    ]);
    const smoother = fitSmoother(
      config,
      rule,
      fittingPairs.map(({ original, counterpart }) => [observations.get(original)!, observations.get(counterpart)!]),
      otherPairs.map(({ original }) => observations.get(original)!),
    );
    const addTargets = (pairs: readonly TokenizedPair[], chunk: Map<Sequence, Observation>): void => {
      for (const pair of pairs) {
        const [original, counterpart] = listObservedSides(pair).map((sequence) => chunk.get(sequence)!);
        outputs.smoothedLogits.set(pair.original, smoother.computeTargets(original!, counterpart));
      }
    };
    outputs.probeWeights = smoother.probeWeights;
    addTargets([...fittingPairs, ...otherPairs], observations);
    const remainingPairs = smoothedPairs.filter(({ original }) => !outputs.smoothedLogits.has(original));
    for (const pairs of splitIntoChunks(remainingPairs))
      addTargets(pairs, await observeSequences(pairs.flatMap(listObservedSides)));
  }
  const originals = [...plainPairs, ...smoothedPairs].map(({ original }) => original);
  for (const sequences of splitIntoChunks(originals.filter((sequence) => !outputs.logits.has(sequence))))
    await observeSequences(sequences);
  return outputs;
}

function* splitIntoChunks<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += CHUNK_SIZE) yield items.slice(start, start + CHUNK_SIZE);
}

/** Runs the initial model once on each distinct original. No pair of `smoothedPairs` may be from `data`. */
export async function runTeacher(
  context: RunContext,
  rule: DecisionRule,
  plainPairs: readonly TokenizedPair[],
  smoothedPairs: readonly TokenizedPair[],
): Promise<TeacherOutputs> {
  const predictor = await openLayerFeaturePredictor(context.model, context.backend, getLayerWeight);
  return observePairs(
    context,
    predictor,
    rule,
    listDistinctPairs(plainPairs),
    listDistinctPairs(smoothedPairs),
  ).finally(predictor.close);
}
