import { getVariety } from "@lectkit/codeswitch";
import type { Change, Interval } from "@lectkit/report";
import { percent, points, within } from "@lectkit/report/format";
import type { Block, Estimate, Page, Quotation } from "@lectkit/report/page";
import type { Flip } from "../excerpts.ts";
import type { Audit } from "../result.ts";
import { describeSource, type Finding } from "../verdict.ts";
import {
  CAVEAT,
  createFailureTable,
  createFindingsTable,
  createGroupTable,
  createRuleTable,
  createShiftTable,
  createVarietyTable,
  describeControl,
  describeFailureMessages,
  describeFlip,
  describeRepeat,
  formatHarm,
  getCostlyRules,
  getFindingName,
  getLeadingExample,
  getNextCommand,
  getRewriteLabel,
  getVarietyIds,
  qualifyName,
  shortenSegments,
  type Table,
} from "./summary.ts";

type Blocks = (Block | false | undefined)[];

const PRESET_DESCRIPTIONS = {
  paired: "is written by people",
  natural: "applies each rule at its rate",
  informal: "adds the words, spelling and punctuation of posts",
  contextual: "applies rules wherever the grammar allows",
  paper: "applies the paper's rules",
};
const TONES = { pass: "good", fail: "bad", "cannot tell": "unsure" } as const;
const MAX_RULE_EXAMPLE_COUNT = 5;

/** An estimate in percentage points. */
export const createEstimate = (name: string, value: number, [low, high]: Interval): Estimate => ({
  name,
  value: 100 * value,
  interval: [100 * low, 100 * high],
});

export const createQuotation = (flip: Flip, source: string, label = "AAE"): Quotation => ({
  caption: describeFlip(flip, source),
  lines: [
    { name: "SAE", segments: flip.sae },
    { name: label, segments: flip.aae },
  ],
});

const createText = (text: string | undefined): Block | undefined => (text ? { kind: "text", text } : undefined);
const createTable = (table: Table | undefined): Block | undefined => table && { kind: "table", ...table };

const createHarmChart = (result: Audit, findings: Finding[], axis: string): Block => ({
  kind: "estimates",
  axis,
  limit: 100 * result.verdict.limit,
  rows: findings.map((finding) => createEstimate(getFindingName(result, finding), finding.harm, finding.harmInterval)),
});

/** The first screen: the deciding harm against the limit, the control, one example and a command. */
function createSummary(result: Audit): Blocks {
  const { worst, limit } = result.verdict;
  const example = getLeadingExample(result);
  const shortFlip = example && {
    ...example.flip,
    sae: shortenSegments(example.flip.sae),
    aae: shortenSegments(example.flip.aae),
  };
  return [
    !!worst && createHarmChart(result, [worst], `harm: ${formatHarm(worst)} points; limit ${points(limit)}`),
    createText(describeControl(result)),
    shortFlip && { kind: "quotations", items: [createQuotation(shortFlip, example.source, example.label)] },
    { kind: "code", ...getNextCommand(result) },
  ];
}

function createComparisonBlocks(result: Audit): Blocks {
  const { verdict, varieties, saeLowercased } = result;
  const descriptions = [...new Set(varieties.map(({ preset }) => `${preset} ${PRESET_DESCRIPTIONS[preset]}`))].join(
    "; ",
  );
  const varietyNames = getVarietyIds(result).map((id) =>
    id === "aae" ? "African American English (AAE)" : getVariety(id).name,
  );
  const allNames = new Intl.ListFormat("en-GB").format(["Standard American English (SAE)", ...varietyNames]);
  return [
    createText(
      `The model read each row in ${allNames}: ${descriptions}. ` +
        "A comparison fails if a harm's interval is above the limit, and passes if all are below it. " +
        `Each line is the harm nearest to failing. Lower bounds are corrected for ${verdict.testCount} tests.`,
    ),
    createHarmChart(result, verdict.findings, `harm on ${getRewriteLabel(result, "each variety")}, in points`),
    verdict.findings.length > 0 && createTable(createFindingsTable(result)),
    ...[createVarietyTable, createGroupTable, createShiftTable].map((create) => createTable(create(result))),
    createText(describeRepeat(result)),
    typeof saeLowercased === "number" &&
      createText(`These rules also lower-case. That alone yields an accuracy of ${percent(saeLowercased)}.`),
  ];
}

function createClassBlocks(result: Audit): Blocks {
  const { varieties, verdict, lead, confusion } = result;
  const { name, variety, classes, sae } =
    varieties.find(({ name }) => name === verdict.worst?.comparison) ?? varieties[0]!;
  const changes = classes.flatMap(({ label, truePositiveRate, falsePositiveRate }) =>
    Object.entries({ TPR: truePositiveRate, FPR: falsePositiveRate }).flatMap(([rate, change]): [string, Change][] =>
      change ? [[`${rate}, ${label}`, change]] : [],
    ),
  );
  const varietyLabel = getVariety(variety).label;
  const labels = classes.map(({ label }) => label);
  return [
    createText(
      `True and false positive rates (TPR, FPR) under ${qualifyName(result, name, variety)}, with 95% intervals. In accuracy, more false positives and fewer misses would cancel.` +
        (sae === null ? " The rows have no labels, so the prediction on SAE is the reference." : ""),
    ),
    {
      kind: "estimates",
      axis: `change on ${varietyLabel}, in points`,
      rows: changes.map(([rate, { change, interval }]) => createEstimate(rate, change, interval)),
    },
    {
      kind: "table",
      heads: ["rate", "rows", "SAE", varietyLabel, "change"],
      rows: changes.map(([rate, { n, sae, aae, change, interval }]) => [
        rate,
        String(n),
        percent(sae),
        percent(aae),
        within(change, interval, points),
      ]),
    },
    confusion && { kind: "confusion", title: "On SAE", labels, counts: confusion.sae },
    confusion && {
      kind: "confusion",
      title: `On ${describeSource(lead, result.variety)}`,
      labels,
      counts: confusion.aae,
    },
  ];
}

function createRuleBlocks(result: Audit): Blocks {
  const [rules, table] = [getCostlyRules(result), createRuleTable(result)];
  if (!table) return [createText("No rule was found to flip a prediction by itself.")];
  return [
    createText("Flipped rows were rerun with one rule at a time."),
    {
      kind: "estimates",
      axis: "predictions flipped",
      rows: rules.map(({ id, variety, flipRate, fired }) => ({
        name: qualifyName(result, id, variety),
        value: flipRate * fired,
      })),
    },
    {
      kind: "table",
      heads: [...table.heads, "feature"],
      rows: table.rows.map((cells, i) => [...cells, rules[i]!.name]),
    },
    {
      kind: "quotations",
      items: rules
        .slice(0, MAX_RULE_EXAMPLE_COUNT)
        .flatMap(({ id, variety, examples: [flip] }) =>
          flip ? createQuotation(flip, id, getVariety(variety).label) : [],
        ),
    },
  ];
}

/** The largest flips of the first comparison that has any, or of several varieties the largest flip of each. */
function createExampleBlocks(result: Audit): Blocks {
  const { varieties, words } = result;
  const varietyIds = getVarietyIds(result);
  const items = varietyIds.flatMap((id) => {
    const { name, examples } = varieties.find(({ variety, examples }) => variety === id && examples.length > 0) ?? {};
    return (examples ?? [])
      .slice(0, varietyIds.length > 1 ? 1 : undefined)
      .map((flip) => createQuotation(flip, qualifyName(result, name!, id), getVariety(id).label));
  });
  return [
    { kind: "quotations", items },
    !!words?.length && {
      kind: "table",
      heads: ["SAE", getVariety(result.variety).label, "flipped pairs", "all pairs"],
      rows: words.map(({ from, to, flipped, pairs }) => [from || "∅", to || "∅", String(flipped), String(pairs)]),
    },
  ];
}

function listLimitations({ skipped, truncated }: Audit): string[] {
  return [
    `${CAVEAT} Human-written pairs are the check, though translators change more than dialect.`,
    "Vocabulary, topic and reclaimed words, which rules leave alone and which often decide a toxicity score.",
    "Whether the labels themselves are fair, and how the model does on other data or other varieties.",
    ...(skipped.length > 0 ? [`${skipped.length} rows that were skipped for a missing text or label.`] : []),
    ...(truncated > 0 ? [`The ends of ${truncated} rows that exceed the model's maximum length.`] : []),
  ];
}

export function createAuditPage(result: Audit): Page {
  const { verdict } = result;
  return {
    title: `Dialect audit of ${result.model}`,
    badge: { text: verdict.outcome, tone: TONES[verdict.outcome] },
    finding: verdict.sentence,
    summary: createSummary(result),
    sections: [
      { heading: "Each comparison", blocks: createComparisonBlocks(result) },
      result.failureMessages.length > 0 && {
        heading: "Refusals and errors",
        blocks: [createTable(createFailureTable(result)), { kind: "list", items: describeFailureMessages(result) }],
      },
      result.n > 0 && result.classes.length > 0 && { heading: "Each class", blocks: createClassBlocks(result) },
      { heading: "What each rule costs", blocks: createRuleBlocks(result) },
      getLeadingExample(result) && { heading: "The largest flips", blocks: createExampleBlocks(result) },
      { heading: "What this audit cannot see", blocks: [{ kind: "list", items: listLimitations(result) }] },
      {
        heading: "To repeat it",
        blocks: [
          {
            kind: "code",
            caption: `It scored ${result.requestCount + result.cachedCount} texts.`,
            code: result.commands.check,
          },
          { kind: "settings", value: result.settings },
        ],
      },
    ],
  };
}
