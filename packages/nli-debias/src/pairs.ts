import {
  type ColumnOptions,
  countOverlap,
  holdOut,
  locate,
  openTextTable,
  type Row,
  type TextTable,
  textIn,
} from "@lectkit/corpus";
import { createLabelCellReader, isMissingValue, normalizeInteger } from "@lectkit/corpus/internal";
import { InputError } from "@lectkit/errors";
import { createLabelReader, LABELS, type Label, type LabelMap } from "./labels.ts";

export interface Pair {
  premise: string;
  hypothesis: string;
  label?: Label;
}

export interface DataOptions extends ColumnOptions {
  labelMap?: LabelMap;
  signal?: AbortSignal;
}

export interface PairSet {
  pairs: Pair[];
  /** Whether the pairs have labels: all do, or none. */
  labelled: boolean;
  /** The number of rows skipped because they have no gold label. */
  skipped: number;
}

/** The values by which SNLI, MNLI and their hub copies mark annotator disagreement or a withheld label. */
const MISSING_LABEL_VALUES = new Set(["", "-", "-1", "None", "hidden"]);

export function readPair(table: TextTable, row: Row): Pair {
  // A cell is a slice of a larger string, and would prevent its garbage collection. A clone does not.
  const [premise, hypothesis] = structuredClone(table.textColumns.map((column) => textIn(table, row, column)));
  return { premise: premise!, hypothesis: hypothesis! };
}

function createGoldLabelReader(table: TextTable, map?: LabelMap): (row: Row) => Label | undefined {
  const readLabel = createLabelReader(map);
  const readLabelCell = createLabelCellReader(table, readLabel);
  return (row) => {
    const cell = normalizeInteger(readLabelCell(row));
    const label = readLabel(cell);
    if (label || MISSING_LABEL_VALUES.has(cell) || isMissingValue(cell)) return label;
    const hint = /^\d+$/.test(cell)
      ? "Data sets number their labels differently, so say what each means, as in `labelMap` 0=entailment,1=neutral,2=contradiction."
      : "Correct it, or say what it means with `labelMap`.";
    throw new InputError(
      `${locate(table, row)}: the label ${JSON.stringify(cell.slice(0, 40))} is not one of ${LABELS.join(", ")}. ${hint}`,
    );
  };
}

/** Reads the first `limit` pairs that have a gold label or, from a file with no labels at all, the first `limit` pairs. */
export async function readPairs(path: string, options: DataOptions = {}, limit = Infinity): Promise<PairSet> {
  const table = await openTextTable(path, "pair", options);
  const readGoldLabel = createGoldLabelReader(table, options.labelMap);
  const pairs: Pair[] = [];
  const unlabelled: Pair[] = [];
  const classes = new Set<Label>();
  let skipped = 0;
  reading: for await (const rows of table.batches()) {
    options.signal?.throwIfAborted();
    for (const row of rows) {
      if (pairs.length >= limit && classes.size === LABELS.length) break reading;
      const label = readGoldLabel(row);
      if (pairs.length >= limit) {
        if (!label || classes.has(label)) continue;
        throw new InputError(
          `The first ${limit} pairs of ${path} have no ${label} pair. Raise \`limit\`, or shuffle the file.`,
        );
      }
      if (label) {
        pairs.push({ ...readPair(table, row), label });
        classes.add(label);
      } else if (++skipped <= limit && pairs.length === 0) unlabelled.push(readPair(table, row));
    }
  }
  if (pairs.length > 0) return { pairs, labelled: true, skipped };
  if (unlabelled.length === 0) throw new InputError(`${path} has no rows.`);
  return { pairs: unlabelled, labelled: false, skipped: 0 };
}

export async function readLabelledPairs(path: string, options: DataOptions, limit?: number): Promise<PairSet> {
  const pairSet = await readPairs(path, options, limit);
  if (!pairSet.labelled)
    throw new InputError(`${path} has no gold labels. If they are in a column of another name, set \`label\`.`);
  return pairSet;
}

const MIN_FOLD_COUNT = 10;
const MAX_DEV_PAIR_COUNT = 1000;

/** Splits the pairs into training and dev pairs. The split ignores the run's seed, so that runs are comparable. */
export function splitDevPairs(pairSet: PairSet): Record<"training" | "dev", PairSet> {
  const { pairs } = pairSet;
  if (pairs.length < MIN_FOLD_COUNT)
    throw new InputError(`${pairs.length} training pairs are too few to take dev pairs from. Give \`dev\`.`);
  const rows = pairs.map((pair) => ({ texts: [pair.premise, pair.hypothesis], label: pair.label!, pair }));
  const { kept: trainingRows, held: devRows } = holdOut(
    rows,
    Math.max(MIN_FOLD_COUNT, Math.ceil(pairs.length / MAX_DEV_PAIR_COUNT)),
    1,
  );
  return {
    training: { ...pairSet, pairs: trainingRows.map(({ pair }) => pair) },
    dev: { ...pairSet, pairs: devRows.map(({ pair }) => pair), skipped: 0 },
  };
}

/** Counts the pairs of `scored` that duplicate a training pair. */
export function countOverlappingPairs(training: readonly Pair[], scored: readonly Pair[]): number {
  const toRow = ({ premise, hypothesis }: Pair): { texts: string[] } => ({ texts: [premise, hypothesis] });
  return countOverlap(training.map(toRow), scored.map(toRow));
}
