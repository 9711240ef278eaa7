import { openTextTable } from "@lectkit/corpus";
import { openPredictor } from "@lectkit/encoder";
import { InputError } from "@lectkit/errors";
import { type Options, parseOptions } from "@lectkit/options";
import { softmax } from "@lectkit/tensor";
import { LABELS, type Label, requireNliModel } from "./labels.ts";
import { PredictSchema } from "./option-schemas.ts";
import { type Pair, readPair } from "./pairs.ts";
import { type ModelOptions, openRunContext } from "./run-context.ts";
import { encodePairs, getPredictedLabel } from "./scoring.ts";

/** Pairs are read in chunks of this size, and batched by length within each. */
const CHUNK_SIZE = 4096;

export interface PredictOptions extends Options<typeof PredictSchema>, ModelOptions {}

export interface Prediction {
  label: Label;
  probabilities: Record<Label, number>;
  /** Present if the pair was truncated to the maximum length. */
  truncated?: true;
}

async function* streamPairs({ data, ...options }: PredictOptions): AsyncGenerator<Pair> {
  if (typeof data !== "string") {
    const index = data.findIndex((pair) => typeof pair?.premise !== "string" || typeof pair.hypothesis !== "string");
    if (index >= 0) throw new InputError(`data[${index}] must be an object whose premise and hypothesis are strings.`);
    return yield* data;
  }
  const table = await openTextTable(data, "pair", options);
  for await (const rows of table.batches()) for (const row of rows) yield readPair(table, row);
}

async function* chunkPairs(pairs: AsyncIterable<Pair>, limit = Infinity): AsyncGenerator<Pair[]> {
  const chunk: Pair[] = [];
  let pairCount = 0;
  for await (const pair of pairs) {
    if (chunk.push(pair) === CHUNK_SIZE) yield chunk.splice(0);
    if (++pairCount >= limit) break;
  }
  yield chunk;
}

/** Streams a prediction for every row, in order, whether or not it has a gold label. */
export async function* predictNli(options: PredictOptions): AsyncGenerator<Prediction> {
  const { limit } = parseOptions(PredictSchema, options);
  const context = await openRunContext(options, "inference");
  const model = requireNliModel(context.model, options.labelMap);
  const predictor = await openPredictor(model, context.backend);
  try {
    for await (const pairs of chunkPairs(streamPairs(options), limit)) {
      const sequences = await encodePairs(context, pairs, "sae");
      for (const [i, logits] of (await predictor.logits(sequences, options)).entries()) {
        const probabilities = softmax(logits);
        const entries = LABELS.map((label) => [label, probabilities[model.config.labels.indexOf(label)]]);
        yield {
          label: getPredictedLabel(model, logits) as Label,
          probabilities: Object.fromEntries(entries),
          ...(sequences[i]!.truncated && { truncated: true }),
        };
      }
    }
  } finally {
    await predictor.close();
  }
}
