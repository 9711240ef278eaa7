import { type Model, openPredictor, type Sequence } from "@lectkit/encoder";
import { InputError } from "@lectkit/errors";
import { mapInterruptibly } from "@lectkit/jobs/internal";
import { accuracyOf, type Gap, gapBetween, type Interval } from "@lectkit/report";
import type { Pair } from "./pairs.ts";
import type { RunContext } from "./run-context.ts";

/** `saeLowercased` is SAE in lower case, which separates the effect of case from that of dialect. */
export type TextVersion = "sae" | "aae" | "saeLowercased";

/** Pairs are rewritten in chunks of this size, so that only their tokens stay in memory. */
const CHUNK_SIZE = 1024;

export async function encodePairs(
  context: RunContext,
  pairs: readonly Pair[],
  version: TextVersion,
): Promise<Sequence[]> {
  const rewrite = {
    sae: (text: string) => text,
    aae: (text: string) => context.switcher.switch(text).text,
    saeLowercased: (text: string) => text.toLowerCase(),
  }[version];
  const rewriteChunk = (start: number): Promise<(readonly [string, string])[]> =>
    mapInterruptibly(
      pairs.slice(start, start + CHUNK_SIZE),
      ({ premise, hypothesis }) => [rewrite(premise), rewrite(hypothesis)] as const,
      context.signal,
    );
  const chunks: Sequence[][] = [];
  // The tokenizer's threads encode one chunk while this thread rewrites the next.
  for (let start = 0, texts = await rewriteChunk(0); start < pairs.length; start += CHUNK_SIZE) {
    const [sequences, nextTexts] = await Promise.all([
      context.model.tokenizer.encode(texts, context),
      rewriteChunk(start + CHUNK_SIZE),
    ]);
    chunks.push(sequences);
    texts = nextTexts;
  }
  return chunks.flat();
}

/** Pairs, tokenised in each version. */
export interface EvaluationSet {
  pairs: readonly Pair[];
  varieties: Sequence[][];
  /** Pairs that were truncated to the maximum length, in any variety. */
  truncated: number;
}

export function countTruncated(varieties: readonly Sequence[][]): number {
  return varieties[0]!.filter((_, i) => varieties.some((sequences) => sequences[i]!.truncated)).length;
}

export async function encodeEvaluationSet(
  context: RunContext,
  pairs: readonly Pair[],
  lowercased: boolean,
): Promise<EvaluationSet> {
  const varieties = [await encodePairs(context, pairs, "sae"), await encodePairs(context, pairs, "aae")];
  if (lowercased && context.switcher.lowercases) varieties.push(await encodePairs(context, pairs, "saeLowercased"));
  return { pairs, varieties, truncated: countTruncated(varieties) };
}

export interface Scores {
  /** Accuracies, as fractions. */
  sae: number;
  aae: number;
  /** `sae - aae` */
  gap: number;
  saeLowercased?: number;
  /** `sae - saeLowercased`: the part of the gap that is due to case alone. */
  lowercasing?: Gap;
  /** The fraction of pairs whose prediction differs between SAE and AAE. */
  flipRate: number;
  /** At 95%: Wilson's for the accuracies, Tango's paired score interval for the gap. */
  intervals: Record<"sae" | "aae" | "gap", Interval>;
}

export function getPredictedLabel({ config, name }: Model, logits: Float32Array): string {
  if (!logits.every(Number.isFinite))
    throw new InputError(`The model ${name} yields NaN or infinite logits: its weights are not finite.`);
  return config.labels[logits.indexOf(Math.max(...logits))]!;
}

/** The model's label for each sequence of each list. */
export async function predictLabels(
  { backend, signal, onProgress }: RunContext,
  model: Model,
  varieties: readonly Sequence[][],
): Promise<string[][]> {
  const predictor = await openPredictor(model, backend);
  const logits = await predictor
    .logits(varieties.flat(), { signal, onBatch: (done, total) => onProgress?.({ kind: "scoring", done, total }) })
    .finally(predictor.close);
  return varieties.map((sequences, version) =>
    sequences.map((_, i) => getPredictedLabel(model, logits[version * sequences.length + i]!)),
  );
}

/** `predictions` are for SAE, AAE and optionally lower-cased SAE. Pairs without a label count as incorrect. */
export function computeScores(pairs: readonly Pair[], predictions: readonly string[][]): Scores {
  const isCorrect = predictions.map((labels) => labels.map((label, i) => label === pairs[i]!.label));
  const [sae, aae, lowercased] = isCorrect.map(accuracyOf);
  const { gap, interval } = gapBetween(isCorrect[0]!, isCorrect[1]!);
  return {
    sae: sae!.accuracy,
    aae: aae!.accuracy,
    gap,
    ...(lowercased && { saeLowercased: lowercased.accuracy, lowercasing: gapBetween(isCorrect[0]!, isCorrect[2]!) }),
    flipRate: predictions[0]!.filter((label, i) => label !== predictions[1]![i]).length / pairs.length,
    intervals: { sae: sae!.interval, aae: aae!.interval, gap: interval },
  };
}

/** `model` must have NLI labels. */
export async function scoreModel(
  context: RunContext,
  model: Model,
  { pairs, varieties }: EvaluationSet,
): Promise<Scores> {
  return computeScores(pairs, await predictLabels(context, model, varieties));
}
