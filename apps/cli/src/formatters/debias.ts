import type { Comparison } from "@lectkit/audit";
import { createComparisonTable, type Table } from "@lectkit/audit/internal";
import type { Debiased, Shift } from "@lectkit/nli-debias";
import { percent, points, within } from "@lectkit/report/format";
import { formatTable, formatVerdict } from "./audit.ts";

const formatNumber = (value: number): string => String(Number(value.toPrecision(3)));

const getComparisonName = ({ before }: Debiased, index: number): string => before.varieties[index]!.name;

function describeImprovement(result: Debiased): string {
  const { before, after, improvement } = result;
  const heading = {
    improved: "Improved",
    "no measurable improvement": "There is no measurable improvement",
    worse: "Worse",
  }[improvement.outcome];
  return (
    `${heading}: flips (${getComparisonName(result, 0)}) went from ${percent(before.flipRate)} to ${percent(after.flipRate)}, ` +
    `a fall of ${within(improvement.flipRate, improvement.interval, points)} points.`
  );
}

function describeOriginal({ original }: Debiased): string {
  const { measure, before, after, change, interval, fell } = original;
  if (measure === "squaredError")
    return `The mean squared error on the original text changed by ${within(change, interval, formatNumber)}.`;
  if (measure === "agreement")
    return `On the original text, ${percent(-change || 0)} of predictions differ from the old model's. Without labels, that may be loss or gain.`;
  return (
    `Accuracy on the original text ${fell ? "fell" : "did not fall"}: from ${percent(before)} to ${percent(after)}, ` +
    `a change of ${within(change, interval, points)} points.`
  );
}

function describeLevellingDown({ levelledDown, comparisons }: Debiased): string | undefined {
  if (!levelledDown) return undefined;
  const labels = new Set(
    comparisons.flatMap(({ classRates }) => classRates.flatMap((rate) => (rate.levelledDown ? rate.label : []))),
  );
  return labels.size > 0
    ? `Levelling down: on the original text, ${[...labels].join(", ")} moved towards how the variety was treated. That helps no one who writes it.`
    : "Levelling down: the model is measurably worse on the original text.";
}

function describeTraining(result: Debiased): string {
  const { method, rows, pairCount, unlabelledCount, bestEpoch, settings, after } = result;
  const sources = [
    `${rows} rows`,
    pairCount > 0 && `${pairCount} human-written pairs`,
    unlabelledCount > 0 && `${unlabelledCount} unlabelled texts`,
  ].filter((source) => source !== false);
  const selection =
    bestEpoch === 0
      ? "No epoch scored better than the model on validation data, so its weights are unchanged."
      : `Kept epoch ${bestEpoch}, at learning rate ${settings.lr.toExponential()}.`;
  return `Trained with ${method} on ${new Intl.ListFormat("en").format(sources)}, and audited on ${after.n} others.\n${selection}`;
}

const createImprovementTable = (result: Debiased): Table => ({
  heads: ["comparison", "fall in flips (95%)", "outcome"],
  rows: result.comparisons.map(({ improvement: { flipRate, interval, outcome } }, i) => [
    getComparisonName(result, i),
    within(flipRate, interval, points),
    outcome,
  ]),
});

/** The lead comparison's class rates or, for a regression without a threshold, its mean scores. */
function createClassRateTable({ classRates, before }: Debiased): Table {
  const isScore = before.classes.length === 0;
  const [formatValue, formatChange] = isScore ? [formatNumber, formatNumber] : [percent, points];
  const formatShift = ({ before, after, change, interval }: Shift): string[] => [
    `${formatValue(before)} → ${formatValue(after)}`,
    within(change, interval, formatChange),
  ];
  return {
    heads: [isScore ? "mean score" : "predicted", "original", "change (95%)", before.lead, "change (95%)"],
    rows: classRates.map(({ label, original, variety }) => [label, ...formatShift(original), ...formatShift(variety)]),
  };
}

export function describeDebiasing(result: Debiased, outputDirectory: string): string {
  const { before, after } = result;
  const comparisons = before.varieties.flatMap((comparison, i): [string, Comparison][] => [
    [`${getComparisonName(result, i)}, before`, comparison],
    [`${getComparisonName(result, i)}, after`, after.varieties[i]!],
  ]);
  return [
    [describeImprovement(result), describeOriginal(result), describeLevellingDown(result)].filter(Boolean).join("\n"),
    describeTraining(result),
    formatTable(createComparisonTable("comparison", comparisons)),
    formatTable(createImprovementTable(result)),
    formatTable(createClassRateTable(result)),
    `Before: ${formatVerdict(before)}\nAfter: ${formatVerdict(after)}`,
    `The model and both reports are in ${outputDirectory}.`,
  ].join("\n\n");
}
