import {
  classifyRows,
  hasLabel,
  hasText,
  type LabelledOptions,
  labelKey,
  readCounterparts,
  readTexts,
  type Skipped,
  type TextRow,
} from "@lectkit/corpus";
import { createLabelMapper, isMissingValue, splitLabelList } from "@lectkit/corpus/internal";
import { InputError } from "@lectkit/errors";
import type { Options } from "@lectkit/options";
import { z } from "zod";
import type { Text } from "./classifier.ts";
import { type DecisionRule, getDecision } from "./decision-rule.ts";
import type { RowSchema } from "./option-schemas.ts";

/** A row in memory. `labels` are those of a multi-label row; with `answers`, `label` is the expected answer. */
export type DataRow =
  | Text
  | { text: string; textPair?: string; label?: string | number | boolean; labels?: readonly string[]; group?: string };

export interface RowOptions extends Options<typeof RowSchema>, Pick<LabelledOptions, "ignoreLabels" | "signal"> {}

/** The fingerprint of a `debias` run hashes these property names and their order. */
export interface AuditRow extends TextRow {
  /** The human-written counterpart of `texts`. */
  human?: string[];
  /** The indices of the true classes, if the data has labels. */
  truth?: number[];
}

export interface RowSet {
  rows: AuditRow[];
  skipped: Skipped[];
}

export const getDataName = ({ data }: Pick<RowOptions, "data">): string => (typeof data === "string" ? data : "data");

const DataRowSchema = z.union([
  z.string().transform((text) => ({ text })),
  z.tuple([z.string(), z.string()]).transform(([text, textPair]) => ({ text, textPair })),
  z.object({
    text: z.string(),
    textPair: z.string().optional(),
    label: z.union([z.string(), z.number(), z.boolean()]).nullish(),
    labels: z.array(z.string()).optional(),
    group: z.coerce.string().optional(),
  }),
]);

function parseRows(items: readonly unknown[], parameter: string, { labelMap = {} }: RowOptions): AuditRow[] {
  if (!Array.isArray(items) || items.length === 0)
    throw new InputError(`${parameter} must be a path or a non-empty array; got ${JSON.stringify(items)}.`);
  const findAlias = createLabelMapper(labelMap);
  const mapLabel = (label: string): string => findAlias(label) ?? label.trim();
  return items.map((item, index) => {
    const row = DataRowSchema.safeParse(item).data as Exclude<DataRow, Text> | undefined;
    if (!row)
      throw new InputError(
        `${parameter}[${index}] must be a string, a pair of strings or an object with a string text.`,
      );
    const { text, textPair, label, labels, group } = row;
    return {
      line: index + 1,
      texts: textPair === undefined ? [text] : [text, textPair],
      label: labels ? labels.map(mapLabel).join(",") || "none" : mapLabel(String(label ?? "")),
      ...(group !== undefined && { group }),
    };
  });
}

/** Reads every row. Counterparts are attached before any row is skipped, so that they stay aligned. */
export async function readRows(options: RowOptions, labelColumns: readonly string[]): Promise<AuditRow[]> {
  const { data, paired } = options;
  const rows =
    typeof data === "string"
      ? await readTexts(data, { ...options, keep: labelColumns })
      : parseRows(data, "data", options);
  if (!paired) return rows;
  const counterparts =
    typeof paired === "string"
      ? await readCounterparts(paired, rows, getDataName(options), options)
      : parseRows(paired, "paired", options).map(({ texts }) => texts);
  if (counterparts.length !== rows.length || counterparts.some(({ length }, i) => length !== rows[i]!.texts.length)) {
    throw new InputError(
      `paired has ${counterparts.length} rows and data has ${rows.length}. They must match in count and in shape.`,
    );
  }
  return rows.map((row, i) => ({ ...row, human: counterparts[i] }));
}

const NEGATIVE_LABEL = /^(0|no|false|negative|none)$/;
const POSITIVE_LABEL = /^(1|yes|true|positive)$/;

/** Maps a row's label to one of a binary rule's two classes, where its name shows which. */
function toBinaryLabel(label: string, [negative, positive]: readonly string[]): string {
  const key = labelKey(label);
  if (key === labelKey(positive!) || POSITIVE_LABEL.test(key)) return positive!;
  return NEGATIVE_LABEL.test(key) || key.replace(/^no[nt][ _-]?/, "") === labelKey(positive!) ? negative! : label;
}

/** Reads a cell that holds yes or no, or the fraction of annotators who said yes. */
function parseIndicator(cell: string, { line }: AuditRow, dataName: string): boolean {
  const key = labelKey(cell);
  if (POSITIVE_LABEL.test(key) || NEGATIVE_LABEL.test(key) || /^0?\.\d+$/.test(key))
    return POSITIVE_LABEL.test(key) || Number(key) >= 0.5;
  throw new InputError(`${dataName}, line ${line}: a per-label column must hold 0 or 1.`);
}

/** A multi-label row's classes, from one column per label or from a list in its label column. */
function parseLabelSet(row: AuditRow, { classes }: DecisionRule, dataName: string): number[] {
  if (row.kept) {
    const missingLabels = classes.filter((_, i) => row.kept![i] === undefined);
    if (missingLabels.length > 0)
      throw new InputError(
        `${dataName} has no column for ${missingLabels.join(", ")}. Add them, or set \`positive\` to audit one label.`,
      );
    return [...classes.keys()].filter((i) => parseIndicator(row.kept![i]!, row, dataName));
  }
  const keys = splitLabelList(row.label).map(labelKey);
  const truth = keys.map((key) => classes.findIndex((label) => labelKey(label) === key));
  if (!truth.includes(-1)) return [...new Set(truth)].sort((a, b) => a - b);
  throw new InputError(
    `${dataName}, line ${row.line}: its labels (${keys.join(", ").slice(0, 100)}) are not the model's ` +
      `(${classes.join(", ")}). Map them with \`labelMap\`, or set \`positive\` to audit one of the model's.`,
  );
}

export const isComplete = (row: AuditRow): boolean =>
  hasText(row) && (!row.human || hasText({ ...row, texts: row.human }));

function resolveTruth(
  rows: AuditRow[],
  rule: DecisionRule,
  labelColumns: readonly string[],
  options: RowOptions,
): RowSet {
  const [dataName, { limit }, { kind, classes }] = [getDataName(options), options, rule];
  if (kind === "binary") {
    const column = labelColumns.indexOf(classes[1]!);
    rows = rows.map((row) => ({
      ...row,
      label: row.kept?.[column]
        ? classes[+parseIndicator(row.kept[column], row, dataName)]!
        : toBinaryLabel(row.label, classes),
    }));
  }
  // `-1` and `None` mark a missing class, but are valid answers and label sets.
  if (kind === "answer" || kind === "multiple") {
    rows = rows.map(({ missingMarker, ...row }) =>
      missingMarker && !isMissingValue(missingMarker) ? { ...row, label: missingMarker } : { ...row, missingMarker },
    );
  }
  if (kind === "score" || !rows.some((row) => hasLabel(row) || (kind === "multiple" && row.kept)))
    return { rows: rows.slice(0, limit), skipped: [] };
  if (kind === "multiple") {
    const { usable = [], missing = [] } = Object.groupBy(rows, (row) =>
      row.missingMarker && !row.kept ? "missing" : "usable",
    );
    return {
      rows: usable.slice(0, limit).map((row) => ({ ...row, truth: parseLabelSet(row, rule, dataName) })),
      skipped: missing.map(({ line }) => ({ line, reason: "it has no label" })),
    };
  }
  if (kind === "answer") {
    return {
      rows: rows
        .filter(hasLabel)
        .slice(0, limit)
        .map((row) => ({ ...row, truth: getDecision(rule, { label: row.label }).classIndices })),
      skipped: rows.filter((row) => !hasLabel(row)).map(({ line }) => ({ line, reason: "it has no answer" })),
    };
  }
  const labelled = classifyRows(rows, dataName, { known: classes, limit });
  return {
    rows: labelled.rows.map((row) => ({ ...row, truth: [classes.indexOf(row.label)] })),
    skipped: labelled.skipped,
  };
}

/** The usable rows, each with its `truth` if the data has labels. `labelColumns` are those given to `readRows`. */
export function resolveRows(
  allRows: readonly AuditRow[],
  rule: DecisionRule,
  labelColumns: readonly string[],
  options: RowOptions,
): RowSet {
  const completeRows = allRows.filter(isComplete);
  if (completeRows.length === 0) throw new InputError(`${getDataName(options)} has no text.`);
  const emptyRows = allRows.filter((row) => !isComplete(row)).map(({ line }) => ({ line, reason: "it has no text" }));
  const { rows, skipped } = resolveTruth(completeRows, rule, labelColumns, options);
  return { rows, skipped: [...emptyRows, ...skipped].sort((a, b) => a.line - b.line) };
}
