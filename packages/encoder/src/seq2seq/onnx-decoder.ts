import { InputError } from "@lectkit/errors";
import { readJson } from "@lectkit/files";
import { type OnnxValue, openOnnxSession } from "@lectkit/tensor/onnx";
import { z } from "zod";
import { type Decoder, type DecodeStep, selectCandidates } from "./search.ts";

// Runs a sequence-to-sequence model of any architecture, as Optimum exports it: an encoder, and a merged decoder that
// takes `past_key_values.LAYER.{decoder,encoder}.{key,value}` and returns them as `present.…`.

export interface OnnxDecoderFiles {
  encoder: string;
  decoder: string;
  config: string;
  generationConfig?: string;
}

const PAST_PREFIX = "past_key_values";
/** The logits of a step are copied whole, and an OPUS model has over 60,000 per row. */
const MAX_ROW_COUNT = 32;

const TokenId = z.int().nonnegative();
const GenerationFields = z.object({
  decoder_start_token_id: TokenId.optional(),
  eos_token_id: z
    .union([
      TokenId,
      z
        .array(TokenId)
        .nonempty()
        .transform(([id]) => id),
    ])
    .optional(),
  forced_bos_token_id: TokenId.nullish(),
  bad_words_ids: z.array(z.array(TokenId)).nullish(),
});

const createInt64Value = (values: ArrayLike<number>, shape: number[]): OnnxValue => ({
  shape,
  data: BigInt64Array.from(Array.from(values), BigInt),
});

/** The rows of `value` at `indices`. */
function selectBatchRows(value: OnnxValue, indices: readonly number[]): OnnxValue {
  if (indices.length === value.shape[0] && indices.every((index, i) => index === i)) return value;
  const source = value.data as Float32Array;
  const rowSize = source.length / value.shape[0]!;
  const data = new Float32Array(indices.length * rowSize);
  for (const [i, index] of indices.entries())
    data.set(source.subarray(index * rowSize, (index + 1) * rowSize), i * rowSize);
  return { shape: value.shape.with(0, indices.length), data };
}

export async function openOnnxDecoder(files: OnnxDecoderFiles, threads?: number): Promise<Decoder> {
  const fields = {
    ...(await readJson(files.config, GenerationFields)),
    ...(files.generationConfig && (await readJson(files.generationConfig, GenerationFields))),
  };
  const { decoder_start_token_id: startId, eos_token_id: eosId, forced_bos_token_id: forcedId } = fields;
  if (startId === undefined || eosId === undefined)
    throw new InputError(`${files.config} must have decoder_start_token_id and eos_token_id.`);
  const bannedIds = (fields.bad_words_ids ?? []).filter(({ length }) => length === 1).flat();

  await using cleanup = new AsyncDisposableStack();
  const encoder = cleanup.use(await openOnnxSession(files.encoder, threads));
  const decoder = cleanup.use(await openOnnxSession(files.decoder, threads));
  const pastInputs = decoder.inputs.filter(({ name }) => name.startsWith(PAST_PREFIX));

  async function encodeBatch(sources: readonly Int32Array[]): Promise<DecodeStep> {
    const length = Math.max(...sources.map((ids) => ids.length));
    const padRows = (rows: readonly Int32Array[]): OnnxValue =>
      createInt64Value(
        rows.flatMap((row) => Array.from({ length }, (_, i) => row[i] ?? 0)),
        [rows.length, length],
      );
    const masks = sources.map((ids) => ids.map(() => 1));
    const encoded = await encoder.run({ input_ids: padRows(sources), attention_mask: padRows(masks) });
    // Each is indexed by the previous step's rows. A past key or value is [rows, heads, positions, depth].
    const state: Record<string, OnnxValue> = { encoder_hidden_states: encoded.last_hidden_state! };
    for (const { name, shape } of pastInputs)
      state[name] = { shape: [sources.length, Number(shape[1]), 0, Number(shape[3])], data: new Float32Array() };
    let isFirstStep = true;

    return async (rows, candidateCount) => {
      const parentIndices = rows.map(({ parentIndex }) => parentIndex);
      for (const [name, value] of Object.entries(state)) state[name] = selectBatchRows(value, parentIndices);
      const outputs = await decoder.run({
        ...state,
        input_ids: createInt64Value(
          rows.map(({ lastId }) => lastId),
          [rows.length, 1],
        ),
        encoder_attention_mask: padRows(rows.map(({ sourceIndex }) => masks[sourceIndex]!)),
        use_cache_branch: { shape: [1], data: Uint8Array.of(isFirstStep ? 0 : 1) },
      });
      // After the first step, the decoder returns empty cross-attention keys and values.
      for (const { name } of pastInputs)
        if (isFirstStep || name.includes(".decoder.")) state[name] = outputs[name.replace(PAST_PREFIX, "present")]!;
      const isForced = isFirstStep && forcedId != null;
      isFirstStep = false;
      const logits = outputs.logits!.data as Float32Array;
      const vocabSize = logits.length / rows.length;
      return rows.map((_, row) => {
        if (isForced) return [{ id: forcedId, logProbability: 0 }];
        const rowLogits = logits.subarray(row * vocabSize, (row + 1) * vocabSize);
        for (const id of bannedIds) rowLogits[id] = -Infinity;
        return selectCandidates(rowLogits, candidateCount);
      });
    };
  }

  const sessions = cleanup.move();
  return {
    startId,
    eosId,
    maxRowCount: MAX_ROW_COUNT,
    encodeBatch,
    [Symbol.asyncDispose]: () => sessions.disposeAsync(),
  };
}
