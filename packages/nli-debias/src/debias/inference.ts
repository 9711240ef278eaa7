import { toText } from "@lectkit/audit/internal";
import { type Model, openPredictor, type Predictor, type Sequence } from "@lectkit/encoder";
import { InputError } from "@lectkit/errors";
import type { RunContext } from "../run-context.ts";
import type { CounterpartPair } from "./counterparts.ts";
import type { Logits } from "./logits.ts";

export interface TokenizedPair extends Omit<CounterpartPair, "original" | "counterpart"> {
  original: Sequence;
  counterpart: Sequence;
}

/** Equal texts become the same `Sequence`, so a row that is in two files has one target. */
export async function tokenizePairs(context: RunContext, pairs: readonly CounterpartPair[]): Promise<TokenizedPair[]> {
  const textsByKey = new Map(
    pairs
      .flatMap(({ original, counterpart }) => [original, counterpart])
      .map((texts) => [JSON.stringify(texts), texts]),
  );
  const sequences = await context.model.tokenizer.encode([...textsByKey.values()].map(toText), context);
  const sequencesByKey = new Map(textsByKey.keys().map((key, i) => [key, sequences[i]!]));
  const getSequence = (texts: readonly string[]): Sequence => sequencesByKey.get(JSON.stringify(texts))!;
  return pairs.map((pair) => ({
    ...pair,
    original: getSequence(pair.original),
    counterpart: getSequence(pair.counterpart),
  }));
}

/** Runs `predictor` with progress events, and rejects outputs that are not finite. */
export async function predictRows(
  { model, signal, onProgress }: RunContext,
  predictor: Predictor,
  sequences: readonly Sequence[],
): Promise<Float32Array[]> {
  const onBatch = (done: number, total: number): void => onProgress?.({ kind: "scoring", done, total });
  const rows = await predictor.logits(sequences, { signal, onBatch });
  if (!rows.every((row) => row.every(Number.isFinite)))
    throw new InputError(`The model ${model.name} yields NaN or infinite logits: its weights are not finite.`);
  return rows;
}

/** Each sequence's logits. */
export async function computeLogits(
  context: RunContext,
  model: Model,
  sequences: readonly Sequence[],
): Promise<Logits[]> {
  if (sequences.length === 0) return [];
  const predictor = await openPredictor(model, context.backend);
  return (await predictRows(context, predictor, sequences).finally(predictor.close)).map((row) => [...row]);
}
