import { type AuditRow, createVarietySwitcher } from "@lectkit/audit/internal";
import { createSwitcher, resolveVarieties, type Switcher } from "@lectkit/codeswitch";
import { mapInterruptibly } from "@lectkit/jobs/internal";
import { deriveSeed, permutation } from "@lectkit/tensor";
import type { DebiasOptions } from "./options.ts";
import type { Split, Splits } from "./splits.ts";

/** A row's texts in SAE and in a variety. */
export interface CounterpartPair {
  source: keyof Splits["training"];
  row: AuditRow;
  original: readonly string[];
  counterpart: readonly string[];
  /** The variety's index in `variety`, counted from 1. */
  style: number;
}

/** Without `epochs`, an epoch has at most this many rows of each source, which bounds the run's duration. */
const MAX_EPOCH_ROW_COUNT = 1000;
const MAX_VALIDATION_ROW_COUNT = 300;

/** A switcher for each variety. The default preset is `informal`, or `natural` for a variety without it. */
export function createSwitchers(options: DebiasOptions, seed = options.seed): Switcher[] {
  const varieties = resolveVarieties(options.variety);
  return varieties.map((variety) => {
    const preset = options.preset ?? (variety.presets.informal ? "informal" : "natural");
    return createVarietySwitcher(variety, varieties, preset, { ...options, seed });
  });
}

/** Window number `index` of at most `size` rows in a seeded cyclic order, so that consecutive windows cover all rows. */
export function sampleRows<Row>(rows: readonly Row[], size: number, seed: number, index = 0): Row[] {
  if (rows.length <= size) return [...rows];
  const order = permutation(rows.length, deriveSeed(seed, "sample"));
  return Array.from({ length: size }, (_, i) => rows[order[(index * size + i) % rows.length]!]!);
}

const rewriteTexts = (texts: readonly string[], switcher: Switcher): string[] =>
  texts.map((text) => switcher.switch(text).text);

/** Rows of `data` take the varieties in rotation, starting at `offset`. */
async function createPairs(
  { data, pairs }: Split,
  switchers: readonly Switcher[],
  offset: number,
  signal?: AbortSignal,
): Promise<CounterpartPair[]> {
  const createGeneratedPair = ([index, row]: [number, AuditRow]): CounterpartPair => {
    const varietyIndex = (index + offset) % switchers.length;
    const counterpart = rewriteTexts(row.texts, switchers[varietyIndex]!);
    return { source: "data", row, original: row.texts, counterpart, style: varietyIndex + 1 };
  };
  return [
    ...(await mapInterruptibly([...data.entries()], createGeneratedPair, signal)),
    ...pairs.map(
      (row): CounterpartPair => ({ source: "pairs", row, original: row.texts, counterpart: row.human!, style: 1 }),
    ),
  ];
}

export function drawValidationPairs(
  { data, pairs }: Split,
  switchers: readonly Switcher[],
  { seed = 1, signal }: DebiasOptions,
): Promise<CounterpartPair[]> {
  const sample = (rows: AuditRow[]): AuditRow[] => sampleRows(rows, MAX_VALIDATION_ROW_COUNT, seed);
  return createPairs({ data: sample(data), pairs: sample(pairs) }, switchers, 0, signal);
}

/**
 * The pairs of one epoch, with counterparts from `switchers`. Every epoch has the same number. An unlabelled text is
 * rewritten in both directions: to SAE, if the variety has reverse rules, and further into the variety.
 */
export async function drawEpochPairs(
  training: Splits["training"],
  switchers: readonly Switcher[],
  epoch: number,
  { epochs, seed = 1, signal }: DebiasOptions,
): Promise<CounterpartPair[]> {
  const maxRowCount = epochs === undefined ? MAX_EPOCH_ROW_COUNT : Infinity;
  const sample = (rows: AuditRow[], size = maxRowCount): AuditRow[] => sampleRows(rows, size, seed, epoch);
  const split = { data: sample(training.data), pairs: sample(training.pairs) };
  const pairs = await createPairs(split, switchers, epoch, signal);
  if (training.unlabelled.length === 0) return pairs;

  const { id, reverseRules } = switchers[0]!.variety;
  const normalizer = reverseRules && createSwitcher({ variety: id, reverse: true });
  const createUnlabelledPair = (row: AuditRow): CounterpartPair => ({
    source: "unlabelled",
    row,
    original: normalizer ? rewriteTexts(row.texts, normalizer) : row.texts,
    counterpart: rewriteTexts(row.texts, switchers[0]!),
    style: 1,
  });
  const unlabelledRows = sample(training.unlabelled, pairs.length);
  return [...pairs, ...(await mapInterruptibly(unlabelledRows, createUnlabelledPair, signal))];
}
