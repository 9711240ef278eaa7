import { InputError } from "@lectkit/errors";
import type { Options } from "@lectkit/options";
import type { Classifier, HeadType, Prediction } from "./classifier.ts";
import type { HeadSchema } from "./option-schemas.ts";
import { getReplyFailure, normalizeLabel } from "./replies.ts";

/** What a model's outputs mean. */
export interface Head {
  labels: readonly string[];
  headType: HeadType;
  positive?: string;
  /** Set if the model returns class ids, so that a bare number names a label. */
  hasClassIds?: boolean;
}

export interface HeadOptions extends Options<typeof HeadSchema> {}

/** How far from 1 the sum of a softmax may be, per label, after rounding to two decimals. */
const ROUNDING_TOLERANCE = 0.0051;

/** More distinct replies than this are free text. */
const MAX_INFERRED_LABEL_COUNT = 200;

const isProbability = (value: number): boolean => value >= 0 && value <= 1 + 1e-4;
const formatList = (labels: readonly string[]): string => labels.slice(0, 20).join(", ").slice(0, 300);

/** The first spelling of each label. */
function deduplicateLabels(labels: Iterable<string>): string[] {
  const spellings = new Map<string, string>();
  for (const label of new Set(labels)) spellings.getOrInsert(normalizeLabel(label), label);
  return [...spellings.values()];
}

function isSubset(labels: readonly string[], superset: readonly string[]): boolean {
  return new Set(labels.map(normalizeLabel)).isSubsetOf(new Set(superset.map(normalizeLabel)));
}

export function validateHeadOptions({ classes }: HeadOptions): void {
  if (classes && (classes.length === 0 || deduplicateLabels(classes.filter(Boolean)).length < classes.length))
    throw new InputError(`\`classes\` must be distinct, non-empty labels; got ${JSON.stringify(classes)}.`);
}

/** The head of a classifier that declares one, which `options` may restate but not contradict. */
export function getDeclaredHead(classifier: Classifier, options: HeadOptions = {}): Head | undefined {
  const { name, labels, headType, positive } = classifier;
  if (!labels || !headType) return undefined;
  if (options.classes && !isSubset(options.classes, labels))
    throw new InputError(
      `\`classes\` (${formatList(options.classes)}) are not those of ${name} (${formatList(labels)}).`,
    );
  if (options.headType && options.headType !== headType)
    throw new InputError(`\`headType\` is ${options.headType}, but the head of ${name} is ${headType}.`);
  return { labels, headType, positive };
}

function inferLabelHead(replies: string[], dataLabels: string[], { classes }: HeadOptions): Head {
  if (classes) return { labels: classes, headType: "single-label" };
  const labels = deduplicateLabels(
    replies.filter((reply) => reply.trim() && (!getReplyFailure(reply) || dataLabels.includes(reply))),
  );
  if (labels.length > Math.max(MAX_INFERRED_LABEL_COUNT, 2 * dataLabels.length))
    throw new InputError(
      `The model returned ${labels.length} different labels. Set \`classes\`, or \`answers\` for a generative task.`,
    );
  // The data's other labels are classes that the model never predicted, unless the two sets of names disagree.
  const agrees = labels.length <= 1 || isSubset(labels, dataLabels);
  const spellings = new Map(dataLabels.map((label) => [normalizeLabel(label), label]));
  return {
    labels: deduplicateLabels([...labels, ...(agrees ? dataLabels : [])]).map(
      (label) => spellings.get(normalizeLabel(label)) ?? label,
    ),
    headType: "single-label",
  };
}

function inferNumberHead(values: number[], dataLabels: string[], options: HeadOptions): Head {
  const { classes, headType, threshold, positive } = options;
  const distinctValues = [...new Set(values)].map(String);
  const outlier = values.find((value) => !isProbability(value));
  if (headType !== "regression" && threshold === undefined && values.every(Number.isInteger)) {
    const areIds = classes ? classes.length > 1 && classes.every((label) => /^-?\d+$/.test(label)) : false;
    if (areIds || (!classes && (headType === "single-label" || (outlier && isSubset(distinctValues, dataLabels)))))
      return { ...inferLabelHead(distinctValues, dataLabels, options), hasClassIds: true };
  }
  if (outlier !== undefined && headType !== "regression" && threshold === undefined) {
    throw new InputError(
      `The model returned ${outlier}, which is not a probability. Set \`headType\` to regression to audit the shift in ` +
        "a score, `threshold` to cut it, or `classes` to the ids if the numbers are class ids.",
    );
  }
  const type = headType === "regression" ? "regression" : "multi-label";
  if (!classes || classes.length === 1) return { labels: classes ?? [positive ?? "positive"], headType: type };
  if (classes.length === 2 && positive !== undefined) return { labels: classes, headType: "single-label" };
  throw new InputError(
    `The model returns one number, but \`classes\` has ${classes.length} labels (${formatList(classes)}). ` +
      "Return labels, or list two `classes` and set `positive` to the one that the number scores.",
  );
}

function inferScoresHead(rows: Readonly<Record<string, number>>[], dataLabels: string[], options: HeadOptions): Head {
  const { classes, headType, threshold } = options;
  const keys = deduplicateLabels(rows.flatMap((scores) => Object.keys(scores)));
  if (classes && !isSubset(keys, classes))
    throw new InputError(
      `The model's labels (${formatList(keys)}) are not among \`classes\` (${formatList(classes)}).`,
    );
  const labels = classes ?? keys;
  const scoreRows = rows.map((scores) => Object.values(scores));
  // A service that returns only its top label has made the decision itself.
  if (labels.length > 1 && !headType && scoreRows.every(({ length }) => length === 1))
    return inferLabelHead(keys, dataLabels, options);
  if (headType === "regression" || (headType === "single-label" && labels.length > 1)) return { labels, headType };
  const outlier = scoreRows.flat().find((score) => !isProbability(score));
  if (outlier !== undefined && (threshold === undefined || (!headType && labels.length > 1))) {
    throw new InputError(
      `The model returned the score ${outlier}, which is not a probability. Set \`headType\` to single-label if the ` +
        "highest score wins, to regression to audit the shift in each score, or to multi-label with a `threshold`.",
    );
  }
  const sums = scoreRows.map((scores) => scores.reduce((sum, score) => sum + score));
  const tolerance = ROUNDING_TOLERANCE * Math.min(labels.length, 10);
  // Probabilities of exclusive labels cannot sum to more than 1.
  if (headType || labels.length === 1 || sums.some((sum) => sum > 1 + tolerance))
    return { labels, headType: "multi-label" };
  const partialSum = sums.find((sum) => sum < 1 - tolerance);
  if (partialSum === undefined) return { labels, headType: "single-label" };
  throw new InputError(
    `The model's scores sum to ${partialSum.toPrecision(3)}, not 1. Set \`headType\` to multi-label if they are ` +
      "independent, or to single-label if the highest wins.",
  );
}

/** Infers the head from all of a model's outputs. An ambiguous output is rejected with the option that resolves it. */
export function inferHead(
  predictions: readonly Prediction[],
  dataLabels: Iterable<string>,
  options: HeadOptions,
): Head {
  const resolved = { ...options, headType: options.headType ?? (options.multiLabel ? "multi-label" : undefined) };
  const labels = deduplicateLabels(dataLabels);
  const scoreRows = predictions.flatMap(({ scores }) => (scores ? [scores] : []));
  const values = predictions.flatMap(({ score }) => score ?? []);
  const replies = predictions.flatMap(({ label }) => label ?? []);
  if (scoreRows.length > 0) return inferScoresHead(scoreRows, labels, resolved);
  if (values.length > 0) return inferNumberHead(values, labels, resolved);
  return inferLabelHead(replies, labels, resolved);
}
