import type { ExtractorName } from "./features.ts";
import { fitForest } from "./forest.ts";
import { fitLogisticRegression, type RegressionOptions } from "./logistic-regression.ts";
import type { Estimator } from "./model.ts";
import { fitNaiveBayes } from "./naive-bayes.ts";
import type { TrainingSet } from "./weights.ts";

export interface FeatureSpace {
  extractors: ExtractorName[];
  usesIdf: boolean;
}

/** A model that an ensemble may include. */
export interface Candidate {
  features: FeatureSpace;
  /** Where the search for C starts with few classes, if the model has a C. */
  initialInverseL2?: number;
  /** It is skipped with more classes than this. */
  maxClassCount?: number;
  fit(set: TrainingSet, options: Omit<RegressionOptions, "usesNaiveBayesPrior">): Promise<Estimator>;
}

const TF_IDF: FeatureSpace = { extractors: ["characters", "wordNgrams"], usesIdf: true };

const createRegression = (features: FeatureSpace, initialInverseL2: number): Candidate => ({
  features,
  initialInverseL2,
  fit: async (set, options) => ({
    kind: "one-versus-rest",
    // The log-count ratio takes the place of the inverse document frequency.
    weights: await fitLogisticRegression(set, { ...options, usesNaiveBayesPrior: !features.usesIdf }),
  }),
});

/** The names appear in results and in run fingerprints. */
export const CANDIDATES = {
  "tf-idf": createRegression(TF_IDF, 0.5),
  "nb-weighted": createRegression({ ...TF_IDF, usesIdf: false }, 1.5),
  "nb-weighted-cased": createRegression({ extractors: ["casedCharacters"], usesIdf: false }, 3),
  "nb-weighted-stems": createRegression({ extractors: ["stemPairs"], usesIdf: false }, 3),
  "naive-bayes": {
    features: TF_IDF,
    fit: async (set, { signal }) => ({ kind: "one-versus-rest", weights: await fitNaiveBayes(set, signal) }),
  },
  forest: {
    features: { extractors: ["words"], usesIdf: false },
    // Its leaves store a frequency for every class.
    maxClassCount: 20,
    fit: async (set, { seed, signal }) => ({ kind: "forest", trees: await fitForest(set, seed, signal) }),
  },
} satisfies Record<string, Candidate>;
export type CandidateName = keyof typeof CANDIDATES;
