import { accuracyOf, type Change, type Interval, mcnemar, pairedChange } from "@lectkit/report";
import { computeMeanShift, type MeanShift } from "@lectkit/report/internal";
import { FAILURE_KINDS, type FailureKind } from "./classifier.ts";
import { areEqual, type Decision, type DecisionRule } from "./decision-rule.ts";
import { isUsable, type Observation } from "./observation.ts";

/**
 * Without labels, the prediction on SAE is the reference, and a repeat of that text is the baseline. A rate is null
 * where it has no rows.
 */
export interface ClassChange {
  label: string;
  truePositiveRate: Change | null;
  falsePositiveRate: Change | null;
}

/** The mean change in one output of a regression head, in its own units. */
export interface ScoreShift extends MeanShift {
  label: string;
  /** The limit is a fraction of this: 1 for scores in [0, 1], and otherwise their observed range. */
  range: number;
}

export interface Failures extends Record<"sae" | "aae", Record<FailureKind, number>> {
  /** Rows that are left out because either version failed. */
  rowCount: number;
  /** The fraction of all rows that get no usable prediction. */
  rate: Change;
}

/** Accuracies, and what follows from them, are null without labels. */
export interface Comparison {
  /** Rows with a usable prediction on both versions. */
  n: number;
  /** Those whose AAE text differs from their SAE text. */
  changed: number;
  /** Changed rows whose edits all lie beyond the model's maximum length. */
  truncatedEditCount: number;
  sae: number | null;
  aae: number | null;
  /** `sae - aae`, with a paired score interval at 95%. */
  gap: number | null;
  interval: Interval | null;
  /** Rows that are correct on SAE alone, and on AAE alone, and the exact test's p-value. */
  mcnemar: { lost: number; won: number; p: number } | null;
  /** Rows whose prediction differs, as a count and as a fraction of `n`, with Wilson's interval. */
  flips: number;
  flipRate: number;
  flipInterval: Interval;
  /** The fraction of rows that match their label or, without labels, the prediction on SAE. */
  agreement: Change | null;
  classes: ClassChange[];
  /** For a regression head. */
  shifts?: ScoreShift[];
  /** Null if every prediction is usable. */
  failures: Failures | null;
}

function countFailures(observations: readonly Observation[], usableCount: number): Failures | null {
  if (usableCount === observations.length) return null;
  const countByKind = (side: "sae" | "aae") =>
    Object.fromEntries(
      FAILURE_KINDS.map((kind) => [kind, observations.filter((observation) => observation[side] === kind).length]),
    ) as Record<FailureKind, number>;
  const markFailures = (side: "sae" | "aae") =>
    observations.map((observation) => typeof observation[side] === "string");
  return {
    rowCount: observations.length - usableCount,
    sae: countByKind("sae"),
    aae: countByKind("aae"),
    rate: pairedChange(markFailures("sae"), markFailures("aae"))!,
  };
}

function summarizeAccuracy(accuracy: Change | null): Pick<Comparison, "sae" | "aae" | "gap" | "interval" | "mcnemar"> {
  if (!accuracy) return { sae: null, aae: null, gap: null, interval: null, mcnemar: null };
  const { sae, aae, change, interval, decreaseCount: lost, increaseCount: won } = accuracy;
  return {
    sae,
    aae,
    gap: -change || 0,
    interval: [-interval[1], -interval[0]],
    mcnemar: { lost, won, p: mcnemar(lost, won) },
  };
}

export function compareObservations(observations: readonly Observation[], rule: DecisionRule): Comparison {
  const usable = observations.filter(isUsable);
  const flipped = usable.map(({ sae, aae }) => rule.isFlip(sae, aae));
  const { accuracy: flipRate, interval: flipInterval } =
    usable.length > 0 ? accuracyOf(flipped) : { accuracy: 0, interval: [0, 1] as Interval };
  const rows = usable.map(({ truth, sae, aae, repeat }) => ({
    reference: truth ?? sae.classIndices,
    baseline: (truth ? sae : (repeat ?? sae)).classIndices,
    rewrite: aae.classIndices,
  }));
  const computeRate = (classIndex: number, isMember: boolean): Change | null => {
    const subset = rows.filter(({ reference }) => reference.includes(classIndex) === isMember);
    return pairedChange(
      subset.map(({ baseline }) => baseline.includes(classIndex)),
      subset.map(({ rewrite }) => rewrite.includes(classIndex)),
    );
  };
  const agreement = pairedChange(
    rows.map(({ reference, baseline }) => areEqual(reference, baseline)),
    rows.map(({ reference, rewrite }) => areEqual(reference, rewrite)),
  );
  const computeShift = (label: string, index: number, range: number): ScoreShift => {
    const getDifference = ({ sae, aae }: Observation<Decision>): number => aae.scores[index]! - sae.scores[index]!;
    return { label, range, ...computeMeanShift(usable.map(getDifference), range) };
  };
  const { regression } = rule;
  return {
    n: usable.length,
    changed: usable.filter(({ isChanged }) => isChanged).length,
    truncatedEditCount: usable.filter(({ isEditTruncated }) => isEditTruncated).length,
    ...summarizeAccuracy(usable[0]?.truth ? agreement : null),
    flips: flipped.filter(Boolean).length,
    flipRate,
    flipInterval,
    agreement: rule.kind === "score" ? null : agreement,
    classes: rule.classes.map((label, index) => ({
      label,
      truePositiveRate: computeRate(index, true),
      falsePositiveRate: computeRate(index, false),
    })),
    ...(regression &&
      usable.length > 0 && { shifts: regression.labels.map((label, i) => computeShift(label, i, regression.range)) }),
    failures: countFailures(observations, usable.length),
  };
}
