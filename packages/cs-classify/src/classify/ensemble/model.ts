import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { decodeModel, encodeModel, type Format } from "@lectkit/model-file";
import { poolLogits } from "../calibration.ts";
import { type Head, toLogits, toProbabilities } from "../head.ts";
import { countFeatures, createVectorizer, type FeatureBlock, type SparseVector } from "./features.ts";
import { createForestPredictor, type Tree } from "./forest.ts";
import { compressWeights, type LinearWeights, multiplyVector } from "./weights.ts";

// The stored form of `linear` and `auto`, and its inference. The field names are stored.

export const MODEL_FILE = "model.linear";
const FORMAT: Format = { kind: "linear", version: 2 };

export type Estimator =
  { kind: "one-versus-rest" | "multinomial"; weights: LinearWeights } | { kind: "forest"; trees: Tree[] };

export interface Member {
  /** An index into `featureSpaces`. */
  featureSpace: number;
  estimator: Estimator;
  /** The factor on its logits. */
  weight: number;
}

export interface Ensemble {
  featureSpaces: FeatureBlock[][];
  members: Member[];
}

/** Divided by the number of classes, it is added to a forest's probabilities, which can be 0. */
const FOREST_SMOOTHING = 0.05;

const logSigmoid = (logit: number): number => Math.min(logit, 0) - Math.log1p(Math.exp(-Math.abs(logit)));

export function createLogitFunction(
  estimator: Estimator,
  featureCount: number,
  head: Head,
): (vector: SparseVector) => number[] {
  const classCount = head.labels.length;
  if (estimator.kind === "forest") {
    const predict = createForestPredictor(estimator.trees, { featureCount, classCount });
    const smoothing = FOREST_SMOOTHING / classCount;
    return (vector) =>
      toLogits(
        predict(vector).map((value) => (value + smoothing) / (1 + 2 * smoothing)),
        head,
      );
  }
  const logits = new Float64Array(classCount);
  // A softmax of log-sigmoids normalises the one-versus-rest probabilities.
  const needsNormalization = estimator.kind === "one-versus-rest" && head.headType === "single-label";
  return (vector) => {
    multiplyVector(estimator.weights, vector, logits);
    return needsNormalization ? [...logits].map(logSigmoid) : [...logits];
  };
}

export function createEnsemblePredictor({ featureSpaces, members }: Ensemble, head: Head): (text: string) => number[] {
  const vectorizers = featureSpaces.map(createVectorizer);
  const logitFunctions = members.map(({ estimator, featureSpace }) =>
    createLogitFunction(estimator, countFeatures(featureSpaces[featureSpace]!), head),
  );
  const pool = { weights: members.map(({ weight }) => weight), biases: head.labels.map(() => 0) };
  return (text) => {
    const vectors = vectorizers.map((vectorize) => vectorize(text));
    const logits = members.map(({ featureSpace }, index) => logitFunctions[index]!(vectors[featureSpace]!));
    return toProbabilities(poolLogits(logits, pool), head);
  };
}

export function saveEnsemble(ensemble: Ensemble, directory: string): Promise<void> {
  return writeFile(join(directory, MODEL_FILE), encodeModel(FORMAT, ensemble));
}

/** Version 1 is one multinomial regression on character n-grams, with a dense [features, classes] matrix. */
type Version1 = Omit<FeatureBlock, "extractor"> & Record<"weights" | "bias", Float32Array>;

export async function readEnsemble(directory: string, version: 1 | 2): Promise<Ensemble> {
  const path = join(directory, MODEL_FILE);
  const bytes = await readFile(path);
  if (version === 2) return decodeModel<Ensemble>(FORMAT, bytes, path);
  const { buckets, idf, weights, bias } = decodeModel<Version1>({ ...FORMAT, version }, bytes, path);
  return {
    featureSpaces: [[{ extractor: "characters", buckets, idf }]],
    members: [
      { featureSpace: 0, estimator: { kind: "multinomial", weights: compressWeights(weights, bias) }, weight: 1 },
    ],
  };
}
