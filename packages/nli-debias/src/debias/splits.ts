import { type AuditRow, type DecisionRule, readRows, resolveTrainingRows } from "@lectkit/audit/internal";
import { hasText, holdOut, readCounterparts, readTexts, type Skipped, withoutRepeats } from "@lectkit/corpus";
import { isTableFile } from "@lectkit/corpus/internal";
import type { getHead } from "@lectkit/encoder/internal";
import { InputError } from "@lectkit/errors";
import type { DebiasOptions } from "./options.ts";

export interface Split {
  /** Rows of `data`. */
  data: AuditRow[];
  /** Rows of `pairs`, each with its `human` counterpart. */
  pairs: AuditRow[];
}

export interface Splits {
  training: Split & { unlabelled: AuditRow[] };
  validation: Split;
  test: AuditRow[];
  /** The target of each output, for rows whose labels are numbers. */
  numericTargets: Map<AuditRow, (number | undefined)[]>;
  /** Rows of the audited file that cannot be used. */
  skipped: Skipped[];
  /** The number of rows that were left out because they duplicate a test row. */
  overlapCount: number;
}

/** One fold in this many is held out: of `data` for the test and for validation, and of `pairs` for validation. */
const FOLD_COUNTS = { test: 5, dataValidation: 10, pairValidation: 6 };

/** Each row, and its human-written counterpart as a row of its own. */
const listVersions = (rows: readonly AuditRow[]): AuditRow[] =>
  rows.flatMap((row) => (row.human ? [row, { ...row, texts: row.human }] : row));

/** The rows of which no version duplicates a version of one of `excludedRows`. */
function excludeDuplicates(rows: readonly AuditRow[], excludedRows: readonly AuditRow[]): AuditRow[] {
  const versions = listVersions(rows);
  const distinctVersions = new Set(withoutRepeats(versions, listVersions(excludedRows)).map(({ texts }) => texts));
  return rows.filter(({ texts, human = texts }) => distinctVersions.has(texts) && distinctVersions.has(human));
}

/** Reads the texts of `path`, which must have as many per row as `dataRow`, with their counterparts from `humanPath`. */
async function readUnlabelledRows(
  [path, humanPath]: readonly string[],
  dataRow: AuditRow,
  { data, encoding, columns, signal }: DebiasOptions,
): Promise<AuditRow[]> {
  const tableOptions = { encoding, signal, ignoreLabels: true };
  const rows = await readTexts(path!, {
    ...tableOptions,
    ...((await isTableFile(path!, tableOptions)) && { columns }),
  });
  if (rows[0]!.texts.length !== dataRow.texts.length)
    throw new InputError(`One of ${path} and ${data} has pairs of texts, and the other has single texts.`);
  const counterparts = humanPath ? await readCounterparts(humanPath, rows, path!, { encoding, columns }) : undefined;
  const completeRows = rows
    .map(({ line, texts }, i): AuditRow => ({ line, texts, label: "", human: counterparts?.[i] }))
    .filter((row) => listVersions([row]).every(hasText));
  if (completeRows.length === 0) throw new InputError(`${humanPath ?? path} has no text.`);
  return completeRows;
}

/** Reads every input file. No text is in two splits, in either of its versions. */
export async function readSplits(
  rule: DecisionRule,
  head: ReturnType<typeof getHead>,
  options: DebiasOptions,
  seed: number,
): Promise<Splits> {
  const { data, test, paired, group, pairs, unlabelled } = options;
  const readRowSet = async (rowOptions: DebiasOptions) =>
    resolveTrainingRows(await readRows(rowOptions, head.labels), rule, head, rowOptions);
  const dataSet = await readRowSet({ ...options, paired: test ? undefined : paired, group: test ? undefined : group });
  const testSet = test ? await readRowSet({ ...options, data: test, labels: undefined, limit: undefined }) : undefined;
  const { kept: dataRows, held: testRows } = testSet
    ? { kept: dataSet.rows, held: testSet.rows }
    : holdOut(dataSet.rows, FOLD_COUNTS.test, seed);

  let overlapCount = 0;
  const excludeTestRows = (rows: AuditRow[]): AuditRow[] => {
    const remainingRows = excludeDuplicates(rows, testRows);
    overlapCount += rows.length - remainingRows.length;
    return remainingRows;
  };
  const readOptionalRows = async (paths?: readonly string[]): Promise<AuditRow[]> =>
    paths ? excludeTestRows(await readUnlabelledRows(paths, dataSet.rows[0]!, options)) : [];
  const pairRows = await readOptionalRows(pairs);
  const unlabelledRows = await readOptionalRows(unlabelled === undefined ? undefined : [unlabelled]);

  const { kept: otherPairs, held: validationPairs } = holdOut(pairRows, FOLD_COUNTS.pairValidation, seed + 1);
  const trainingPairs = excludeDuplicates(otherPairs, validationPairs);
  if (pairs && trainingPairs.length === 0)
    throw new InputError(`${pairs[0]} has too few pairs to train on that are not among the audited rows.`);
  // A row of `data` that is also in `pairs` follows that pair's split.
  const usableRows = excludeTestRows(dataRows);
  const unpairedRows = excludeDuplicates(usableRows, pairRows);
  const heldOutRows = holdOut(unpairedRows, FOLD_COUNTS.dataValidation, seed + 1).held;
  const trainingRows = excludeDuplicates(usableRows, [...heldOutRows, ...validationPairs]);
  if (trainingRows.length === 0) throw new InputError(`${data} has too few different texts to train on.`);
  const trainingRowSet = new Set(trainingRows);
  const validationRows = usableRows.filter((row) => !trainingRowSet.has(row));
  return {
    training: {
      data: trainingRows,
      pairs: trainingPairs,
      unlabelled: excludeDuplicates(unlabelledRows, [...validationRows, ...validationPairs]),
    },
    validation: { data: validationRows, pairs: validationPairs },
    test: testRows,
    numericTargets: new Map([...dataSet.targets, ...(testSet?.targets ?? [])]),
    skipped: (testSet ?? dataSet).skipped,
    overlapCount,
  };
}
