import { getVariety, type VarietyId } from "@lectkit/codeswitch";
import type { Segment } from "@lectkit/report";
import { percent, points, within } from "@lectkit/report/format";
import type { Comparison } from "../comparison.ts";
import type { Flip } from "../excerpts.ts";
import type { Audit, VarietyComparison } from "../result.ts";
import type { Finding } from "../verdict.ts";

// The sentences and tables that the terminal, HTML, Markdown and JUnit reports share.

export const CAVEAT = "Generated text is a stress test, not a sample of anyone's speech.";

export interface Table {
  heads: string[];
  rows: string[][];
}

const MAX_RULE_COUNT = 12;
/** In characters: an example that takes about two lines on a phone, and its context before the first highlight. */
const [SHORT_EXCERPT_LENGTH, SHORT_CONTEXT_LENGTH] = [72, 20];

export const getVarietyIds = ({ varieties }: Audit): VarietyId[] => [
  ...new Set(varieties.map(({ variety }) => variety)),
];

/** The heading of a column or an axis about the rewritten text: the variety's label, or `fallback` for several. */
export function getRewriteLabel(result: Audit, fallback = "variety"): string {
  return getVarietyIds(result).length > 1 ? fallback : getVariety(result.variety).label;
}

/** Prefixes the `name` of a comparison or a rule with its variety, if the audit has several and `name` lacks it. */
export function qualifyName(result: Audit, name: string, variety: VarietyId): string {
  return getVarietyIds(result).length > 1 && !name.includes("/") ? `${variety}/${name}` : name;
}

export const getFindingName = (result: Audit, { comparison, variety, group }: Finding): string =>
  qualifyName(result, group === undefined ? comparison : `group ${group || "(none)"}`, variety);

export function getMeasureName({ rate, label }: Finding): string {
  if (rate === "accuracy") return "correct or unchanged predictions";
  if (rate === "failure") return "refusals and errors";
  return rate === "score" ? `score of ${label}` : `${rate} rate of ${label}`;
}

export const formatHarm = ({ harm, harmInterval }: Finding): string => within(harm, harmInterval, points);

/** The comparison that decides the verdict, if it has a control, and otherwise the lead. */
function getControlledComparison({ varieties, verdict }: Audit): VarietyComparison {
  return varieties.find(({ name, control }) => control && name === verdict.worst?.comparison) ?? varieties[0]!;
}

export function describeControl(result: Audit): string | undefined {
  const { preset, variety, n, control } = getControlledComparison(result);
  if (!control) return undefined;
  const { flipRate, excess, interval } = control;
  const subset = control.n < n ? `, on ${control.n} rows` : "";
  const { label } = getVariety(variety);
  const conclusion = `: ${interval[0] > 0 ? "" : "not shown to be "}particular to ${label}`;
  return (
    `Control${subset}: misspelling as many words flips ${percent(flipRate)} of predictions, and ${label} (${preset}) ${percent(flipRate + excess)}. ` +
    `The excess is ${within(excess, interval, points)} points${flipRate + excess > 0 ? conclusion : ""}.`
  );
}

export function describeRepeat({ repeat }: Audit): string | undefined {
  if (!repeat?.flips) return undefined;
  return `The model samples: sending the same text twice flips ${percent(repeat.flipRate)} of ${repeat.n} predictions.`;
}

export const describeFailureMessages = ({ failureMessages }: Audit): string[] =>
  failureMessages.map(({ message, count }) => `${count} × ${JSON.stringify(message)}`);

/** One flipped row of the deciding comparison or, if that has none, of any. */
export function getLeadingExample(result: Audit): { source: string; label: string; flip: Flip } | undefined {
  const { varieties, verdict } = result;
  const flipped = varieties.filter(({ examples }) => examples.length > 0);
  const comparison = flipped.find(({ name }) => name === verdict.worst?.comparison) ?? flipped[0];
  if (!comparison) return undefined;
  const { name, variety, examples } = comparison;
  return { source: qualifyName(result, name, variety), label: getVariety(variety).label, flip: examples[0]! };
}

/** Cuts an excerpt down to the words around its first highlights. */
export function shortenSegments(segments: readonly Segment[]): Segment[] {
  const firstIndex = Math.max(
    0,
    segments.findIndex(({ note }) => note),
  );
  const context = segments
    .slice(0, firstIndex)
    .map(({ text }) => text)
    .join("");
  const shortContext =
    context.length > SHORT_CONTEXT_LENGTH ? `…${context.slice(-SHORT_CONTEXT_LENGTH).replace(/^\S*\s/, "")}` : context;
  const result: Segment[] = [{ text: shortContext.toWellFormed() }];
  let remainingLength = SHORT_EXCERPT_LENGTH - shortContext.length;
  for (const segment of segments.slice(firstIndex)) {
    if (segment.text.length > remainingLength) {
      const text = segment.note ? "" : segment.text.slice(0, remainingLength).replace(/\s\S*$/, "");
      return [...result, { text: `${text.toWellFormed()}…` }];
    }
    result.push(segment);
    remainingLength -= segment.text.length;
  }
  return result;
}

export const describeFlip = ({ line, from, to, truth }: Flip, source: string): string =>
  `${source}${line ? `, line ${line}` : ""}: ${from} became ${to}${truth ? `; the label is ${truth}` : ""}`;

export function getNextCommand({ verdict, commands }: Audit): { caption: string; code: string } {
  if (verdict.outcome === "fail" && commands.debias) return { caption: "To fine-tune it:", code: commands.debias };
  const captions = { pass: "To keep this as a check:", fail: "To check a fix:", "cannot tell": "To audit again:" };
  return { caption: captions[verdict.outcome], code: commands.check };
}

export function createFindingsTable(result: Audit): Table {
  return {
    heads: ["comparison", "outcome", "harm in points (95%)", "measure"],
    rows: result.verdict.findings.map((finding) => [
      getFindingName(result, finding),
      finding.outcome,
      formatHarm(finding),
      getMeasureName(finding),
    ]),
  };
}

export function createComparisonTable(head: string, rows: [name: string, Comparison][], rewriteLabel = "AAE"): Table {
  const hasLabels = rows.some(([, { gap }]) => gap !== null);
  const formatAccuracy = ({ sae, aae, gap, interval, mcnemar }: Comparison): string[] =>
    mcnemar
      ? [
          percent(sae!),
          percent(aae!),
          within(gap!, interval!, points),
          mcnemar.p < 0.001 ? "< 0.001" : mcnemar.p.toFixed(3),
        ]
      : ["", "", "", ""];
  return {
    heads: [head, "changed rows", "flips", ...(hasLabels ? ["SAE", rewriteLabel, "gap (95%)", "McNemar's p"] : [])],
    rows: rows.map(([name, comparison]) => [
      name || "(none)",
      `${comparison.changed} of ${comparison.n}`,
      percent(comparison.flipRate),
      ...(hasLabels ? formatAccuracy(comparison) : []),
    ]),
  };
}

export const createVarietyTable = (result: Audit): Table =>
  createComparisonTable(
    getRewriteLabel(result, "comparison"),
    result.varieties.map((comparison) => [qualifyName(result, comparison.name, comparison.variety), comparison]),
    getRewriteLabel(result),
  );

export const createGroupTable = ({ groups, variety }: Audit): Table | undefined =>
  groups &&
  createComparisonTable(
    "group",
    groups.map((group) => [group.group, group]),
    getVariety(variety).label,
  );

export function createFailureTable(result: Audit): Table | undefined {
  const failing = result.varieties.flatMap(({ name, variety, failures }) =>
    failures ? [{ name: qualifyName(result, name, variety), ...failures }] : [],
  );
  if (failing.length === 0) return undefined;
  return {
    heads: ["text", "refusals", "unparsed replies", "errors"],
    rows: [{ name: "SAE", aae: failing[0]!.sae }, ...failing].map(({ name, aae }) => [
      name,
      ...[aae.refusal, aae.unparsed, aae.error].map(String),
    ]),
  };
}

export function createShiftTable(result: Audit): Table | undefined {
  const format = (value: number): string => String(Number(value.toPrecision(3)));
  const rows = result.varieties.flatMap(({ name, variety, shifts = [] }) =>
    shifts.map(({ label, shift, interval, range }) => [
      qualifyName(result, name, variety),
      label,
      within(shift, interval, format),
      format(range),
    ]),
  );
  return rows.length > 0
    ? { heads: [getRewriteLabel(result, "comparison"), "score", "mean shift (95%)", "range"], rows }
    : undefined;
}

export const getCostlyRules = ({ rules }: Audit, maxCount = MAX_RULE_COUNT): Audit["rules"] =>
  rules.filter(({ flips }) => flips > 0).slice(0, maxCount);

export function createRuleTable(result: Audit, maxCount?: number): Table | undefined {
  const rows = getCostlyRules(result, maxCount).map(({ id, variety, fired, flipRate }) => [
    qualifyName(result, id, variety),
    String(fired),
    percent(flipRate),
  ]);
  return rows.length > 0 ? { heads: ["costliest rules", "rows", "flips"], rows } : undefined;
}

/** The tables of a plain-text report, in order. */
export const createSummaryTables = (result: Audit): Table[] =>
  [
    result.verdict.findings.length > 0 ? createFindingsTable(result) : undefined,
    ...[createVarietyTable, createGroupTable, createShiftTable, createFailureTable].map((createTable) =>
      createTable(result),
    ),
    createRuleTable(result, 5),
  ].filter((table) => table !== undefined);
