// Corpus-level chrF and BLEU with one reference, under sacreBLEU 2's defaults:
// chrF2|case:mixed|eff:yes|nc:6|nw:0|space:no and BLEU|case:mixed|eff:no|tok:13a|smooth:exp.
import { computeMean } from "@lectkit/report/internal";

const CHRF_ORDER = 6;
const CHRF_BETA = 2;
const BLEU_ORDER = 4;

/** What Python's `str.split` separates on. Unlike `\s`, it includes U+001C to U+001F and U+0085, but not U+FEFF. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: Python treats these as whitespace.
const SPACES = /(?:[^\S\ufeff]|[\x1c-\x1f\x85])+/;

const splitWords = (text: string): string[] => text.split(SPACES).filter(Boolean);

/** For one n-gram order, over the corpus. */
interface NgramCounts {
  hypothesisCount: number;
  referenceCount: number;
  matchCount: number;
}

function listNgrams(units: readonly string[], order: number): string[] {
  return units.slice(order - 1).map((_, start) => units.slice(start, start + order).join(" "));
}

function countNgrams(hypothesis: readonly string[], reference: readonly string[], order: number): NgramCounts {
  const [hypothesisNgrams, referenceNgrams] = [listNgrams(hypothesis, order), listNgrams(reference, order)];
  const unmatched = Map.groupBy(referenceNgrams, (ngram) => ngram);
  const matchCount = hypothesisNgrams.filter((ngram) => unmatched.get(ngram)?.pop()).length;
  return { hypothesisCount: hypothesisNgrams.length, referenceCount: referenceNgrams.length, matchCount };
}

/** Sums `count` over the rows, for each order from 1 to `maxOrder`. */
function sumCounts(
  [hypotheses, references]: [readonly string[], readonly string[]],
  splitUnits: (text: string) => string[],
  maxOrder: number,
  count: typeof countNgrams,
): NgramCounts[] {
  if (hypotheses.length !== references.length)
    throw new RangeError(`hypotheses has ${hypotheses.length} texts, but references has ${references.length}.`);
  const totals = Array.from({ length: maxOrder }, () => ({ hypothesisCount: 0, referenceCount: 0, matchCount: 0 }));
  for (const [row, text] of hypotheses.entries()) {
    const [hypothesis, reference] = [splitUnits(text), splitUnits(references[row]!)];
    for (const [index, total] of totals.entries()) {
      const counts = count(hypothesis, reference, index + 1);
      for (const key of Object.keys(total) as (keyof NgramCounts)[]) total[key] += counts[key];
    }
  }
  return totals;
}

/** The F-score of character 1- to 6-grams, from 0 to 100, with recall weighted twice as much as precision. */
export function computeChrf(hypotheses: readonly string[], references: readonly string[]): number {
  const splitCharacters = (text: string): string[] => [...splitWords(text).join("")];
  const orders = sumCounts([hypotheses, references], splitCharacters, CHRF_ORDER, (hypothesis, reference, order) =>
    // A reference too short for this order does not count against precision.
    countNgrams(reference.length < order ? [] : hypothesis, reference, order),
  ).filter(({ hypothesisCount }) => hypothesisCount > 0);
  const precision = computeMean(orders.map((counts) => counts.matchCount / counts.hypothesisCount));
  const recall = computeMean(orders.map((counts) => counts.matchCount / counts.referenceCount));
  return (100 * (1 + CHRF_BETA ** 2) * precision * recall) / (CHRF_BETA ** 2 * precision + recall) || 0;
}

const ENTITIES = { "&quot;": '"', "&amp;": "&", "&lt;": "<", "&gt;": ">" };

/** The tokenization of mteval-v13a. */
function tokenize13a(text: string): string[] {
  let end = text.length;
  while (end > 0 && SPACES.test(text[end - 1]!)) end--;
  let line = text.slice(0, end).replaceAll("<skipped>", "").replaceAll("-\n", "");
  for (const [entity, character] of Object.entries(ENTITIES)) line = line.replaceAll(entity, character);
  return splitWords(
    ` ${line} `
      .replace(/[{-~[-`!-&(-+:-@/]/g, " $& ")
      .replace(/(\D)([.,])/gu, "$1 $2 ")
      .replace(/([.,])(\D)/gu, " $1 $2")
      .replace(/(\d)-/g, "$1 - "),
  );
}

/** The geometric mean of word 1- to 4-gram precisions, from 0 to 100, with a penalty for short output. */
export function computeBleu(hypotheses: readonly string[], references: readonly string[]): number {
  const orders = sumCounts([hypotheses, references], tokenize13a, BLEU_ORDER, countNgrams);
  const unigrams = orders[0]!;
  if (unigrams.matchCount === 0 || orders.at(-1)!.hypothesisCount === 0) return 0;
  // The k-th order without a match counts as 2^-k matches.
  let unmatchedOrderCount = 0;
  const logPrecisions = orders.map(({ matchCount, hypothesisCount }) =>
    Math.log((matchCount || 2 ** -++unmatchedOrderCount) / hypothesisCount),
  );
  const logBrevityPenalty = Math.min(0, 1 - unigrams.referenceCount / unigrams.hypothesisCount);
  return 100 * Math.exp(logBrevityPenalty + computeMean(logPrecisions));
}

export interface TranslationScores {
  chrf: number;
  bleu: number;
}

export function computeScores(hypotheses: readonly string[], references: readonly string[]): TranslationScores {
  return { chrf: computeChrf(hypotheses, references), bleu: computeBleu(hypotheses, references) };
}
