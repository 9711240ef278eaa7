import { availableParallelism } from "node:os";
import { InputError } from "@lectkit/errors";
import { readJson } from "@lectkit/files";
import type { BackendOptions } from "@lectkit/tensor";
import type { OnnxFile } from "@lectkit/tensor/onnx";
import { z } from "zod";
import type { LoadedModel } from "./classifier.ts";
import { HeadConfig, parseHead } from "./head.ts";
import type { Repository } from "./hub.ts";
import { CONFIG } from "./model.ts";
import { createBatchedPredictor } from "./predictor.ts";
import { listTokenizerFiles, loadTokenizer, type Sequence } from "./tokenizer.ts";

// Runs an ONNX sequence classifier of any architecture, as another program exported it.

const FP32_FILES = ["onnx/model.onnx", "model.onnx"];
const INT8_FILES = ["onnx/model_quantized.onnx", "model_quantized.onnx"];
const INPUT_NAMES = ["input_ids", "attention_mask", "token_type_ids", "position_ids"];

/** The `model_type`s whose position ids start after `pad_token_id`. */
const OFFSET_POSITION_TYPES =
  /^(?:(?:xlm-)?roberta(?:-xl|-prelayernorm)?|camembert|data2vec-text|esm|ibert|longformer|luke|mpnet|xmod)$/;

const OnnxConfig = HeadConfig.extend({
  model_type: z.string().default(""),
  /** -1 in a model without position embeddings, such as XLNet. */
  max_position_embeddings: z.int().nullish(),
  n_positions: z.int().nullish(),
  pad_token_id: z.int().nullish(),
});

export function findOnnxFile(repository: Repository, precision: BackendOptions["precision"]): string | undefined {
  return [...(precision === "int8" ? INT8_FILES : []), ...FP32_FILES, ...INT8_FILES].find(repository.has);
}

/** The names under which PyTorch, Optimum and Transformers.js store weights beside `file`. */
function listExternalDataFiles(repository: Repository, file: string): string[] {
  const files = [`${file}.data`, `${file}_data`].filter(repository.has);
  for (let index = 1; repository.has(`${file}_data_${index}`); index++) files.push(`${file}_data_${index}`);
  return files;
}

interface Padding {
  tokenId: number;
  side: "left" | "right";
  firstPosition: number;
}

/** Pads to [rowCount, length]. Rows past the last sequence repeat it, since a row of only padding can yield NaN. */
function padBatch(sequences: Sequence[], rowCount: number, length: number, padding: Padding) {
  const createMatrix = (): Int32Array => new Int32Array(rowCount * length);
  const feeds = {
    input_ids: createMatrix().fill(padding.tokenId),
    attention_mask: createMatrix(),
    token_type_ids: createMatrix(),
    position_ids: createMatrix(),
  };
  for (let row = 0; row < rowCount; row++) {
    const { ids, secondStart, typeIds } = sequences[row] ?? sequences.at(-1)!;
    const start = row * length + (padding.side === "left" ? length - ids.length : 0);
    for (const [i, id] of ids.entries()) {
      feeds.input_ids[start + i] = id;
      feeds.attention_mask[start + i] = 1;
      feeds.token_type_ids[start + i] = typeIds?.[i] ?? Number(i >= secondStart);
      feeds.position_ids[start + i] = padding.firstPosition + i;
    }
  }
  return feeds;
}

/** Splits a batch, which is sorted by descending length, into consecutive runs that the session accepts. */
function splitBatch(
  batch: Sequence[],
  { fixedBatchSize, fixedLength }: OnnxFile,
  allowsPadding: boolean,
): Sequence[][] {
  const groups = Map.groupBy(batch, ({ ids }) => (allowsPadding || fixedLength ? 0 : ids.length));
  return [...groups.values()].flatMap((group) => {
    const size = fixedBatchSize ?? group.length;
    return Array.from({ length: Math.ceil(group.length / size) }, (_, i) => group.slice(i * size, (i + 1) * size));
  });
}

export async function loadOnnxModel(
  repository: Repository,
  name: string,
  file: string,
  { threads, backend, precision }: BackendOptions,
): Promise<LoadedModel> {
  const storedPrecision = INT8_FILES.includes(file) ? "int8" : "fp32";
  if ((backend && !["auto", "onnx"].includes(backend)) || (precision && precision !== storedPrecision))
    throw new InputError(`${name} is an ONNX model in ${storedPrecision}, and runs as it is on the onnx backend.`);
  const files = await repository.fetchAll([
    CONFIG,
    ...listTokenizerFiles(repository.has),
    file,
    ...listExternalDataFiles(repository, file),
  ]);
  const config = await readJson(files.get(CONFIG)!, OnnxConfig);
  const head = parseHead(config);

  await using cleanup = new AsyncDisposableStack();
  const session = await (await import("@lectkit/tensor/onnx")).openOnnx(files.get(file)!, threads);
  cleanup.defer(session.close);
  const unknownInput = session.inputs.find((input) => !INPUT_NAMES.includes(input));
  if (unknownInput)
    throw new InputError(`${name} takes an input named ${unknownInput}, so it is not a plain sequence classifier.`);

  const firstPosition = OFFSET_POSITION_TYPES.test(config.model_type) ? (config.pad_token_id ?? 1) + 1 : 0;
  const positionCount = config.max_position_embeddings ?? config.n_positions ?? 0;
  const maxLength = Math.min(
    session.fixedLength ?? Infinity,
    positionCount > 0 ? positionCount - firstPosition : Infinity,
  );
  const hasTokenTypes = session.inputs.includes("token_type_ids");
  const tokenizer = await loadTokenizer(files, { maxLength, hasTokenTypes, vocabSize: Infinity }, name);
  const padTokenId = config.pad_token_id ?? tokenizer.padTokenId;
  const padding = { tokenId: padTokenId ?? 0, side: tokenizer.paddingSide, firstPosition };
  // Otherwise padding could change a text's scores, and make them depend on the other texts of its batch.
  const allowsPadding =
    session.inputs.includes("attention_mask") && padding.side === "right" && config.pad_token_id != null;

  const labelCount = head.labels.length;
  const computeLogits = async (batch: Sequence[]): Promise<Float32Array> => {
    const logits = new Float32Array(batch.length * labelCount);
    let offset = 0;
    for (const sequences of splitBatch(batch, session, allowsPadding)) {
      const rowCount = session.fixedBatchSize ?? sequences.length;
      const length = session.fixedLength ?? sequences[0]!.ids.length;
      const output = await session.run(padBatch(sequences, rowCount, length, padding), rowCount);
      if (output.length !== rowCount * labelCount)
        throw new InputError(`${name} does not return one score for each label, so it is not a sequence classifier.`);
      logits.set(output.subarray(0, sequences.length * labelCount), offset);
      offset += sequences.length * labelCount;
    }
    return logits;
  };
  cleanup.move();
  return {
    ...{ name, commit: repository.commit, head, tokenizer },
    predictor: createBatchedPredictor(async (batch) => () => computeLogits(batch), session.close),
    runtime: { backend: "onnx", device: "cpu", precision: storedPrecision, threads: threads ?? availableParallelism() },
  };
}
