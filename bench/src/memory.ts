// Peak memory of training the papers' large encoders, from random weights of their shapes. Usage: memory.js DATA
import { copyFile, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadModel } from "@lectkit/encoder";
import { readPairs } from "@lectkit/nli-debias";
import { type Weights, writeSafetensors } from "@lectkit/tensor";
import { createLectkitCommand } from "./case.ts";
import { MODELS } from "./inputs.ts";
import { measureCommand } from "./measure.ts";
import { BERT_SIZES, createRandomWeight } from "./random-model.ts";

const LARGE = BERT_SIZES.large;

/** Writes a random model with the large shapes of the base encoder `name`. */
async function writeLargeModel(name: string, directory: string): Promise<void> {
  const { config, weights, files } = await loadModel(name);
  const sizes = { [config.hidden_size]: LARGE.hidden_size, [config.intermediate_size]: LARGE.intermediate_size };
  const largeWeights: Weights = {};
  for (const [weight, tensor] of Object.entries(weights)) {
    const shape = tensor.shape.map((size) => sizes[size] ?? size);
    largeWeights[weight] = createRandomWeight(weight, shape);
    largeWeights[weight.replace(/(?<=layer\.)\d+/, (layer) => String(Number(layer) + config.num_hidden_layers))] =
      largeWeights[weight];
  }
  await writeSafetensors(join(directory, "model.safetensors"), largeWeights, { format: "pt" });
  await copyFile(files.get("tokenizer.json")!, join(directory, "tokenizer.json"));
  const baseConfig = JSON.parse(await readFile(files.get("config.json")!, "utf8"));
  await writeFile(join(directory, "config.json"), JSON.stringify({ ...baseConfig, ...LARGE }));
}

const tempDirectory = await mkdtemp(join(tmpdir(), "lectkit-bench-"));
try {
  const { pairs } = await readPairs(join(process.argv[2]!, "mnli/train.jsonl.gz"));
  const longPairs = pairs
    .filter(({ premise }) => premise.length > 380 && premise.length < 520)
    .map((pair) => JSON.stringify(pair));
  const [train, dev, model, out] = ["train.jsonl", "dev.jsonl", "model", "out"].map((name) =>
    join(tempDirectory, name),
  );
  await writeFile(train!, longPairs.slice(0, 64).join("\n"));
  await writeFile(dev!, longPairs.slice(64, 68).join("\n"));
  for (const name of ["BERT-base", "XLM-R base"] as const) {
    await writeLargeModel(MODELS[name], model!);
    const call = { call: "train" as const, model: model!, train: train!, dev, out: out!, epochs: 1, overwrite: true };
    const { peakBytes = 0 } = await measureCommand(createLectkitCommand("CLI", { ...call, backend: "onnx" }));
    console.log(`${name.replace("base", "large")}: ${(peakBytes / 2 ** 30).toFixed(1)} GB`);
  }
} finally {
  await rm(tempDirectory, { recursive: true });
}
