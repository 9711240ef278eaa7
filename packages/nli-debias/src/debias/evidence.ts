import { areEqual, type Decision, type DecisionRule, type Observation } from "@lectkit/audit/internal";
import { type Interval, pairedChange } from "@lectkit/report";
import { computeMean, computeMeanShift } from "@lectkit/report/internal";

/** A rate or a mean score on the same rows, before and after training. */
export interface Shift {
  before: number;
  after: number;
  /** `after - before`, with a paired interval at 95%. */
  change: number;
  interval: Interval;
}

/** The fall in the flip rate of one comparison. */
export interface Improvement {
  /** The flip rate before training minus that after it, so that positive is better. */
  flipRate: number;
  /** Tango's paired score interval at 95%, which has nonzero width even if no row changes. */
  interval: Interval;
  outcome: "improved" | "no measurable improvement" | "worse";
}

/** How often a class is predicted or, for a regression without a threshold, an output's mean score. */
export interface ClassRate {
  label: string;
  original: Shift;
  variety: Shift;
  /** Whether the rate on the original text moved measurably towards the variety's former rate. */
  levelledDown: boolean;
}

export interface ComparisonChange {
  improvement: Improvement;
  classRates: ClassRate[];
}

/** The change in quality on the original text. */
export interface OriginalChange extends Shift {
  /** Without labels, `agreement` is with the initial model's predictions. */
  measure: "accuracy" | "squaredError" | "agreement";
  /** Whether quality fell, measurably or not: for `squaredError`, whether the error rose. */
  fell: boolean;
}

type Observations = readonly Observation<Decision>[];

function compareRates(before: readonly boolean[], after: readonly boolean[]): Shift {
  const { sae, aae, change, interval } = pairedChange(before, after)!;
  return { before: sae, after: aae, change, interval };
}

function compareMeans(before: readonly number[], after: readonly number[], minRange = 0): Shift {
  const differences = after.map((value, i) => value - before[i]!);
  const range = differences.reduce((maximum, difference) => Math.max(maximum, Math.abs(difference)), minRange);
  const { shift: change, interval } = computeMeanShift(differences, range);
  return { before: computeMean(before), after: computeMean(after), change, interval };
}

/** 1 if the interval is above 0, -1 if it is below, and otherwise 0. */
const getMeasurableSign = ({ interval: [low, high] }: Shift): number => +(low > 0) - +(high < 0);

/** Compares two models' observations of the same pairs. */
export function compareModels(before: Observations, after: Observations, rule: DecisionRule): ComparisonChange {
  const markFlips = (observations: Observations): boolean[] =>
    observations.map(({ sae, aae }) => rule.isFlip(sae, aae));
  const flipFall = compareRates(markFlips(after), markFlips(before));
  const outcome = (["worse", "no measurable improvement", "improved"] as const)[getMeasurableSign(flipFall) + 1]!;

  const compareSide = (side: "sae" | "aae", index: number): Shift => {
    const select = <Value>(read: (decision: Decision) => Value): [Value[], Value[]] => [
      before.map((observation) => read(observation[side])),
      after.map((observation) => read(observation[side])),
    ];
    return rule.kind === "score"
      ? compareMeans(...select(({ scores }) => scores[index]!), rule.regression!.range)
      : compareRates(...select(({ classIndices }) => classIndices.includes(index)));
  };
  const classRates = (rule.kind === "score" ? rule.regression!.labels : rule.classes).map((label, index) => {
    const [original, variety] = [compareSide("sae", index), compareSide("aae", index)];
    const levelledDown = getMeasurableSign(original) * (variety.before - original.before) > 0;
    return { label, original, variety, levelledDown };
  });
  return { improvement: { flipRate: flipFall.change, interval: flipFall.interval, outcome }, classRates };
}

/** `regressionTargets` are the rows' real-valued labels, if they have any. */
export function compareOriginals(
  before: Observations,
  after: Observations,
  rule: DecisionRule,
  regressionTargets?: readonly (readonly number[])[],
): OriginalChange {
  if (regressionTargets) {
    const computeErrors = (observations: Observations): number[] =>
      observations.map(({ sae }, row) =>
        computeMean(sae.scores.map((score, i) => (score - regressionTargets[row]![i]!) ** 2)),
      );
    const shift = compareMeans(computeErrors(before), computeErrors(after));
    return { measure: "squaredError", ...shift, fell: shift.change > 0 };
  }
  const markCorrect = (observations: Observations): boolean[] =>
    observations.map(({ sae, truth }, i) =>
      truth ? areEqual(sae.classIndices, truth) : !rule.isFlip(before[i]!.sae, sae),
    );
  const shift = compareRates(markCorrect(before), markCorrect(after));
  return { measure: before[0]!.truth ? "accuracy" : "agreement", ...shift, fell: shift.change < 0 };
}

/**
 * Whether the sides were brought together at the original's expense: its quality against labels fell measurably, or a
 * class rate on it moved towards the variety's and labels do not show that to be a gain.
 */
export function isLevelledDown(original: OriginalChange, classRates: readonly ClassRate[]): boolean {
  const qualitySign = { accuracy: 1, squaredError: -1, agreement: 0 }[original.measure] * getMeasurableSign(original);
  return qualitySign < 0 || (qualitySign === 0 && classRates.some(({ levelledDown }) => levelledDown));
}
