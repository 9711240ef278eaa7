import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { openRepository } from "@lectkit/encoder/hub";
import { deriveSeed, normal, sizeOf, type Weights, writeSafetensors } from "@lectkit/tensor";

export const BERT_SIZES = {
  mini: { hidden_size: 256, intermediate_size: 1024, num_hidden_layers: 4, num_attention_heads: 4 },
  base: { hidden_size: 768, intermediate_size: 3072, num_hidden_layers: 12, num_attention_heads: 12 },
  large: { hidden_size: 1024, intermediate_size: 4096, num_hidden_layers: 24, num_attention_heads: 16 },
};
export type BertSize = keyof typeof BERT_SIZES;

const [VOCAB_SIZE, MAX_POSITIONS] = [30_522, 512];
const LABELS = ["entailment", "neutral", "contradiction"];
/** Weights are windows of one pool, as drawing each would take longer than the measurements. */
const POOL_SIZE = 1_000_003;
let pool: Float32Array | undefined;

export function createRandomWeight(name: string, shape: number[]): Weights[string] {
  return {
    shape,
    async read() {
      const values = new Float32Array(sizeOf(shape));
      if (name.endsWith("Norm.weight")) return values.fill(1);
      pool ??= normal(2 * POOL_SIZE, 0.02, 1);
      for (let start = 0; start < values.length; start += POOL_SIZE) {
        const offset = Math.abs(deriveSeed(name, start)) % POOL_SIZE;
        values.set(pool.subarray(offset, offset + Math.min(POOL_SIZE, values.length - start)), start);
      }
      return values;
    },
  };
}

/** The path of tokenizer.json of `model`, a hub id or a directory. */
export async function fetchBertTokenizer(model = "google-bert/bert-base-uncased"): Promise<string> {
  return (await openRepository(model, {}, "pass a directory that has BERT's tokenizer.json")).fetch("tokenizer.json");
}

/** Writes an NLI model with BERT's shapes and random weights. */
export async function writeRandomBert(size: BertSize, tokenizerPath: string, directory: string): Promise<void> {
  const config = BERT_SIZES[size];
  const { hidden_size: width, intermediate_size: innerWidth } = config;
  const layerShapes = {
    ...Object.fromEntries(
      ["self.query", "self.key", "self.value", "output.dense"].map((name) => [`attention.${name}`, [width, width]]),
    ),
    "attention.output.LayerNorm": [width],
    "intermediate.dense": [innerWidth, width],
    "output.dense": [width, innerWidth],
    "output.LayerNorm": [width],
  };
  const modules: Record<string, number[]> = {
    "bert.embeddings.LayerNorm": [width],
    "bert.pooler.dense": [width, width],
    classifier: [LABELS.length, width],
  };
  for (let layer = 0; layer < config.num_hidden_layers; layer++) {
    for (const [name, shape] of Object.entries(layerShapes)) modules[`bert.encoder.layer.${layer}.${name}`] = shape;
  }
  const shapes: [string, number[]][] = [
    ...Object.entries({ word: VOCAB_SIZE, position: MAX_POSITIONS, token_type: 2 }).map(
      ([table, rowCount]): [string, number[]] => [`bert.embeddings.${table}_embeddings.weight`, [rowCount, width]],
    ),
    ...Object.entries(modules).flatMap(([name, shape]): [string, number[]][] => [
      [`${name}.weight`, shape],
      [`${name}.bias`, [shape[0]!]],
    ]),
  ];
  await mkdir(directory, { recursive: true });
  const weights = Object.fromEntries(shapes.map(([name, shape]) => [name, createRandomWeight(name, shape)]));
  await writeSafetensors(join(directory, "model.safetensors"), weights, { format: "pt" });
  await copyFile(tokenizerPath, join(directory, "tokenizer.json"));
  await writeFile(
    join(directory, "config.json"),
    JSON.stringify({ model_type: "bert", vocab_size: VOCAB_SIZE, id2label: { ...LABELS }, ...config }),
  );
}
