import { join } from "node:path";
import { InputError } from "@lectkit/errors";
import { readJson, writeJson, writeWhole } from "@lectkit/files";
import { readSafetensors, type Weights, writeSafetensors } from "@lectkit/tensor";
import { z } from "zod";
import { readRawConfig, readVerbatimConfig } from "../config.ts";
import { type T5Config, t5 } from "../families/t5.ts";
import { WORD_EMBEDDINGS } from "../families/t5-layers.ts";
import { type HubOptions, openRepository } from "../hub.ts";
import { CONFIG, readModel } from "../model.ts";
import { loadSeq2SeqTokenizer, type Seq2SeqTokenizer } from "./tokenizer.ts";

/** A T5 model with its language modelling head. */
export interface Seq2SeqModel {
  name: string;
  commit?: string;
  config: T5Config;
  tokenizer: Seq2SeqTokenizer;
  /** Has `lm_head.weight` unless the output layer is tied to the word embeddings. */
  weights: Weights;
  /** The ascending ids that the decoder may write, besides those of its source. Default: every id. */
  outputIds?: Int32Array;
  /** The path of each file that it was read from. */
  files: Map<string, string>;
}

const OUTPUT_LAYER = "lm_head.weight";
const WEIGHTS = "model.safetensors";
const OUTPUT_VOCABULARY = "output-vocabulary.json";
const FORMAT_VERSION = 1;
const OutputVocabulary = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  ids: z.array(z.int().nonnegative()).nonempty(),
});

/** The files that `saveSeq2SeqModel` writes. */
export const SEQ2SEQ_FILES: readonly string[] = [
  CONFIG,
  WEIGHTS,
  "tokenizer.json",
  "tokenizer_config.json",
  OUTPUT_VOCABULARY,
];

/** The name of the table [vocab_size, d_model] that turns the decoder's states into logits. */
export const getOutputLayerName = (weights: object): string =>
  OUTPUT_LAYER in weights ? OUTPUT_LAYER : WORD_EMBEDDINGS;

/** Opens a T5 model by hub id or directory. `fallbackHint` is as for `openRepository`. */
export async function loadSeq2SeqModel(
  name: string,
  options: HubOptions = {},
  fallbackHint = "pass the directory of a T5 model",
): Promise<Seq2SeqModel> {
  const repository = await openRepository(name, options, fallbackHint);
  const modelType = repository.has(CONFIG) ? (await readRawConfig(await repository.prefetch(CONFIG))).model_type : "t5";
  if (modelType !== "t5")
    throw new InputError(
      `${name} has model_type ${JSON.stringify(modelType)}; a sequence-to-sequence model must be "t5".`,
    );
  const model = await readModel(repository, name);
  const { files, commit } = model;
  const config = model.config as unknown as T5Config;
  if (`${t5.head.output}.weight` in model.weights)
    throw new InputError(`${name} is a classifier, and has no language modelling head.`);

  const weights = { ...model.weights };
  for (const [file, path] of files) {
    const outputLayer = file.endsWith(".safetensors") && (await readSafetensors(path)).tensors[OUTPUT_LAYER];
    if (outputLayer) weights[OUTPUT_LAYER] = outputLayer;
  }
  // Only a model with scaled outputs was trained with tied embeddings.
  const { shape } = weights[config.outputScale === 1 ? OUTPUT_LAYER : getOutputLayerName(weights)] ?? {};
  if (String(shape) !== String([config.vocab_size, config.d_model]))
    throw new InputError(
      `The weights of ${name} lack ${OUTPUT_LAYER} of shape [${config.vocab_size},${config.d_model}].`,
    );

  const tokenizer = await loadSeq2SeqTokenizer(files, name, config.vocab_size);
  if (!repository.has(OUTPUT_VOCABULARY)) return { name, commit, config, tokenizer, weights, files };
  files.set(OUTPUT_VOCABULARY, await repository.fetch(OUTPUT_VOCABULARY));
  const { ids } = await readJson(files.get(OUTPUT_VOCABULARY)!, OutputVocabulary);
  if (ids.some((id) => id >= config.vocab_size))
    throw new InputError(`${files.get(OUTPUT_VOCABULARY)} has an id that exceeds vocab_size ${config.vocab_size}.`);
  return { name, commit, config, tokenizer, weights, files, outputIds: Int32Array.from(ids) };
}

/** Writes a directory that `transformers` loads as `T5ForConditionalGeneration`. */
export async function saveSeq2SeqModel(model: Seq2SeqModel, directory: string): Promise<void> {
  const { config, tokenizer, files, outputIds = new Int32Array(config.vocab_size).keys() } = model;
  const weights = Object.entries(model.weights).map(([name, tensor]) => [name.replace(t5.prefix, ""), tensor]);
  await writeSafetensors(join(directory, WEIGHTS), Object.fromEntries(weights), { format: "pt" });
  const readOptional = async (file: string): Promise<Record<string, unknown>> =>
    files.has(file) ? readVerbatimConfig(files.get(file)!) : {};
  await writeWhole(join(directory, "tokenizer.json"), JSON.stringify({ version: "1.0", ...tokenizer.definition }));
  await writeJson(join(directory, "tokenizer_config.json"), {
    ...(await readOptional("tokenizer_config.json")),
    // It would supersede the added tokens of tokenizer.json.
    added_tokens_decoder: undefined,
  });
  await writeWhole(
    join(directory, OUTPUT_VOCABULARY),
    JSON.stringify({ formatVersion: FORMAT_VERSION, ids: [...outputIds] }),
  );
  const { torch_dtype, _name_or_path, task_specific_params, ...sourceConfig } = await readOptional(CONFIG);
  await writeJson(join(directory, CONFIG), {
    ...sourceConfig,
    architectures: ["T5ForConditionalGeneration"],
    dtype: "float32",
    vocab_size: config.vocab_size,
  });
}

/** A word to add to the vocabulary. Its embedding is a weighted sum of existing ones, scaled to their mean norm. */
export interface WordToken {
  word: string;
  components: [id: number, weight: number][];
}

/** The model with a token for each of `tokens`, none of which it has yet. */
export async function addWordTokens(model: Seq2SeqModel, tokens: readonly WordToken[]): Promise<Seq2SeqModel> {
  const { d_model: width } = model.config;
  const tokenizer = model.tokenizer.addWords(tokens.map(({ word }) => word));
  const firstId = tokenizer.firstWordId + model.tokenizer.words.length;
  const vocab_size = Math.max(model.config.vocab_size, firstId + tokens.length);
  const weights = { ...model.weights };
  for (const name of new Set([WORD_EMBEDDINGS, getOutputLayerName(weights)])) {
    const table = new Float32Array(vocab_size * width);
    table.set(await weights[name]!.read());
    const getRow = (id: number): Float32Array => table.subarray(id * width, (id + 1) * width);
    for (const [index, { components }] of tokens.entries()) {
      const row = getRow(firstId + index).fill(0);
      // An untied output layer keeps zeros, as these tokens are never written.
      if (name === OUTPUT_LAYER) continue;
      let [normSum, weightSum] = [0, 0];
      for (const [id, weight] of components) {
        const component = getRow(id);
        for (let i = 0; i < width; i++) row[i]! += weight * component[i]!;
        normSum += weight * Math.hypot(...component);
        weightSum += weight;
      }
      const scale = normSum / weightSum / Math.hypot(...row) || 0;
      for (let i = 0; i < width; i++) row[i]! *= scale;
    }
    weights[name] = { shape: [vocab_size, width], read: async () => table };
  }
  return { ...model, config: { ...model.config, vocab_size }, tokenizer, weights };
}
