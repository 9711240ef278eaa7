import { type Labeller, setLikeliestLanguage } from "../labeller.ts";
import { OTHER } from "../tokens.ts";
import { type CrfFile, WEIGHT_SCALE } from "./format.ts";
import { Lattice } from "./lattice.ts";
import { createWordSequence, extractContextFeatures, MAX_CONTEXT_FEATURE_COUNT, SENTENCE_GAP } from "./sequence.ts";
import { WordEncoder } from "./word-features.ts";
import { Field, WordKind, WordTable } from "./word-table.ts";

/** The number of distinct words that are cached before the cache is cleared. */
const CACHE_CAPACITY = 200_000;

export function createCrfLabeller(model: CrfFile): Labeller {
  const { languages, languageSets, languageSetBiases, conservativeBiases = languageSetBiases, featureWeights } = model;
  const encoder = new WordEncoder(model);
  const lattice = new Lattice(languageSets);
  lattice.setTransitionWeights(model.transitionWeights);
  const { stateCount, stateLanguages, stateSets, groupCount } = lattice;
  const rowMask = featureWeights.length / groupCount - 1;
  const contextFeatures = new Int32Array(MAX_CONTEXT_FEATURE_COUNT);
  const scores = new Int32Array(1 + 4 * groupCount);
  const [defaultStateBiases, conservativeStateBiases] = [languageSetBiases, conservativeBiases].map((setBiases) =>
    stateSets.map((set) => WEIGHT_SCALE * (setBiases[set]! - setBiases[0]!)),
  );
  const probabilities = new Float64Array(languages.length);

  /** Writes each state's initial score plus the weights of `features` to `target`, for the states after the first. */
  function sumWeights(
    features: Int32Array,
    featureCount: number,
    initialScores: Int32Array,
    initialOffset: number,
    target: Int32Array,
    targetOffset: number,
  ): void {
    for (let group = 0; group < groupCount; group++) {
      let score0 = initialScores[initialOffset + 4 * group]!;
      let score1 = initialScores[initialOffset + 4 * group + 1]!;
      let score2 = initialScores[initialOffset + 4 * group + 2]!;
      let score3 = initialScores[initialOffset + 4 * group + 3]!;
      for (let i = 0; i < featureCount; i++) {
        const weights = featureWeights[(features[i]! & rowMask) * groupCount + group]!;
        score0 += (weights << 24) >> 24;
        score1 += (weights << 16) >> 24;
        score2 += (weights << 8) >> 24;
        score3 += weights >> 24;
      }
      target[targetOffset + 4 * group] = score0;
      target[targetOffset + 4 * group + 1] = score1;
      target[targetOffset + 4 * group + 2] = score2;
      target[targetOffset + 4 * group + 3] = score3;
    }
  }

  // A record's payload is the sum of the weights of the word's own features.
  const zeros = new Int32Array(4 * groupCount);
  const table = new WordTable(zeros.length, (word, records, offset) => {
    const features = encoder.encodeWord(word, records, offset);
    sumWeights(features, features.length, zeros, 0, records, offset + Field.payload);
  });

  return {
    languages: languages.filter((language) => language !== OTHER),
    languageSets: languageSets.map((set) => set.map((index) => languages[index]!)),
    labelTokens(text, spans, tokens, isConservative) {
      const biases = isConservative ? conservativeStateBiases! : defaultStateBiases!;
      table.clearIfLarger(CACHE_CAPACITY);
      const sequence = createWordSequence(text, spans, table);
      const { offsets, gaps, tokenIndices } = sequence;
      const { records } = table;
      lattice.reserve(offsets.length);
      for (let t = 0; t < offsets.length; t++) {
        const offset = offsets[t]!;
        const featureCount = extractContextFeatures(sequence, t, contextFeatures);
        sumWeights(contextFeatures, featureCount, records, offset + Field.payload, scores, 1);
        for (let s = 1; gaps[t] === SENTENCE_GAP && s < stateCount; s++) scores[s]! += biases[s]!;
        lattice.setScores(t, scores);
        if (records[offset + Field.kind] === WordKind.unambiguous)
          lattice.constrainLanguage(t, records[offset + Field.language]!);
      }
      lattice.computeMarginals(gaps);
      const { marginals } = lattice;
      for (let t = 0; t < offsets.length; t++) {
        for (let k = 0; k < probabilities.length; k++) probabilities[k] = 0;
        for (let s = 0; s < stateCount; s++) probabilities[stateLanguages[s]!]! += marginals[t * stateCount + s]!;
        setLikeliestLanguage(tokens[tokenIndices[t]!]!, languages, probabilities, 0);
      }
    },
  };
}
