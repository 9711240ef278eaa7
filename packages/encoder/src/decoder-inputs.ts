import { InputError } from "@lectkit/errors";
import type { ExtraInputs } from "./architecture.ts";
import { buildOccupancy, COLUMN_INPUT } from "./grid-masks.ts";

export type DecoderInput = "columns" | "occupancy" | "decoderIds" | "lastIndices";

/** In an encoder-decoder classifier, the decoder reads the same text shifted right by one token, so it shares the encoder's packing. */
export const DECODER_INPUTS: ExtraInputs<Record<"eos_token_id" | "decoder_start_token_id", number>, DecoderInput> = {
  getSpecs: (config) => ({
    ...COLUMN_INPUT.getSpecs(config),
    occupancy: { dtype: "float32", shape: ["rows", 1, "length", 1] },
    decoderIds: { dtype: "int32", shape: ["tokens"] },
    lastIndices: { dtype: "int32", shape: ["sequences"] },
  }),

  pack(config, batch) {
    const [decoderIds, lastIndices] = [new Int32Array(batch.tokenCount), new Int32Array(batch.sequences.length)];
    let start = 0;
    for (const [index, { ids }] of batch.sequences.entries()) {
      if (ids.at(-1) !== config.eos_token_id) {
        throw new InputError(
          `The model classifies at eos_token_id ${config.eos_token_id}, but a tokenized text ends with id ${ids.at(-1)}.`,
        );
      }
      decoderIds[start] = config.decoder_start_token_id;
      decoderIds.set(ids.subarray(0, -1), start + 1);
      start += ids.length;
      lastIndices[index] = start - 1;
    }
    return {
      ...COLUMN_INPUT.pack(config, batch),
      occupancy: buildOccupancy(batch.rowLengths, batch.length),
      decoderIds: { shape: [decoderIds.length], data: decoderIds },
      lastIndices: { shape: [lastIndices.length], data: lastIndices },
    };
  },

  derive(config, batch) {
    const { onnx } = batch;
    // A negative amount of padding crops.
    const pads = onnx.integers(0, 1, 0, -1);
    const shifted = onnx.op("Pad", [batch.ids, pads, batch.createInt32(config.decoder_start_token_id)]);
    const lengths = onnx.op("ReduceSum", [batch.mask, onnx.integers(1)], { keepdims: 0 });
    return {
      ...COLUMN_INPUT.derive(config, batch),
      decoderIds: batch.reshape(shifted, -1),
      lastIndices: onnx.op("Add", [batch.buildRowStarts(), onnx.op("Sub", [lengths, batch.createInt32(1)])]),
    };
  },
};
