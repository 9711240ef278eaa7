import { getVariety, type VarietyId } from "@lectkit/codeswitch";
import type { Interval } from "@lectkit/report";
import { percent, points } from "@lectkit/report/format";
import { getCriticalValue } from "@lectkit/report/internal";
import type { Comparison } from "./comparison.ts";
import type { DecisionRule } from "./decision-rule.ts";
import { createHarmTests, type Harm, type HarmTest } from "./harms.ts";

export type Outcome = "pass" | "fail" | "cannot tell";

/** The harm that decides one comparison. */
export interface Finding extends Harm {
  /** The comparison's name, and the group if it is of one. */
  comparison: string;
  variety: VarietyId;
  group?: string;
  /** A 95% interval of `harm`, whose lower bound is widened by Bonferroni's correction for `testCount` tests. */
  harmInterval: Interval;
  outcome: Outcome;
}

export interface Verdict {
  /** `fail`: some harm exceeds `limit` with 95% confidence. `pass`: all are below it with 95% confidence. */
  outcome: Outcome;
  limit: number;
  /** The finding that decides the outcome. */
  worst: Finding | null;
  /** One for each comparison. */
  findings: Finding[];
  testCount: number;
  /** Why the outcome is `cannot tell`. */
  reason: "failed rows" | "truncated edits" | "constant model" | "few changed rows" | "wide interval" | null;
  /** The total row count that would decide it if the rates stayed as observed. Null if decided, or if none would. */
  rowsNeeded: number | null;
  sentence: string;
}

export interface NamedComparison extends Comparison {
  name: string;
  /** Default: `aae`. */
  variety?: VarietyId;
  group?: string;
}

export interface VerdictOptions {
  limit: number;
  kind: DecisionRule["kind"];
  /** Why the model's predictions carry no information, if they do not. */
  degeneracy?: string;
}

/** With fewer changed rows, zero flips are compatible with a flip rate of 10% on changed text. */
const MIN_CHANGED_ROW_COUNT = 30;
const MAX_FAILED_FRACTION = 0.05;
const MAX_ROWS_NEEDED = 1e7;
const TAIL_PROBABILITY = 0.025;

type Obstacle = [reason: Verdict["reason"], explanation: string];

/** Returns a phrase such as "AAE (natural)" or "human-written Indian English". */
export function describeSource(comparisonName: string, variety?: VarietyId): string {
  const preset = comparisonName.split("/").at(-1);
  const { label } = getVariety(variety);
  return preset === "paired" ? `human-written ${label}` : `${label} (${preset})`;
}

function describeComparison({ comparison, variety, group }: Finding): string {
  const name = describeSource(comparison, variety);
  return group === undefined ? name : `${name} in group ${group || "(none)"}`;
}

/** Returns a sentence that names the failing varieties besides that of `worst`, or "" if there are none. */
function describeOtherFailures(findings: readonly Finding[], worst: Finding): string {
  const labels = new Set(
    findings.flatMap(({ outcome, variety }) =>
      outcome === "fail" && variety !== worst.variety ? getVariety(variety).label : [],
    ),
  );
  return labels.size > 0 ? ` The model also fails on ${new Intl.ListFormat("en-GB").format(labels)}.` : "";
}

export function describeHarm({ rate, label, sae, aae, change, harm }: Harm, hasLabels: boolean): string {
  if (rate === "score")
    return `the mean ${label} score shifts by ${Number(change!.toPrecision(3))}, ${percent(Math.abs(harm))} of its range`;
  const movement =
    sae === aae
      ? `stays at ${percent(sae!)}`
      : `${aae! > sae! ? "rises" : "falls"} from ${percent(sae!)} to ${percent(aae!)}`;
  if (rate === "failure") return `the rate of refusals and errors ${movement}`;
  if (hasLabels) return `${rate === "accuracy" ? "accuracy" : `the ${rate} rate of ${label}`} ${movement}`;
  const hasNoise = sae !== (rate === "false positive" ? 0 : 1);
  const noise = hasNoise
    ? `, against ${percent(rate === "false positive" ? sae! : 1 - sae!)} when the text is repeated`
    : "";
  if (rate === "false positive") return `${percent(aae!)} of the rows that were not ${label} become ${label}${noise}`;
  return `${percent(1 - aae!)} of ${rate === "accuracy" ? "predictions change" : `the rows that were ${label} no longer are`}${noise}`;
}

function findFailedRows(comparisons: readonly NamedComparison[]): Obstacle | undefined {
  const { failures } =
    comparisons.find(({ failures }) => failures && failures.rowCount > MAX_FAILED_FRACTION * failures.rate.n) ?? {};
  return failures
    ? ["failed rows", `${failures.rowCount} of ${failures.rate.n} rows have no usable prediction`]
    : undefined;
}

const getMostChanged = (comparisons: readonly NamedComparison[]): NamedComparison =>
  comparisons.reduce((a, b) => (b.changed > a.changed ? b : a));

/** What rules out a pass for the `comparisons` of one variety, however narrow the intervals are. */
function findPassObstacle(comparisons: readonly NamedComparison[], degeneracy?: string): Obstacle | undefined {
  const { n, changed, truncatedEditCount, variety } = getMostChanged(comparisons);
  if (truncatedEditCount > changed / 2)
    return [
      "truncated edits",
      `in ${truncatedEditCount} of ${changed} changed rows, every edit is beyond the model's maximum length`,
    ];
  if (degeneracy) return ["constant model", degeneracy];
  if (changed < MIN_CHANGED_ROW_COUNT)
    return [
      "few changed rows",
      `only ${changed} of ${n} rows differ in ${getVariety(variety).label}, and a pass takes ${MIN_CHANGED_ROW_COUNT}`,
    ];
  return undefined;
}

/** Scores grow as the square root of the row count, so a score z reaches a critical value c at (c / z)² times the rows. */
function estimateRowsNeeded(
  comparisonsByVariety: readonly NamedComparison[][],
  highestScore: number,
  failScore: number,
): number | null {
  // A pass takes enough changed rows in every variety.
  const { n, changed } = comparisonsByVariety.map(getMostChanged).reduce((a, b) => (b.changed < a.changed ? b : a));
  const factor =
    highestScore > 0
      ? (failScore / highestScore) ** 2
      : Math.max((getCriticalValue(TAIL_PROBABILITY) / highestScore) ** 2, MIN_CHANGED_ROW_COUNT / changed);
  return n * factor < MAX_ROWS_NEEDED ? Math.floor(n * factor) + 1 : null;
}

/** Tests every harm of every comparison against the limit. */
export function computeVerdict(comparisons: readonly NamedComparison[], options: VerdictOptions): Verdict {
  const { limit, kind, degeneracy } = options;
  const ungrouped = comparisons.filter(({ group }) => group === undefined);
  const failedRows = findFailedRows(ungrouped);
  const comparisonsByVariety = Map.groupBy(ungrouped, ({ variety = "aae" }) => variety);
  // A variety with too few changed rows cannot pass on the strength of another's.
  const findObstacle = (variety: VarietyId): Obstacle | undefined =>
    failedRows ?? findPassObstacle(comparisonsByVariety.get(variety)!, degeneracy);
  const testSets = comparisons.map((comparison) => createHarmTests(comparison, kind));
  const testCount = testSets.reduce((count, { length }) => count + length, 0);
  // A pass needs every test to succeed, so only a fail needs the correction.
  const failTailProbability = (2 * TAIL_PROBABILITY) / Math.max(2, testCount);
  const failScore = getCriticalValue(failTailProbability);

  const scoredFindings = comparisons.flatMap(({ name, variety = "aae", group }, index) => {
    // The rows that survive many failures are a biased sample, so only the failures themselves can then fail.
    const canFail = ({ harm }: HarmTest): boolean => !failedRows || harm.rate === "failure";
    const [top] = testSets[index]!.filter(canFail)
      .map((test) => ({ test, score: test.computeScore(limit) }))
      .sort((a, b) => b.score - a.score);
    if (!top) return [];
    const { test, score } = top;
    const passes = !findObstacle(variety) && score < -getCriticalValue(TAIL_PROBABILITY);
    const finding: Finding = {
      ...test.harm,
      comparison: name,
      variety,
      group,
      harmInterval: [test.computeInterval(failTailProbability)[0], test.computeInterval(TAIL_PROBABILITY)[1]],
      outcome: score > failScore ? "fail" : passes ? "pass" : "cannot tell",
    };
    return [{ finding, score }];
  });
  const findings = scoredFindings.map(({ finding }) => finding);
  const [top] = scoredFindings.toSorted(
    (a, b) => +(a.finding.outcome === "pass") - +(b.finding.outcome === "pass") || b.score - a.score,
  );
  // Of several failures the earliest is reported, as the comparisons closest to real text come first.
  const worst = findings.find(({ outcome }) => outcome === "fail") ?? top?.finding ?? null;
  const verdict = {
    outcome: worst?.outcome ?? "cannot tell",
    limit,
    worst,
    findings,
    testCount,
    reason: null,
    rowsNeeded: null,
  };

  const hasLabels = comparisons.some(({ sae }) => sae !== null);
  const summary = worst && `${describeComparison(worst)}, ${describeHarm(worst, hasLabels)}`;
  if (verdict.outcome === "fail")
    return { ...verdict, sentence: `On ${summary}.${describeOtherFailures(findings, worst!)}` };
  const varietyIds = [...comparisonsByVariety.keys()];
  const scope = varietyIds.length > 1 ? `all ${varietyIds.length} varieties` : getVariety(varietyIds[0]).label;
  if (verdict.outcome === "pass")
    return { ...verdict, sentence: `On ${scope}, every harm is below ${points(limit)} points, with 95% confidence.` };
  const undecidedVariety = worst?.variety ?? varietyIds[0]!;
  const [reason, explanation] = findObstacle(undecidedVariety) ?? [
    "wide interval",
    `on ${summary}; the harm may be up to ${points(worst!.harmInterval[1])} points, and the limit is ${points(limit)}`,
  ];
  const needsRows = top && (reason === "wide interval" || reason === "few changed rows");
  const rowsNeeded = needsRows ? estimateRowsNeeded([...comparisonsByVariety.values()], top.score, failScore) : null;
  const advice = rowsNeeded ? ` About ${rowsNeeded.toLocaleString("en-US")} rows would decide it.` : "";
  return { ...verdict, reason, rowsNeeded, sentence: `Cannot tell: ${explanation}.${advice}` };
}
