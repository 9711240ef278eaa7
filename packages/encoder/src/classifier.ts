import type { Classifier, HeadType } from "@lectkit/audit";
import { InputError } from "@lectkit/errors";
import { type Backend, type BackendOptions, type Runtime, selectBackend } from "@lectkit/tensor";
import { readConfig, readRawConfig } from "./config.ts";
import { computeHeadScores, type Head } from "./head.ts";
import { getHead, type HeadTypeOptions, resolveHead } from "./head-type.ts";
import { type HubOptions, openRepository } from "./hub.ts";
import { CONFIG, DIRECTORY_HINT, hasHead, hasWeights, type Model, readModel } from "./model.ts";
import { findOnnxFile, loadOnnxModel } from "./onnx-model.ts";
import { openPredictor, type PredictOptions, type Predictor } from "./predictor.ts";
import type { Text } from "./tokenizer.ts";
import { findNonSequenceArchitecture } from "./weights.ts";
import { createZeroShotTask, validateZeroShotOptions, type ZeroShotOptions } from "./zero-shot.ts";

export interface ScoreOptions extends PredictOptions {
  maxLength?: number;
}

/** A model with an open session, on any backend. */
export interface LoadedModel extends Pick<Model, "name" | "commit" | "tokenizer"> {
  head: Head;
  predictor: Predictor;
  runtime: Runtime;
}

interface ClassifierOptions extends HeadTypeOptions, ZeroShotOptions {
  /** Longer texts are truncated to this many tokens. Default: the model's limit. */
  maxLength?: number;
}

/** An encoder's `Classifier`. `label` is that of the highest score, where labels exclude each other. */
export interface SequenceClassifier extends Classifier, Head {
  labels: string[];
  headType: HeadType;
  runtime: Runtime;
  /** The same scores as arrays, in label order. */
  score(texts: readonly Text[], options?: ScoreOptions): Promise<{ scores: number[]; truncated: boolean }[]>;
  close(): Promise<void>;
}

function createClassifier(model: LoadedModel, options: ClassifierOptions): SequenceClassifier {
  const { name, commit, tokenizer, predictor, runtime } = model;
  const { maxLength } = options;
  const zeroShotTask = options.zeroShot ? createZeroShotTask(model, options) : undefined;
  const head = zeroShotTask?.head ?? model.head;
  const { labels, problem } = head;

  const score: SequenceClassifier["score"] = async (texts, scoreOptions) => {
    const sequences = await tokenizer.encode(zeroShotTask ? texts.flatMap(zeroShotTask.createPairs) : texts, {
      maxLength,
      ...scoreOptions,
      truncation: zeroShotTask && "only_first",
    });
    const logits = await predictor.logits(sequences, scoreOptions);
    if (!logits.every((row) => row.every(Number.isFinite)))
      throw new InputError(`${name} produced a logit that is NaN or infinite: its weights are corrupt or diverged.`);
    const sequencesPerText = zeroShotTask ? labels.length : 1;
    return texts.map((_, index) => {
      const [start, end] = [index * sequencesPerText, (index + 1) * sequencesPerText];
      const row = zeroShotTask
        ? Float32Array.from(logits.slice(start, end), zeroShotTask.getClassLogit)
        : logits[index]!;
      return {
        scores: computeHeadScores(head, row),
        truncated: sequences.slice(start, end).some(({ truncated }) => truncated),
      };
    });
  };
  return {
    ...{ name, commit, ...getHead(head), problem, runtime, score, close: predictor.close },
    isDeterministic: true,
    settings: {
      maxLength,
      ...(zeroShotTask && {
        zeroShot: true,
        classes: labels,
        template: zeroShotTask.template,
        headType: options.headType,
      }),
    },
    async predict(texts, { signal, onProgress } = {}) {
      const onBatch = (done: number, total: number): void => onProgress?.({ kind: "scoring", done, total });
      return (await score(texts, { signal, onBatch })).map(({ scores, truncated }) => ({
        ...(problem === "single_label_classification" && { label: labels[scores.indexOf(Math.max(...scores))] }),
        scores: Object.fromEntries(labels.map((label, i) => [label, scores[i]!])),
        truncated,
      }));
    },
    [Symbol.asyncDispose]: predictor.close,
  };
}

async function assertSequenceHead(configPath: string | undefined, name: string): Promise<void> {
  const { architectures } = configPath ? await readRawConfig(configPath) : {};
  const architecture = findNonSequenceArchitecture(architectures);
  if (architecture) throw new InputError(`${name} is a ${architecture} model, not a sequence classifier.`);
}

async function openOnBackend(model: Model, backend: Backend): Promise<LoadedModel> {
  const { name, commit, config, tokenizer } = model;
  await assertSequenceHead(model.files.get(CONFIG), name);
  if (!hasHead(model))
    throw new InputError(`${name} has no classification head. Use a model that was fine-tuned as a classifier.`);
  const predictor = await openPredictor(model, backend);
  return { name, commit, head: config, tokenizer, predictor, runtime: backend.runtime };
}

export async function runModel(
  model: Model,
  backend: Backend,
  { maxLength }: Pick<ClassifierOptions, "maxLength"> = {},
): Promise<SequenceClassifier> {
  return createClassifier(await openOnBackend(model, backend), { maxLength });
}

/** False for an unknown family, and for a known one with a setting that lectkit does not implement. */
function isSupportedConfig(path: string, name: string): Promise<boolean> {
  return readConfig(path, name).then(
    () => true,
    (error) => (error instanceof InputError ? false : Promise.reject(error)),
  );
}

async function openModel(name: string, options: HubOptions & BackendOptions): Promise<LoadedModel> {
  const repository = await openRepository(name, options, DIRECTORY_HINT);
  const onnxFile = findOnnxFile(repository, options.precision);
  if (onnxFile && repository.has(CONFIG)) {
    const configPath = await repository.prefetch(CONFIG);
    if (!hasWeights(repository) || !(await isSupportedConfig(configPath, name))) {
      await assertSequenceHead(configPath, name);
      return loadOnnxModel(repository, name, onnxFile, options);
    }
  }
  return openOnBackend(await readModel(repository, name), await selectBackend(options));
}

/** Opens a hub id or directory: a model of a supported family, or an ONNX sequence classifier of any. */
export async function openSequenceClassifier(
  name: string,
  options: HubOptions & BackendOptions & ClassifierOptions = {},
): Promise<SequenceClassifier> {
  validateZeroShotOptions(options);
  const model = await openModel(name, options);
  try {
    const head = options.zeroShot ? model.head : await resolveHead(model.head, name, options);
    return createClassifier({ ...model, head }, options);
  } catch (error) {
    await model.predictor.close();
    throw error;
  }
}
