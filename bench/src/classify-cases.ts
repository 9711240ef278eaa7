import {
  type Case,
  createLectkitCommand,
  ENTRY_POINTS,
  type EntryPoint,
  type Machine,
  pinToOneCore,
  resolveBenchPath,
} from "./case.ts";
import { type Inputs, MODELS } from "./inputs.ts";
import type { Command } from "./measure.ts";

export function createClassifyCases(inputs: Inputs, { python, backend, device, precision }: Machine): Case[] {
  const output = { out: inputs.output("classifier"), overwrite: true };
  const networkOptions = { ...output, epochs: 1, backend, precision };
  const againstPyTorch = { peer: `PyTorch in ${precision}`, target: 2 };
  const createPeerCommand = (kind: string, data: string, ...args: string[]): Command => [
    python,
    resolveBenchPath("../peers/posts.py"),
    ...[kind, data, precision, ...args],
  ];
  const createTrainingCall = async (rowCount: number) => ({
    call: "classify train" as const,
    data: await inputs.labelledPosts(rowCount),
    test: await inputs.labelledPosts(30),
    route: "none" as const,
    ...networkOptions,
  });
  const createTrainCase = (entryPoint: EntryPoint, method: "cnn" | "ulmfit", rowCount: number): Case => ({
    name: `classify train ${method} in ${precision}, ${rowCount} SentiMix`,
    entryPoint,
    ...againstPyTorch,
    async commands() {
      const run = await createTrainingCall(rowCount);
      return [
        createLectkitCommand(entryPoint, { ...run, method, classWeights: "none" }),
        createPeerCommand(method, run.data),
      ];
    },
  });
  const createLinearCase = (entryPoint: EntryPoint, classCount: number, rowCount: number): Case => ({
    name: `classify train linear with ${classCount} classes, ${rowCount} Wikipedia`,
    entryPoint,
    peer: "scikit-learn",
    target: 2,
    async commands() {
      const data = await inputs.labelledSections(classCount, rowCount);
      const options = { method: "linear", data, route: "none", classWeights: "none", ...output } as const;
      return [
        pinToOneCore(createLectkitCommand(entryPoint, { call: "classify train", ...options })),
        pinToOneCore([python, resolveBenchPath("../peers/linear_training.py"), data]),
      ];
    },
  });
  const createPretrainCase = (entryPoint: EntryPoint, size: "small" | "paper", lineCount: number): Case => ({
    name: `classify pretrain ${size} in ${precision}, ${lineCount} Wikipedia`,
    entryPoint,
    ...againstPyTorch,
    async commands() {
      const data = await inputs.hindi(lineCount);
      return [
        createLectkitCommand(entryPoint, { call: "classify pretrain", data: [data], size, ...networkOptions }),
        createPeerCommand("pretrain", data, size),
      ];
    },
  });
  const createFineTuneCase = (entryPoint: EntryPoint, rowCount: number): Case => ({
    name: `classify train XLM-R base in ${precision}, ${rowCount} SentiMix`,
    entryPoint,
    ...againstPyTorch,
    async commands() {
      const [run, model] = [await createTrainingCall(rowCount), MODELS["XLM-R base"]];
      const files = ["--model", model, "--train", run.data, "--test", run.test, "--out", inputs.output("peer")];
      const flags = [
        "--batch-size",
        "16",
        "--max-length",
        "50",
        "--tuned",
        ...(precision === "bf16" ? ["--bf16"] : []),
      ];
      return [
        createLectkitCommand(entryPoint, { ...run, method: "xlmr", model, maxLength: 50 }),
        [python, resolveBenchPath("../peers/pytorch.py"), "--device", device, ...files, ...flags],
      ];
    },
  });
  const createPredictCase = (
    entryPoint: EntryPoint,
    method: "linear" | "fasttext" | "cnn" | "ulmfit" | "xlmr",
    postCount: number,
  ): Case => ({
    name: `classify predict ${method}, ${postCount} HingLID`,
    entryPoint,
    ...(method === "ulmfit" && againstPyTorch),
    async commands() {
      const [model, input] = [await inputs.postClassifier(method), await inputs.posts(postCount)];
      if (method !== "ulmfit")
        return [createLectkitCommand(entryPoint, { call: "classify predict", model, input, backend })];
      return [
        createLectkitCommand(entryPoint, { call: "classify predict", model, input, backend, precision }),
        createPeerCommand("predict", input, model),
      ];
    },
  });
  return ENTRY_POINTS.flatMap((entryPoint) => [
    createTrainCase(entryPoint, "cnn", 4000),
    ...[2000, 300].map((rowCount) => createTrainCase(entryPoint, "ulmfit", rowCount)),
    ...[8000, 300].map((lineCount) => createPretrainCase(entryPoint, "small", lineCount)),
    createPretrainCase(entryPoint, "paper", 800),
    ...[20_000, 90].map((rowCount) => createLinearCase(entryPoint, 2, rowCount)),
    createLinearCase(entryPoint, 600, 6000),
    createFineTuneCase(entryPoint, 480),
    ...(["linear", "fasttext", "cnn", "ulmfit", "xlmr"] as const).flatMap((method) =>
      [method === "xlmr" ? 600 : 6000, 1].map((postCount) => createPredictCase(entryPoint, method, postCount)),
    ),
  ]);
}
