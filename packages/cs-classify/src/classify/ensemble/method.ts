import { mapInterruptibly } from "@lectkit/jobs/internal";
import { fitPool, poolLogits } from "../calibration.ts";
import type { Context } from "../context.ts";
import { type ClassIndices, type Head, type Rows, toProbabilities } from "../head.ts";
import type { FitInputs, FitResult, Method } from "../method.ts";
import { createModelClassifier } from "../model-classifier.ts";
import { CANDIDATES, type Candidate, type CandidateName, type FeatureSpace } from "./candidates.ts";
import { createFolds, getFitOptions, validateCandidate } from "./cross-validation.ts";
import { countFeatures, type FeatureBlock, vectorizeTrainingTexts } from "./features.ts";
import { createEnsemblePredictor, MODEL_FILE, readEnsemble, saveEnsemble } from "./model.ts";
import type { TrainingSet } from "./weights.ts";

/** A member is removed if the log loss is less than this fraction higher without it. */
const MIN_RELATIVE_GAIN = 1e-4;

/** Selects members by backward elimination on held-out logits, and gives them weights that sum to 1. */
async function selectMembers<Member extends { logits: Rows }>(
  candidates: Member[],
  truths: readonly ClassIndices[],
  head: Head,
  signal?: AbortSignal,
): Promise<{ members: (Member & { weight: number })[]; probabilities: number[][] }> {
  const fitMembers = async (members: Member[]) => {
    const logits = truths.map((_, rowIndex) => members.map((member) => member.logits[rowIndex]!));
    return { members, logits, ...(await fitPool(logits, truths, head, signal)) };
  };
  let best = await fitMembers(candidates);
  for (const candidate of candidates.toReversed()) {
    if (best.members.length === 1) break;
    const reduced = await fitMembers(best.members.filter((member) => member !== candidate));
    if (reduced.logLoss < best.logLoss * (1 + MIN_RELATIVE_GAIN)) best = reduced;
  }
  // The scale and the biases are left to the classifier's calibration.
  const totalWeight = best.weights.reduce((a, b) => a + b);
  const pool = { weights: best.weights.map((weight) => weight / totalWeight), biases: head.labels.map(() => 0) };
  return {
    members: best.members.map((member, index) => ({ ...member, weight: pool.weights[index]! })),
    probabilities: best.logits.map((row) => toProbabilities(poolLogits(row, pool), head)),
  };
}

/** Cross-validates the candidates, selects and weights them, and trains those on all rows. */
async function fitEnsemble(names: CandidateName[], inputs: FitInputs, context: Context): Promise<FitResult> {
  const { signal, onProgress } = context;
  const examples = [...inputs.train, ...inputs.validation];
  const texts = examples.map(({ text }) => text);
  const truths = examples.map(({ classIndices }) => classIndices);
  const classCount = inputs.labels.length;
  const encodeRows = async ({ extractors, usesIdf }: FeatureSpace) => {
    const { blocks, vectors } = await vectorizeTrainingTexts(texts, extractors, usesIdf, signal);
    return { blocks, set: { vectors, truths, featureCount: countFeatures(blocks), classCount } };
  };
  const encodings = new Map<FeatureSpace, Promise<{ blocks: FeatureBlock[]; set: TrainingSet }>>();

  const folds = createFolds(inputs);
  const candidates = names
    .map((name) => ({ name, ...(CANDIDATES[name] as Candidate) }))
    .filter(({ maxClassCount = Infinity }) => classCount <= maxClassCount);
  const trials = await Array.fromAsync(candidates, async (candidate, index) => {
    const { blocks, set } = await encodings.getOrInsertComputed(candidate.features, encodeRows);
    const trial = await validateCandidate(candidate, set, folds, inputs, signal);
    onProgress?.({ kind: "searching", done: index + 1, total: candidates.length });
    return { ...candidate, ...trial, blocks, set };
  });
  const heldOutRows = new Set(folds.flat());
  const heldOutTruths = truths.filter((_, index) => heldOutRows.has(index));
  const { members, probabilities } = await selectMembers(trials, heldOutTruths, inputs, signal);

  return {
    score: inputs.scoreValidation(probabilities.slice(-inputs.validation.length)),
    heldOut: { truths: heldOutTruths, probabilities },
    chosen: {
      ...(names.length === 1 && { C: members[0]!.inverseL2 }),
      members: members.map(({ name, weight, inverseL2 }) => ({ name, weight, C: inverseL2 })),
    },
    async save(directory) {
      const featureSpaces = [...new Set(members.map(({ blocks }) => blocks))];
      const trainedMembers = await Array.fromAsync(members, async ({ fit, set, blocks, inverseL2, weight }) => ({
        featureSpace: featureSpaces.indexOf(blocks),
        estimator: await fit(set, getFitOptions(inputs, inverseL2, signal)),
        weight,
      }));
      await saveEnsemble({ featureSpaces, members: trainedMembers }, directory);
    },
  };
}

function createEnsembleMethod(candidates: CandidateName[]): Method {
  return {
    prepare: async (_, context) => ({
      files: [MODEL_FILE],
      settings: { candidates },
      fit: (inputs) => fitEnsemble(candidates, inputs, context),
    }),
    async open(directory, model, { signal }) {
      const predict = createEnsemblePredictor(await readEnsemble(directory, model.settings.candidates ? 2 : 1), model);
      return createModelClassifier(directory, model, (texts) =>
        mapInterruptibly(texts, (text) => ({ probabilities: predict(text) }), signal),
      );
    },
  };
}

export const linear: Method = createEnsembleMethod(["tf-idf"]);
export const auto: Method = createEnsembleMethod(Object.keys(CANDIDATES) as CandidateName[]);
