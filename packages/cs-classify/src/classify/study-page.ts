import type { TextRow } from "@lectkit/corpus";
import { type Difference, type F1Kind, maskIdentifiers } from "@lectkit/report";
import { figure, within } from "@lectkit/report/format";
import type { Block, Estimate, Line, Page, Quotation } from "@lectkit/report/page";
import { createMasker } from "./shortcuts.ts";
import type { Study, StudyOptions, StudyRun } from "./study.ts";

const MAX_ERROR_COUNT = 5;
const MAX_EXCERPT_LENGTH = 400;

const getRunName = ({ method, route }: StudyRun): string => (route === "none" ? method : `${method}, ${route}`);
const getWinner = ({ runs, best }: Study): StudyRun => runs.find(({ folder }) => folder === best)!;
const getTrainedRuns = ({ runs }: Study): StudyRun[] => runs.filter(({ method }) => method !== "majority");

/** A run keeps its colour in every chart. The majority class, which has no curve, takes the last. */
function getSeries(study: Study, run: StudyRun): Pick<Estimate, "name" | "colorIndex" | "isHighlighted"> {
  const trainedRuns = getTrainedRuns(study);
  const colorIndex = trainedRuns.includes(run) ? trainedRuns.indexOf(run) : trainedRuns.length;
  return { name: getRunName(run), colorIndex, isHighlighted: run === getWinner(study) };
}

/** The threshold or class weights of the model that `classify predict` loads. */
function formatDecision({ splits }: StudyRun): string {
  const { decision } = splits[0]!;
  return "threshold" in decision ? figure(decision.threshold) : Object.values(decision).flat().map(figure).join(", ");
}

function describeMargin({ difference, interval }: Difference): string {
  if (interval[0] > 0) return `${figure(difference)} above`;
  return interval[1] < 0 ? `${figure(-difference)} below` : "not clearly different from";
}

function describeFinding(study: Study): string {
  const { runs, metric, shortcuts, masked } = study;
  const winner = getWinner(study);
  const runnerUp = runs.filter((run) => run !== winner).reduce((a, b) => (b.validation > a.validation ? b : a));
  const margins = [`${describeMargin(runnerUp.winnerMargin[metric]!)} the runner-up (${getRunName(runnerUp)})`];
  if (![winner, runnerUp].some(({ method }) => method === "linear"))
    margins.push(`${describeMargin(winner.againstLinear[metric]!)} a linear model`);
  const [shortcut] = masked.length === 0 ? shortcuts : [];
  return (
    `The winner on validation is ${getRunName(winner)}. ` +
    `Its ${metric} F1 on the test rows is ${figure(winner.test.f1[metric]!)}, ${margins.join(" and ")}.` +
    (shortcut ? ` But a few words alone reach an F1 of ${figure(shortcut.f1)} on ${shortcut.label}.` : "")
  );
}

function createMethodBlocks(study: Study): Block[] {
  const { runs, metric, positive } = study;
  const winner = getWinner(study);
  const f1Kinds = Object.keys(winner.test.f1) as F1Kind[];
  const getRowName = (run: StudyRun): string => getRunName(run) + (run === winner ? " (winner)" : "");
  const createDifferenceChart = (axis: string, subset: StudyRun[], field: "winnerMargin" | "againstLinear"): Block => ({
    kind: "estimates",
    axis,
    rows: subset.map((run) => ({
      ...getSeries(study, run),
      value: run[field][metric]!.difference,
      interval: run[field][metric]!.interval,
    })),
  });
  const decisionText =
    positive === undefined
      ? `multiplies the probabilities of ${study.labels.join(", ")} by ${formatDecision(winner)}`
      : `predicts ${positive} from a probability of ${formatDecision(winner)}`;
  return [
    {
      kind: "text",
      text: `On ${winner.test.n} test rows, with 95% intervals. The winner (▶) ${decisionText}. Class weights and thresholds were chosen on validation rows alone.`,
    },
    {
      kind: "estimates",
      axis: `${metric} F1`,
      fromZero: false,
      rows: runs.map((run) => ({
        ...getSeries(study, run),
        value: run.test.f1[metric]!,
        interval: run.test.intervals.f1[metric]!,
      })),
    },
    {
      kind: "table",
      heads: ["method", ...f1Kinds.map((kind) => `${kind} F1`)],
      rows: runs.map((run) => [
        getRowName(run),
        ...f1Kinds.map((kind) => within(run.test.f1[kind]!, run.test.intervals.f1[kind]!)),
      ]),
    },
    {
      kind: "table",
      heads: [
        "method",
        "validation",
        "accuracy",
        "precision",
        "recall",
        positive === undefined ? "class weights" : "threshold",
        "posts/s",
      ],
      rows: runs.map((run) => [
        getRowName(run),
        ...[run.validation, run.test.accuracy, run.test.precision, run.test.recall].map(figure),
        formatDecision(run),
        run.postsPerSecond.toFixed(0),
      ]),
    },
    createDifferenceChart(
      `the winner's lead in ${metric} F1`,
      getTrainedRuns(study).filter((run) => run !== winner),
      "winnerMargin",
    ),
    createDifferenceChart(
      `${metric} F1 minus the linear model's`,
      winner.method === "linear" ? [] : getTrainedRuns(study).filter(({ method }) => method !== "linear"),
      "againstLinear",
    ),
  ];
}

function createShortcutBlocks({ shortcuts, masked }: Study): Block[] {
  if (shortcuts.length === 0) return [{ kind: "text", text: "No small set of words leaks the label." }];
  const consequence =
    masked.length > 0
      ? "They were deleted for these runs."
      : "A model may have learnt them and not the task: repeat the study with shortcuts masked.";
  return [
    { kind: "text", text: `These words leak the label. ${consequence}` },
    {
      kind: "table",
      heads: ["label", "F1", "if a post has"],
      rows: shortcuts.map(({ label, f1, cue }) => [label, figure(f1), cue]),
    },
  ];
}

function createLines(study: Study, getLine: (run: StudyRun) => Pick<Line, "points" | "marker">): Line[] {
  return getTrainedRuns(study)
    .map((run) => ({ ...getSeries(study, run), ...getLine(run) }))
    .filter(({ points }) => points.length > 0);
}

function createPrecisionRecallBlocks(study: Study): Block[] {
  const winner = getWinner(study);
  const lines = createLines(study, ({ curve = [], test }) => ({
    points: curve.flatMap(({ precision, recall }): Line["points"] => (precision === null ? [] : [[recall, precision]])),
    marker: [test.recall, test.precision],
  }));
  const rows = [
    ...winner.curve!.filter((_, i) => i % 3 === 1).map((point) => ({ ...point, name: String(point.threshold) })),
    { ...winner.test, threshold: Number(formatDecision(winner)), name: `${formatDecision(winner)} (in use)` },
  ].sort((a, b) => a.threshold - b.threshold);
  const foldNote =
    winner.splits.length > 1
      ? " Each fold has its own; the table names that of the first, which is the saved model."
      : "";
  return [
    { kind: "text", text: `A circle marks each method's threshold in use.${foldNote}` },
    { kind: "lines", x: "recall", y: "precision", lines },
    {
      kind: "table",
      heads: [`threshold of ${getRunName(winner)}`, "precision", "recall"],
      rows: rows.map(({ name, precision, recall }) => [
        name,
        precision === null ? "" : figure(precision),
        figure(recall),
      ]),
    },
  ];
}

/** The winner's first errors, with any shortcut's words highlighted. */
function createErrorQuotations(
  { shortcuts }: Study,
  rows: readonly TextRow[],
  predictions: readonly string[],
): Quotation[] {
  const removeCues = createMasker(shortcuts.flatMap(({ words }) => words));
  const errors = rows
    .map((row, i) => ({ ...row, prediction: predictions[i]! }))
    .filter(({ label, prediction }) => label !== prediction);
  return errors.slice(0, MAX_ERROR_COUNT).map(({ line, texts, label, prediction }) => {
    const tokens = maskIdentifiers(texts[0]!).slice(0, MAX_EXCERPT_LENGTH).split(/(\s+)/);
    const segments = tokens.map((text) => ({
      text,
      ...(text.trim() !== removeCues(text).trim() && { note: "shortcut" }),
    }));
    return { caption: `Line ${line}: ${label}, predicted as ${prediction}`, lines: [{ name: "Post", segments }] };
  });
}

function collectSettings(study: Study, { labels, test, folds, limit, columns, label, labelMap }: StudyOptions): object {
  const { data, seed, metric, positive } = study;
  const runSettings = getTrainedRuns(study).map((run) => {
    const { settings, conversion, precision } = run.splits[0]!;
    return [getRunName(run), { ...settings, ...conversion, precision }];
  });
  return {
    data,
    labels,
    test,
    folds,
    limit,
    columns,
    label,
    labelMap,
    seed,
    metric,
    positive,
    ...Object.fromEntries(runSettings),
  };
}

/** `predictions` are the winner's for `rows`. */
export function createStudyPage(
  study: Study,
  rows: readonly TextRow[],
  predictions: readonly string[],
  options: StudyOptions,
): Page {
  const losses = createLines(study, ({ splits }) => ({
    points: splits[0]!.curve?.map(({ step, loss }, _, curve) => [(100 * step) / curve.at(-1)!.step, loss]) ?? [],
  }));
  const confusions = getTrainedRuns(study).map(
    (run): Block => ({ kind: "confusion", title: getRunName(run), labels: study.labels, counts: run.test.confusion }),
  );
  return {
    title: `Classifiers of ${study.data}`,
    finding: describeFinding(study),
    sections: [
      { heading: "The methods", blocks: createMethodBlocks(study) },
      { heading: "Shortcuts", blocks: createShortcutBlocks(study) },
      study.positive !== undefined && {
        heading: `Precision against recall, for ${study.positive}`,
        blocks: createPrecisionRecallBlocks(study),
      },
      losses.length > 0 && {
        heading: "Training",
        blocks: [{ kind: "lines", x: "% of the steps", y: "loss", lines: losses }],
      },
      {
        heading: "Errors",
        blocks: [...confusions, { kind: "quotations", items: createErrorQuotations(study, rows, predictions) }],
      },
      { heading: "To repeat it", blocks: [{ kind: "settings", value: collectSettings(study, options) }] },
    ],
  };
}
