import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@lectkit/errors";
import { digest, digestFile, readJson, writeJson } from "@lectkit/files";
import { readSafetensors, type Weights, writeSafetensors } from "@lectkit/tensor";
import { z } from "zod";
import { type EncoderConfig, readConfig, readVerbatimConfig } from "./config.ts";
import { getStoredProblemType } from "./head.ts";
import { type HubOptions, openRepository, type Repository } from "./hub.ts";
import { listTokenizerFiles, loadTokenizer, TOKENIZER_FILES, type Tokenizer } from "./tokenizer.ts";
import { freshLinear, getHiddenHeadShapes, initializeWeights, selectWeights } from "./weights.ts";

export interface Model {
  /** The hub id or directory, as the user passed it. */
  name: string;
  /** The hub commit that it was read from. */
  commit?: string;
  config: EncoderConfig;
  tokenizer: Tokenizer;
  /** Under the names that `transformers` uses. A pretrained encoder lacks some or all of the head. */
  weights: Weights;
  /** The path of each file that it was read from. */
  files: Map<string, string>;
}

export const CONFIG = "config.json";
export const DIRECTORY_HINT =
  "pass a directory that contains config.json, model.safetensors and tokenizer.json with `model`";
const WEIGHTS = "model.safetensors";
const SHARD_INDEX = "model.safetensors.index.json";

/** The files that `saveModel` may write. */
export const MODEL_FILES: readonly string[] = [CONFIG, WEIGHTS, ...TOKENIZER_FILES];

export const hasWeights = (repository: Repository): boolean => [WEIGHTS, SHARD_INDEX].some(repository.has);

async function listWeightFiles(repository: Repository, name: string): Promise<string[]> {
  if (repository.has(WEIGHTS)) return [WEIGHTS];
  if (!repository.has(SHARD_INDEX)) {
    throw new InputError(
      `${name} has no ${WEIGHTS}. If it has only pytorch_model.bin, load it in Python and call save_pretrained(directory).`,
    );
  }
  const Index = z.object({ weight_map: z.record(z.string(), z.string().regex(/^[\w.-]+$/)) });
  return [...new Set(Object.values((await readJson(await repository.prefetch(SHARD_INDEX), Index)).weight_map))];
}

/** Opens a model of a supported family by hub id or directory. Weights are read when they are used. */
export async function loadModel(name: string, options: HubOptions = {}): Promise<Model> {
  return readModel(await openRepository(name, options, DIRECTORY_HINT), name);
}

export async function readModel(repository: Repository, name: string): Promise<Model> {
  if (!repository.has(CONFIG)) throw new InputError(`${name} has no ${CONFIG}, so it is not a finished model.`);
  const config = await readConfig(await repository.prefetch(CONFIG), name);
  const shards = await listWeightFiles(repository, name);
  const files = await repository.fetchAll([CONFIG, ...listTokenizerFiles(repository.has), ...shards]);
  const tokenizer = await loadTokenizer(files, config.family.getLimits(config), name);
  const storedWeights: Weights = {};
  for (const shard of shards) Object.assign(storedWeights, (await readSafetensors(files.get(shard)!)).tensors);
  return {
    name,
    commit: repository.commit,
    config,
    tokenizer,
    weights: selectWeights(storedWeights, config, name),
    files,
  };
}

/** Whether the model has a complete classification head. */
export function hasHead({ config, weights }: Model): boolean {
  const { hidden, output } = config.family.head;
  return `${hidden}.weight` in weights && `${output}.weight` in weights;
}

/** The model with a new output layer for `labels`. The head's hidden layer is kept if it has one. */
export function withNewHead(model: Model, labels: readonly string[], seed: number): Model {
  const { family, hidden_size, initializer_range } = model.config;
  const weights = {
    ...initializeWeights(getHiddenHeadShapes(model.config), initializer_range, seed),
    ...model.weights,
    ...freshLinear(family.head.output, labels.length, hidden_size, initializer_range, seed),
  };
  return {
    ...model,
    config: { ...model.config, labels: [...labels], problem: "single_label_classification", isProblemAssumed: false },
    weights,
  };
}

/** A digest of the content of the files that the model was read from. */
export async function fingerprintModel({ files }: Pick<Model, "files">): Promise<string> {
  return digest(await Promise.all([...files].map(async ([file, path]) => [file, await digestFile(path)])));
}

/**
 * Writes a directory that `transformers` loads as a sequence classifier, with `extras` as further JSON files. An older
 * model there stays until the new one is written, and config.json, which marks a model, moves in last.
 */
export async function saveModel(
  { config, weights, files }: Model,
  directory: string,
  extras: Record<string, unknown> = {},
): Promise<void> {
  const stagingDirectory = join(directory, ".partial-model");
  const { num_labels, torch_dtype, _name_or_path, ...sourceConfig } = await readVerbatimConfig(files.get(CONFIG)!);
  const documents = {
    ...extras,
    [CONFIG]: {
      ...sourceConfig,
      architectures: [config.family.className],
      dtype: "float32",
      problem_type: getStoredProblemType(config),
      id2label: { ...config.labels },
      label2id: Object.fromEntries(config.labels.map((label, id) => [label, id])),
    },
  };
  const tokenizerFiles = TOKENIZER_FILES.filter((file) => files.has(file));
  try {
    await writeSafetensors(join(stagingDirectory, WEIGHTS), weights, { format: "pt" });
    for (const file of tokenizerFiles) await writeFile(join(stagingDirectory, file), await readFile(files.get(file)!));
    for (const [file, value] of Object.entries(documents)) await writeJson(join(stagingDirectory, file), value);
    for (const file of MODEL_FILES) await rm(join(directory, file), { force: true });
    for (const file of [WEIGHTS, ...tokenizerFiles, ...Object.keys(documents)])
      await rename(join(stagingDirectory, file), join(directory, file));
  } finally {
    await rm(stagingDirectory, { recursive: true, force: true });
  }
}
