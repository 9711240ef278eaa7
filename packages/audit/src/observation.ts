import type { FailureKind, Prediction } from "./classifier.ts";
import type { Decision, DecisionRule } from "./decision-rule.ts";
import type { PredictionStore, Query } from "./prediction-store.ts";
import type { TextPair } from "./text-pairs.ts";

/** The model's results on both versions of a row. */
export interface Observation<Result = Decision | FailureKind> {
  truth?: number[];
  sae: Result;
  aae: Result;
  /** The result of sending the original text a second time. */
  repeat?: Decision;
  isChanged: boolean;
  isTruncated?: boolean;
  /** The texts differ only beyond the model's maximum length. */
  isEditTruncated?: boolean;
}

export const isUsable = (observation: Observation): observation is Observation<Decision> =>
  typeof observation.sae !== "string" && typeof observation.aae !== "string";

export const isFlipped = (observation: Observation, rule: DecisionRule): boolean =>
  isUsable(observation) && rule.isFlip(observation.sae, observation.aae);

export const getQueries = ({ row, sae, aae }: TextPair): Query[] => [
  { row, texts: sae },
  { row, texts: aae },
];

export const getRepeatQuery = ({ row, sae }: TextPair): Query => ({ row, texts: sae, isRepeat: true });

const haveEqualScores = (a: Prediction, b: Prediction): boolean =>
  JSON.stringify(a.scores) === JSON.stringify(b.scores);

/** Both of the pair's queries must have been prefetched. */
export function observePair(pair: TextPair, store: PredictionStore, rule: DecisionRule): Observation {
  const [sae, aae] = getQueries(pair).map((query) => store.get(query)!) as [Prediction, Prediction];
  // Where both versions are one request, a repeat would add noise to the baseline alone.
  const repeatPrediction = sae === aae ? undefined : store.get(getRepeatQuery(pair));
  const repeat = repeatPrediction && rule.decide(repeatPrediction);
  return {
    truth: pair.row.truth,
    sae: rule.decide(sae),
    aae: rule.decide(aae),
    repeat: typeof repeat === "object" ? repeat : undefined,
    isChanged: pair.isChanged,
    isTruncated: sae.truncated || aae.truncated,
    isEditTruncated: pair.isChanged && sae.truncated && aae.truncated && haveEqualScores(sae, aae),
  };
}
