import { setImmediate } from "node:timers/promises";
import { permutation } from "@lectkit/random";
import { type CrfFile, WEIGHT_SCALE } from "../crf/format.ts";
import { Lattice } from "../crf/lattice.ts";
import { extractContextFeatures, MAX_CONTEXT_FEATURE_COUNT, SENTENCE_GAP, type WordSequence } from "../crf/sequence.ts";
import { Field, WordKind } from "../crf/word-table.ts";
import { AdaGrad, chooseRowCount, quantizeWeight } from "./adagrad.ts";

/** The payload of each record in its table is the hashes of the word's own features. */
export interface TrainingSequence extends WordSequence {
  /** [words]: the index of each word's language, or -1 if it is unknown. */
  labels: number[];
}

const LEARNING_RATE = 0.3;
/** The epoch count is the one that gives about this many word updates, within the bounds. */
const TARGET_UPDATE_COUNT = 1_000_000;
const [MIN_EPOCH_COUNT, MAX_EPOCH_COUNT] = [4, 10];
const ROWS_PER_WORD = 1;
const MAX_ROW_COUNT = 2 ** 18;
/** The transition weights are updated, and the abort signal is checked, after this many sequences. */
const BATCH_SIZE = 32;

/**
 * Maximizes the conditional likelihood of the known labels by stochastic gradient descent. Unknown labels are latent, so the gradient is the difference between the unconstrained and the
 * constrained marginals.
 */
export async function fitCrfWeights(
  sequences: readonly TrainingSequence[],
  { languages, languageSets }: Pick<CrfFile, "languages" | "languageSets">,
  signal?: AbortSignal,
): Promise<Pick<CrfFile, "featureWeights" | "transitionWeights">> {
  const lattice = new Lattice(languageSets);
  const { stateCount, stateLanguages, groupCount } = lattice;
  // A state's weight is the sum of its language's column and its set's column, so the sets share what they learn.
  const columnCount = languages.length + languageSets.length;
  const stateSetColumns = lattice.stateSets.map((set) => languages.length + set);
  const computeRelativeScore = (columns: ArrayLike<number>, offset: number, state: number): number =>
    columns[offset + stateLanguages[state]!]! +
    columns[offset + stateSetColumns[state]!]! -
    columns[offset + stateLanguages[0]!]! -
    columns[offset + stateSetColumns[0]!]!;
  const wordCount = sequences.reduce((sum, { offsets }) => sum + offsets.length, 0);
  const rowCount = chooseRowCount(ROWS_PER_WORD * wordCount, MAX_ROW_COUNT);
  const featureOptimizer = new AdaGrad(rowCount, columnCount, LEARNING_RATE);
  const transitionOptimizer = new AdaGrad(1, lattice.transitionPotentials.length, 1);
  const transitionGradient = new Float64Array(lattice.transitionPotentials.length);
  const contextFeatures = new Int32Array(MAX_CONTEXT_FEATURE_COUNT);
  const [scores, gradient] = [new Float64Array(columnCount), new Float64Array(columnCount)];
  const stateScores = new Int32Array(stateCount);

  function addScores(features: Int32Array, featureCount: number): void {
    for (let i = 0; i < featureCount; i++) {
      const offset = (features[i]! & (rowCount - 1)) * columnCount;
      for (let column = 0; column < columnCount; column++)
        scores[column]! += featureOptimizer.weights[offset + column]!;
    }
  }

  // Left latent, a set of one language can fall out of use, because a larger set explains its sentences too.
  const monolingualSets = languages.map((_, k) => languageSets.findIndex((set) => set.length === 1 && set[0] === k));
  function constrainMonolingualSentences({ gaps, labels }: TrainingSequence): void {
    for (let t = 0, set = -1; t < labels.length; t++) {
      if (gaps[t] === SENTENCE_GAP) set = labels[t]! < 0 ? -1 : monolingualSets[labels[t]!]!;
      else if (labels[t] !== labels[t - 1]) set = -1;
      if (gaps[t + 1] === SENTENCE_GAP && set >= 0) lattice.constrainLanguageSet(t, set);
    }
  }

  function updateWeights(sequence: TrainingSequence): void {
    const { table, offsets, gaps, labels } = sequence;
    const { records, recordLength } = table;
    const wordFeatures = offsets.map((offset) => records.subarray(offset + Field.payload, offset + recordLength));
    lattice.reserve(offsets.length);
    for (let t = 0; t < offsets.length; t++) {
      scores.fill(0);
      addScores(wordFeatures[t]!, wordFeatures[t]!.length);
      addScores(contextFeatures, extractContextFeatures(sequence, t, contextFeatures));
      for (let s = 1; s < stateCount; s++)
        stateScores[s] = Math.round(WEIGHT_SCALE * computeRelativeScore(scores, 0, s));
      lattice.setScores(t, stateScores);
      if (records[offsets[t]! + Field.kind] === WordKind.unambiguous)
        lattice.constrainLanguage(t, records[offsets[t]! + Field.language]!);
    }
    lattice.computeMarginals(gaps, transitionGradient, 1);
    const unconstrainedMarginals = lattice.marginals.slice(0, offsets.length * stateCount);
    for (const [t, label] of labels.entries()) if (label >= 0) lattice.constrainLanguage(t, label);
    constrainMonolingualSentences(sequence);
    lattice.computeMarginals(gaps, transitionGradient, -1);
    for (const [t, features] of wordFeatures.entries()) {
      gradient.fill(0);
      for (let s = 0; s < stateCount; s++) {
        const difference = unconstrainedMarginals[t * stateCount + s]! - lattice.marginals[t * stateCount + s]!;
        gradient[stateLanguages[s]!]! += difference;
        gradient[stateSetColumns[s]!]! += difference;
      }
      featureOptimizer.updateRows(features, features.length, gradient);
      featureOptimizer.updateRows(contextFeatures, extractContextFeatures(sequence, t, contextFeatures), gradient);
    }
  }

  const epochCount = Math.max(MIN_EPOCH_COUNT, Math.min(MAX_EPOCH_COUNT, Math.ceil(TARGET_UPDATE_COUNT / wordCount)));
  for (let epoch = 0; epoch < epochCount; epoch++) {
    const order = permutation(sequences.length, epoch);
    for (let start = 0; start < order.length; start += BATCH_SIZE) {
      await setImmediate();
      signal?.throwIfAborted();
      // Linear decay to zero removes the noise of the last updates.
      const decay = 1 - (epoch + start / order.length) / epochCount;
      [featureOptimizer.learningRate, transitionOptimizer.learningRate] = [LEARNING_RATE * decay, decay];
      lattice.setTransitionWeights(transitionOptimizer.weights);
      transitionGradient.fill(0);
      for (const index of order.subarray(start, start + BATCH_SIZE)) updateWeights(sequences[index]!);
      transitionOptimizer.updateRows(Int32Array.of(0), 1, transitionGradient);
    }
  }
  const featureWeights = new Int32Array(rowCount * groupCount);
  for (let row = 0; row < rowCount; row++) {
    for (let s = 1; s < stateCount; s++) {
      const weight = quantizeWeight(computeRelativeScore(featureOptimizer.weights, row * columnCount, s));
      featureWeights[row * groupCount + ((s - 1) >> 2)]! |= (weight & 0xff) << (8 * ((s - 1) & 3));
    }
  }
  return { featureWeights, transitionWeights: transitionOptimizer.weights };
}
