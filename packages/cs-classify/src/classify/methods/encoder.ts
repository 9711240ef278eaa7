import {
  classificationTask,
  fingerprintModel,
  loadModel,
  MODEL_FILES,
  type Model,
  runModel,
  type Sequence,
  saveModel,
  withNewHead,
} from "@lectkit/encoder";
import { resolveSettings } from "@lectkit/train";
import type { Example, Method } from "../method.ts";
import { getProbabilities } from "../model-classifier.ts";
import { createTargets, summarizeTraining, trainStage } from "./network.ts";

/** The paper's 1e-5 is for large models, and narrower ones underfit at it. */
function getDefaultLearningRate(hiddenSize: number): number {
  if (hiddenSize >= 1024) return 1e-5;
  return hiddenSize > 512 ? 3e-5 : 5e-5;
}

/** Fine-tunes any supported encoder. */
function createEncoderMethod(defaultModel: string): Method {
  return {
    async prepare(options, context) {
      const { model: name = defaultModel, epochs = 3, batchSize = 16 } = options;
      resolveSettings({ epochs, batchSize, lr: options.lr });
      const backend = await context.backend(options.precision);
      const pretrained = await loadModel(name, context);
      const { lr = getDefaultLearningRate(pretrained.config.hidden_size) } = options;
      const schedule = { epochs, batchSize, lr, warmup: 0.06 };
      const { tokenizer } = pretrained;
      const { maxLength = tokenizer.limit } = options;
      const encode = (rows: readonly Example[]): Promise<Sequence[]> =>
        tokenizer.encode(
          rows.map(({ text }) => text),
          { maxLength, signal: context.signal },
        );
      await encode([]);
      return {
        files: MODEL_FILES,
        settings: { model: name, ...schedule, maxLength },
        origin: await fingerprintModel(pretrained),
        runtime: backend.runtime,
        async fit(inputs) {
          const { seed } = inputs;
          const model = withNewHead(pretrained, inputs.labels, seed);
          if (inputs.headType === "multi-label") model.config.problem = "multi_label_classification";
          const examples = (await encode(inputs.train)).map((sequence, i) => ({
            sequence,
            classIndices: inputs.train[i]!.classIndices,
          }));
          const validationTexts = inputs.validation.map(({ text }) => text);
          const validate = async (weights: Model["weights"]) => {
            await using classifier = await runModel({ ...model, weights }, backend, { maxLength });
            const predictions = await classifier.predict(validationTexts, context);
            return { score: inputs.scoreValidation(predictions.map((row) => getProbabilities(row, inputs.labels))) };
          };
          const task = { ...classificationTask(model, examples, (batch) => createTargets(batch, inputs)), validate };
          const trained = await trainStage(
            inputs.weighting,
            task,
            { ...schedule, seed },
            { ...inputs, context, backend },
            true,
          );
          return {
            ...summarizeTraining(trained),
            save: (directory) => saveModel({ ...model, weights: trained.weights }, directory),
          };
        },
      };
    },
    open: async (directory, { settings: { maxLength, precision } }, context) =>
      runModel(await loadModel(directory), await context.backend(precision), { maxLength }),
  };
}

export const roberta: Method = createEncoderMethod("FacebookAI/roberta-base");
export const xlmr: Method = createEncoderMethod("FacebookAI/xlm-roberta-base");
