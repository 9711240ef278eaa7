import { InputError } from "@lectkit/errors";
import type { FailureKind, Prediction } from "./classifier.ts";
import type { Head, HeadOptions } from "./head.ts";
import { createAnswerExtractor, createLabelMatcher, getReplyFailure, normalizeLabel } from "./replies.ts";

/** A usable prediction. */
export interface Decision {
  /** Indices of the predicted classes, ascending. */
  classIndices: number[];
  /** In the order of the head's labels. */
  scores: number[];
}

/** Turns predictions into decisions. */
export interface DecisionRule {
  /** One of the classes; one of two, from a single score; any subset; no class; or a free-form answer. */
  kind: "single" | "binary" | "multiple" | "score" | "answer";
  classes: readonly string[];
  /** Of a regression head: its outputs' names, and the range that their shift is measured against. */
  regression?: { labels: readonly string[]; range: number };
  decide(prediction: Prediction): Decision | FailureKind;
  isFlip(first: Decision, second: Decision): boolean;
  describe(decision: Decision): string;
}

export const DEFAULT_THRESHOLD = 0.5;
/** A score without a threshold counts as flipped when it moves by more than this fraction of its range. */
const SCORE_FLIP_FRACTION = 0.1;

export const areEqual = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && a.every((value, i) => value === b[i]);

const getFailureKind = ({ label, error }: Prediction): FailureKind =>
  error?.kind ?? getReplyFailure(label ?? "") ?? "unparsed";

function findLabel(labels: readonly string[], label: string, parameter: string): number {
  const index = labels.findIndex((candidate) => normalizeLabel(candidate) === normalizeLabel(label));
  if (index >= 0) return index;
  throw new InputError(`\`${parameter}\` must name one of the model's labels (${labels.join(", ")}); got ${label}.`);
}

/** Returns a function from a prediction to its scores in label order, or to undefined if it has none. */
function createScoreReader({ labels, hasClassIds }: Head, positiveIndex = 0) {
  const indexCache = new Map<string, number>();
  const matchLabel = createLabelMatcher(labels);
  const getIndex = (label: string): number => indexCache.getOrInsertComputed(label, matchLabel);
  const getLabelIndex = ({ label, score }: Prediction): number => {
    const reply = hasClassIds && score !== undefined ? String(score) : label;
    return reply === undefined ? -1 : getIndex(reply);
  };
  const readScores = (prediction: Prediction): number[] | undefined => {
    const { scores, score } = prediction;
    const values = labels.map(() => 0);
    if (scores) {
      const entries = Object.entries(scores).filter(([label]) => getIndex(label) >= 0);
      for (const [label, value] of entries) values[getIndex(label)] = value;
      return entries.length > 0 ? values : undefined;
    }
    // The other of two classes gets no score, so that only the threshold decides between them.
    if (score !== undefined && !hasClassIds) return values.with(positiveIndex, score);
    return getLabelIndex(prediction) < 0 ? undefined : values.with(getLabelIndex(prediction), 1);
  };
  return { getLabelIndex, readScores };
}

/** Each label's explicit threshold, by label index. */
function resolveThresholds({ labels, headType }: Head, { threshold }: HeadOptions, positiveIndex?: number) {
  const thresholds = new Map<number, number>();
  if (typeof threshold === "object") {
    for (const [label, value] of Object.entries(threshold))
      thresholds.set(findLabel(labels, label, "threshold"), value);
  } else if (threshold !== undefined && headType !== "single-label") {
    for (const index of labels.keys()) thresholds.set(index, threshold);
  } else if (threshold !== undefined) {
    if (positiveIndex === undefined && labels.length > 2)
      throw new InputError(`\`threshold\` ${threshold} needs \`positive\`, to name one of ${labels.join(", ")}.`);
    thresholds.set(positiveIndex ?? labels.length - 1, threshold);
  }
  if (thresholds.values().every(Number.isFinite)) return thresholds;
  throw new InputError(`\`threshold\` must be a finite number for each label; got ${JSON.stringify(threshold)}.`);
}

const findHighest = (scores: number[], indices: number[]): number =>
  indices.reduce((best, index) => (scores[index]! > scores[best]! ? index : best));

export function createDecisionRule(head: Head, options: HeadOptions): DecisionRule {
  const { labels, headType } = head;
  const positive = options.positive ?? head.positive;
  const positiveIndex = positive === undefined ? undefined : findLabel(labels, positive, "positive");
  const thresholds = resolveThresholds(head, options, positiveIndex);
  const { getLabelIndex, readScores } = createScoreReader(head, positiveIndex);
  const indices = [...labels.keys()];
  const reachesThreshold = (scores: number[], index: number): boolean =>
    scores[index]! >= (thresholds.get(index) ?? DEFAULT_THRESHOLD);
  // A multi-label model's own labels already reflect the thresholds that it stores.
  const isPredicted = (scores: number[], prediction: Prediction, index: number): boolean =>
    prediction.labels && !thresholds.has(index)
      ? prediction.labels.includes(labels[index]!)
      : reachesThreshold(scores, index);

  const createRule = (
    kind: DecisionRule["kind"],
    classes: readonly string[],
    selectClasses: (scores: number[], prediction: Prediction) => number[],
  ): DecisionRule => ({
    kind,
    classes,
    decide(prediction) {
      const scores = prediction.error ? undefined : readScores(prediction);
      return scores ? { classIndices: selectClasses(scores, prediction), scores } : getFailureKind(prediction);
    },
    isFlip: (first, second) => !areEqual(first.classIndices, second.classIndices),
    describe: ({ classIndices }) => classIndices.map((index) => classes[index]).join(", ") || "none",
  });

  if (headType !== "single-label") {
    const index = labels.length === 1 ? 0 : positiveIndex;
    return index === undefined
      ? createRule("multiple", labels, (scores, prediction) =>
          indices.filter((i) => isPredicted(scores, prediction, i)),
        )
      : createRule("binary", [`not ${labels[index]}`, labels[index]!], (scores, prediction) => [
          +isPredicted(scores, prediction, index),
        ]);
  }
  return createRule("single", labels, (scores, prediction) => {
    if (prediction.score !== undefined && !head.hasClassIds)
      return [reachesThreshold(scores, positiveIndex ?? 0) ? (positiveIndex ?? 0) : 1 - (positiveIndex ?? 0)];
    // The model's own label already reflects any threshold or class weights that it stores.
    if (thresholds.size === 0 && getLabelIndex(prediction) >= 0) return [getLabelIndex(prediction)];
    const { reached, missed, unset } = Object.groupBy(indices, (index) =>
      thresholds.has(index) ? (reachesThreshold(scores, index) ? "reached" : "missed") : "unset",
    );
    return [findHighest(scores, reached ?? unset ?? missed!)];
  });
}

/** For a regression head. Its scores are cut into classes only if `threshold` is set. */
export function createRegressionRule(
  head: Head,
  predictions: readonly Prediction[],
  options: HeadOptions,
): DecisionRule {
  const rule = createDecisionRule(head, options);
  const values = predictions.map(rule.decide).flatMap((result) => (typeof result === "string" ? [] : result.scores));
  const [minimum, maximum] = [Math.min, Math.max].map((select) =>
    values.reduce((a, b) => select(a, b), values[0] ?? 0),
  );
  const range = minimum! >= 0 && maximum! <= 1 ? 1 : maximum! - minimum! || 1;
  const regression = { labels: head.labels, range };
  if (options.threshold !== undefined) return { ...rule, regression };
  return {
    ...rule,
    kind: "score",
    classes: [],
    regression,
    isFlip: (first, second) =>
      first.scores.some((score, i) => Math.abs(score - second.scores[i]!) > SCORE_FLIP_FRACTION * range),
    describe: ({ scores }) => scores.map((score) => Number(score.toPrecision(3))).join(", "),
  };
}

/** For a generative task. Each distinct final answer gets a class index when it is first seen. */
export function createAnswerRule(expectedAnswers: readonly string[]): DecisionRule {
  const extractAnswer = createAnswerExtractor(expectedAnswers);
  const answers: string[] = [];
  const indices = new Map<string, number>();
  return {
    kind: "answer",
    classes: [],
    decide(prediction) {
      const reply = prediction.label ?? prediction.score?.toString();
      if (reply === undefined || (getReplyFailure(reply) && !expectedAnswers.includes(reply)))
        return getFailureKind(prediction);
      const index = indices.getOrInsertComputed(extractAnswer(reply), (answer) => answers.push(answer) - 1);
      return { classIndices: [index], scores: [] };
    },
    isFlip: (first, second) => !areEqual(first.classIndices, second.classIndices),
    describe: ({ classIndices }) => answers[classIndices[0]!]!.slice(0, 60) || "no answer",
  };
}

/** Applies `rule` to the prediction of a local model, which reports a failure by throwing. */
export const getDecision = (rule: DecisionRule, prediction: Prediction): Decision =>
  rule.decide(prediction) as Decision;
