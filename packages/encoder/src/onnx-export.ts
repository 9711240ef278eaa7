import { join } from "node:path";
import { writeJson, writeWhole } from "@lectkit/files";
import { exportOnnx, type OnnxBuilder } from "@lectkit/tensor/onnx";
import { readVerbatimConfig } from "./config.ts";
import { getStoredProblemType } from "./head.ts";
import { CONFIG, type Model } from "./model.ts";
import { type BatchInput, getFirstPosition, MASKED } from "./packing.ts";
import { PaddedBatch } from "./padded-batch.ts";
import { traceInference } from "./predictor.ts";

/** Where Transformers.js looks for each precision. */
export const ONNX_FILES = { fp32: "onnx/model.onnx", int8: "onnx/model_quantized.onnx" } as const;

/** The inputs that `packBatch` returns, with one sequence per row, derived from `input_ids` and `attention_mask`. */
function deriveInputs(
  { config, tokenizer }: Model,
  onnx: OnnxBuilder,
): Record<Exclude<BatchInput, `${string}Spans`>, string> {
  const { num_attention_heads: headCount, family } = config;
  const batch = new PaddedBatch(onnx);
  const { ids, mask, rowCount, length } = batch;
  const transpose = (x: string): string => onnx.op("Transpose", [x], { perm: [0, 2, 1] });

  const padId = batch.createInt32(getFirstPosition(family, config) - 1);
  const isToken = family.positionsFollowPadding
    ? batch.cast(onnx.op("Not", [onnx.op("Equal", [ids, padId])]), "int32")
    : mask;
  const ordinals = onnx.op("Mul", [onnx.op("CumSum", [isToken, batch.createInt32(1)]), isToken]);
  const positions = family.positionsFollowPadding
    ? onnx.op("Add", [ordinals, padId])
    : onnx.op("Sub", [ordinals, isToken]);
  const types = tokenizer.hasTokenTypes
    ? batch.declareInput("token_type_ids")
    : onnx.op("Mul", [mask, batch.createInt32(0)]);
  const isPadding = batch.cast(onnx.op("Sub", [batch.createInt32(1), mask]), "float32");
  const additiveMask = onnx.op("Mul", [isPadding, onnx.constant("float32", [], [MASKED])]);
  const keyMask = batch.reshape(additiveMask, rowCount, 1, 1, length);
  const grid = transpose(batch.buildRange(rowCount, length, headCount));
  const listIndices = batch.reshape(transpose(batch.buildRange(rowCount, headCount, length)), -1, headCount);
  return {
    ids: batch.reshape(ids, -1),
    positions: batch.reshape(positions, -1),
    types: batch.reshape(types, -1),
    clsIndices: batch.buildRowStarts(),
    packedGrid: grid,
    packedList: listIndices,
    packedMask: keyMask,
    keyGrid: grid,
    keyList: listIndices,
    queryGrid: batch.buildRange(rowCount, headCount, 1),
    queryList: batch.buildRange(rowCount, headCount),
    keyMask,
    ...family.extraInputs?.derive(config, batch),
  };
}

/** Writes a directory that Transformers.js and onnxruntime load, and returns the names of its files. */
export async function saveOnnx(model: Model, directory: string, precision: keyof typeof ONNX_FILES): Promise<string[]> {
  const { config, files, tokenizer } = model;
  const bytes = await exportOnnx(traceInference(model), model.weights, precision, (onnx) => deriveInputs(model, onnx));
  const writeOutputFile = (file: string, data: Uint8Array | string): Promise<void> =>
    writeWhole(join(directory, file), data);
  const read = (file: string): Promise<Record<string, unknown>> | object =>
    files.has(file) ? readVerbatimConfig(files.get(file)!) : {};
  await writeOutputFile(ONNX_FILES[precision], bytes);
  tokenizer.save(join(directory, "tokenizer.json"));
  // Transformers.js takes the tokenizer's class and special tokens from this file alone, where Python has defaults.
  await writeJson(join(directory, "tokenizer_config.json"), {
    ...(await read("tokenizer_config.json")),
    ...tokenizer.settings,
  });
  await writeJson(join(directory, CONFIG), {
    ...(await read(CONFIG)),
    id2label: { ...config.labels },
    problem_type: getStoredProblemType(config),
    "transformers.js_config": { dtype: precision === "int8" ? "q8" : "fp32" },
  });
  return [ONNX_FILES[precision], "tokenizer.json", "tokenizer_config.json", CONFIG];
}
