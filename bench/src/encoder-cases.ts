import { existsSync } from "node:fs";
import type { ModelOptions } from "@lectkit/nli-debias";
import spawn from "nano-spawn";
import {
  type Case,
  createLectkitCommand,
  ENTRY_POINTS,
  type EntryPoint,
  type Machine,
  resolveBenchPath,
} from "./case.ts";
import { type Corpus, type Inputs, MODELS, type ModelName } from "./inputs.ts";
import type { Command } from "./measure.ts";
import { fetchBertTokenizer, writeRandomBert } from "./random-model.ts";

/** The `model_type` of each family that is measured with random weights. */
const FAMILIES = {
  "DeBERTa-v3 base": "deberta-v2",
  "ModernBERT-base": "modernbert",
  "BART-base": "bart",
  "ELECTRA-base": "electra",
  "CamemBERT-base": "camembert",
};
type RandomModelName = keyof typeof FAMILIES | "BERT-large";
type EncoderName = ModelName | RandomModelName;
const isRandomModel = (name: EncoderName): name is RandomModelName => !(name in MODELS);

/** What a case runs on. */
type Workload = [model: EncoderName, corpus: Corpus, rowCount: number];
const LONG_BATCH_SIZE = 4;

export function createEncoderCases(inputs: Inputs, machine: Machine): Case[] {
  const { python, exportPython, backend, device, precision } = machine;
  const createPyTorchCommand = (...args: string[]): Command => [
    python,
    resolveBenchPath("../peers/pytorch.py"),
    ...["--device", device, "--tuned", ...(precision === "bf16" ? ["--bf16"] : []), ...args],
  ];
  const formatCaseName = (verb: string, [model, corpus, rowCount]: Workload, format: string): string =>
    `${verb} ${model} in ${format}, ${rowCount} ${corpus}`;

  const createRandomModel = async (name: RandomModelName): Promise<string> => {
    const directory = inputs.output(name);
    if (existsSync(directory)) return directory;
    if (name === "BERT-large") await writeRandomBert("large", await fetchBertTokenizer(), directory);
    else await spawn(python, [resolveBenchPath("../peers/random_model.py"), FAMILIES[name], directory]);
    return directory;
  };
  const createClassifier = (name: EncoderName): Promise<string> =>
    isRandomModel(name) ? createRandomModel(name) : inputs.classifier(name);

  const createTrainingCall = async (...[model, corpus, rowCount]: Workload) => ({
    call: "train" as const,
    model: isRandomModel(model) ? await createRandomModel(model) : MODELS[model],
    train: await inputs.pairs(corpus, "train", rowCount),
    dev: await inputs.pairs("SNLI", "test", 8),
    batchSize: corpus === "long" ? LONG_BATCH_SIZE : 32,
    out: inputs.output("trained"),
    overwrite: true,
    epochs: 1,
    backend,
    precision,
  });
  const createTrainCase = (entryPoint: EntryPoint, workload: Workload, isCompiled = false): Case => ({
    name: formatCaseName("train", workload, precision),
    entryPoint,
    peer: `PyTorch in ${precision}${isCompiled ? ", compiled" : ""}`,
    target: 1.6,
    async commands() {
      const run = await createTrainingCall(...workload);
      const files = ["--train", run.train, "--test", run.dev, "--out", inputs.output("peer")];
      const flags = ["--batch-size", String(run.batchSize), ...(isCompiled ? ["--compile"] : [])];
      return [createLectkitCommand(entryPoint, run), createPyTorchCommand("--model", run.model, ...files, ...flags)];
    },
  });

  const createInferenceCase = (
    entryPoint: EntryPoint,
    call: "predict" | "eval",
    workload: Workload,
    format: ModelOptions["precision"] = precision,
  ): Case => ({
    name: formatCaseName(call, workload, format),
    entryPoint,
    peer: `PyTorch in ${precision}`,
    target: format === "int8" ? 2.5 : 1.5,
    async commands() {
      const [name, corpus, rowCount] = workload;
      const [model, data] = [await createClassifier(name), await inputs.pairs(corpus, "test", rowCount)];
      const rules = call === "eval" ? ({ preset: "paper" } as const) : {};
      const runtime = { backend: format === "int8" ? "auto" : backend, precision: format };
      const peerData = call === "eval" ? await inputs.bothVarieties(data) : data;
      const flags = corpus === "long" ? ["--batch-size", String(LONG_BATCH_SIZE)] : [];
      return [
        createLectkitCommand(entryPoint, { call, model, data, ...rules, ...runtime }),
        createPyTorchCommand("--model", model, "--test", peerData, ...flags),
      ];
    },
  });
  const createOnnxRuntimeCase = (entryPoint: EntryPoint, workload: Workload): Case => {
    const int8Case = createInferenceCase(entryPoint, "predict", workload, "int8");
    return {
      ...int8Case,
      peer: "onnxruntime in int8",
      target: 1.5,
      async commands() {
        const [name, corpus, rowCount] = workload;
        const [script, directory] = [resolveBenchPath("../peers/onnx_int8.py"), inputs.output(`${name} int8`)];
        if (!existsSync(directory))
          await spawn(exportPython, [script, "export", await createClassifier(name), directory]);
        const [command] = await int8Case.commands();
        return [command, [python, script, "predict", directory, await inputs.pairs(corpus, "test", rowCount)]];
      },
    };
  };

  const lsdAgainstCda: Case = {
    name: "train BERT-base with LSD, 400 SNLI",
    entryPoint: "library",
    peer: "lectkit with CDA",
    target: 1 / 1.05,
    async commands() {
      const run = await createTrainingCall("BERT-base", "SNLI", 400);
      return [
        createLectkitCommand("library", { ...run, method: "lsd" }),
        createLectkitCommand("library", { ...run, method: "cda" }),
      ];
    },
  };
  const audit: Case = {
    name: "audit BERT-base, 1000 SNLI",
    entryPoint: "CLI",
    commands: async () => [
      createLectkitCommand("CLI", {
        call: "audit",
        model: await inputs.classifier("BERT-base"),
        data: await inputs.pairs("SNLI", "test", 1000),
        backend,
      }),
    ],
  };

  const trainingWorkloads: Workload[] = [
    ["BERT-base", "SNLI", 640],
    ["BERT-base", "SNLI", 96],
    ["BERT-base", "long", 20],
    ["BERT-large", "SNLI", 160],
    ["MiniLM", "SNLI", 1600],
  ];
  const predictionWorkloads: Workload[] = [
    ["BERT-base", "SNLI", 1000],
    ["BERT-base", "SNLI", 1],
    ["BERT-base", "long", 24],
    ["BERT-large", "SNLI", 200],
  ];
  return [
    ...ENTRY_POINTS.flatMap((entryPoint) => [
      ...trainingWorkloads.map((workload) => createTrainCase(entryPoint, workload)),
      ...predictionWorkloads.flatMap((workload) =>
        [precision, "int8" as const].map((format) => createInferenceCase(entryPoint, "predict", workload, format)),
      ),
      ...predictionWorkloads.map((workload) => createOnnxRuntimeCase(entryPoint, workload)),
      ...[2000, 1].map((rowCount) => createInferenceCase(entryPoint, "eval", ["MiniLM", "SNLI", rowCount])),
    ]),
    createTrainCase("library", trainingWorkloads[0]!, true),
    ...(Object.keys(FAMILIES) as RandomModelName[]).flatMap((model) => [
      createTrainCase("library", [model, "SNLI", 160]),
      createInferenceCase("library", "predict", [model, "SNLI", 320]),
    ]),
    lsdAgainstCda,
    audit,
  ];
}
