import { join } from "node:path";
import { pretrainLanguageModel, studyClassifiers, trainClassifier } from "@lectkit/cs-classify/classify";
import { digestFile } from "@lectkit/files";
import { debias, studyNli, trainNli } from "@lectkit/nli-debias";
import { expect, test } from "vitest";
import { listFiles } from "../test/directory-contents.ts";
import { getModelDirectory } from "../test/models.ts";
import { createTempDirectory, createTempFile, getSamplePath } from "../test/temp-files.ts";

const NLI = {
  model: getModelDirectory("bert"),
  train: getSamplePath("train"),
  dev: getSamplePath("dev"),
  limit: 48,
  lr: 0.003,
};
const POSTS = { data: getSamplePath("posts"), route: "none", epochs: 3, maxLength: 8 };
const XLMR = { ...POSTS, model: getModelDirectory("xlm-roberta"), lr: 0.003 };
const writeHindiText = () => createTempFile("hindi.txt", "आज मौसम बहुत अच्छा है\nकल हम बाज़ार जाएँगे\n".repeat(20));

const TRAINERS = {
  "nli train": (options) => trainNli({ ...NLI, method: "lsd", ...options }),
  "nli study": (options) => studyNli({ ...NLI, test: getSamplePath("test"), methods: ["base", "cda"], ...options }),
  debias: (options) => debias({ model: NLI.model, data: NLI.train, limit: 60, epochs: 4, lr: 1e-6, ...options }),
  // Both of its trials precede the interruption.
  "debias with a search": (options) => debias({ model: NLI.model, data: NLI.train, limit: 60, epochs: 1, ...options }),
  "classify train --method cnn": (options) => trainClassifier({ ...POSTS, method: "cnn", ...options }),
  "classify train --method xlmr": (options) => trainClassifier({ ...XLMR, method: "xlmr", ...options }),
  "classify train --method ulmfit": (options) => trainClassifier({ ...POSTS, method: "ulmfit", epochs: 1, ...options }),
  "classify study": (options) => studyClassifiers({ ...XLMR, methods: ["xlmr"], folds: 2, ...options }),
  "classify pretrain": (options) =>
    pretrainLanguageModel({ data: [writeHindiText()], epochs: 3, batchSize: 2, ...options }),
};

/** These hold timings, or the output path. */
const VOLATILE_FILE = /(lectkit|outcome|study(-\w+)?|audit-\w+)\.(json|html)$/;

const digestModelFiles = (directory) =>
  Array.fromAsync(listFiles(directory), async (file) => [
    file,
    VOLATILE_FILE.test(file) || (await digestFile(join(directory, file))),
  ]);

test.each(Object.keys(TRAINERS))(
  "%s, interrupted and resumed, writes the bytes of an uninterrupted run",
  async (name) => {
    const [expectedDirectory, out] = [createTempDirectory(), createTempDirectory()];
    let stepCount = 0;
    const runTraining = (options, abortStep = Infinity) => {
      const controller = new AbortController();
      const onProgress = ({ kind }) =>
        kind === "training" && ++stepCount === abortStep && controller.abort(new Error("aborted"));
      return TRAINERS[name]({ backend: "onnx", threads: 1, signal: controller.signal, onProgress, ...options });
    };
    await runTraining({ out: expectedDirectory });
    const expectedStepCount = stepCount;
    stepCount = 0;
    await expect(runTraining({ out }, Math.ceil(0.7 * expectedStepCount))).rejects.toThrow("aborted");
    await runTraining({ out, resume: true });
    expect(stepCount).toBe(expectedStepCount);
    expect(await digestModelFiles(out)).toEqual(await digestModelFiles(expectedDirectory));
  },
);
