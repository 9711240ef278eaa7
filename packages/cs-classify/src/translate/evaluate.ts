import { countOverlap } from "@lectkit/corpus";
import { type Options, parseOptions } from "@lectkit/options";
import { type ContextOptions, openContext } from "../classify/context.ts";
import type { Translation } from "../converter-types.ts";
import { openFileConverter } from "../file-converter.ts";
import { EvaluateTranslatorSchema } from "../option-schemas.ts";
import { addSpans } from "../protected-spans.ts";
import { findNumberSpans, protectIdentifiers } from "./engine.ts";
import { computeScores, type TranslationScores } from "./metrics.ts";
import { readPairs } from "./pairs.ts";

export interface EvaluateTranslatorOptions
  extends Options<typeof EvaluateTranslatorSchema>,
    Pick<ContextOptions, "signal" | "onProgress"> {}

export interface TranslatorEvaluation extends TranslationScores {
  /** The number of pairs that were scored. */
  n: number;
  /** The scores of copying the input. */
  copy: TranslationScores;
  /** How many numbers and identifiers the inputs have, and how many of them are in the outputs. */
  preserved: { count: number; total: number };
  /** Rows that have no translation. Each is scored as an empty text. */
  errorCount: number;
  /** Rows with an empty cell, which are not scored. */
  skippedCount: number;
  /** With `train`, the scored rows that duplicate a training row. */
  overlap?: number;
}

/** Rows between progress events. A larger slice is decoded in batches of more similar length. */
const SLICE_LENGTH = 512;

function countPreserved(sources: readonly string[], outputs: readonly string[]): TranslatorEvaluation["preserved"] {
  const results = sources.flatMap((text, row) =>
    addSpans(protectIdentifiers(text).protectedSpans, findNumberSpans(text)).map(({ start, end }) => {
      const span = text.slice(start, end);
      // The 3 in 13 does not count.
      return /^[\d.,:/]+$/.test(span)
        ? new RegExp(`(?<!\\d)${RegExp.escape(span)}(?!\\d)`).test(outputs[row]!)
        : outputs[row]!.includes(span);
    }),
  );
  return { count: results.filter(Boolean).length, total: results.length };
}

/** Converts each Hinglish text of `data` to English, and scores the results against its translations. */
export async function evaluateTranslator(options: EvaluateTranslatorOptions): Promise<TranslatorEvaluation> {
  const { data, train, columns, limit, to } = parseOptions(EvaluateTranslatorSchema, options);
  const { signal, onProgress, onDownload } = openContext(options, "inference");
  const { pairs: allPairs, emptyRowCount } = await readPairs([data], { ...options, columns });
  const pairs = allPairs.slice(0, limit);
  const overlap = train && countOverlap((await readPairs(train, { ...options, columns })).pairs, pairs);
  const [sources, references] = [pairs.map(({ texts }) => texts[0]), pairs.map(({ english }) => english)];

  const converter = await openFileConverter({ ...options, to, signal, onDownload });
  const rows: Translation[] = [];
  try {
    while (rows.length < sources.length) {
      rows.push(...(await converter.convertRows(sources.slice(rows.length, rows.length + SLICE_LENGTH))));
      onProgress?.({ kind: "scoring", done: rows.length, total: sources.length });
    }
  } finally {
    await converter.close();
  }
  const outputs = rows.map(({ text }) => text);
  return {
    n: pairs.length,
    ...computeScores(outputs, references),
    copy: computeScores(sources, references),
    preserved: countPreserved(sources, outputs),
    errorCount: rows.filter(({ error }) => error).length,
    skippedCount: emptyRowCount,
    overlap,
  };
}
