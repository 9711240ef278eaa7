import type { HmmFile } from "./format.ts";

export type HmmParameters = Pick<HmmFile, "shares" | "transitions" | "arrivals">;

/** A hidden Markov model of a text's words over K languages. Its buffers are reused from text to text. */
export class HiddenMarkovModel {
  readonly #model: HmmParameters;
  readonly #languageCount: number;
  /** [words, K]: P(word | language), up to a factor. */
  likelihoods = new Float64Array(0);
  /** [words]: the offset of each word's [K, K] table in `transitions` and `arrivals`. */
  tableOffsets = new Int32Array(0);
  /** [words, K]: P(language | all the words), after `computePosteriors`. */
  posteriors = new Float64Array(0);
  readonly #beta: Float64Array;

  constructor(model: HmmParameters) {
    this.#model = model;
    this.#languageCount = model.shares.length;
    this.#beta = new Float64Array(this.#languageCount);
  }

  /** Grows the buffers to hold `wordCount` words, discarding their content. */
  reserve(wordCount: number): void {
    if (wordCount <= this.tableOffsets.length) return;
    this.tableOffsets = new Int32Array(2 * wordCount);
    this.likelihoods = new Float64Array(2 * wordCount * this.#languageCount);
    this.posteriors = new Float64Array(2 * wordCount * this.#languageCount);
  }

  /** The forward-backward algorithm. P(j | i) between two words is the first's transition times the second's arrival. */
  computePosteriors(wordCount: number): void {
    this.#runForward(wordCount);
    this.#runBackward(wordCount);
  }

  // α(t, j) ∝ P(word t | j) · Σᵢ α(t-1, i) · P(j | i)
  #runForward(wordCount: number): void {
    const { shares: priors, transitions, arrivals } = this.#model;
    const { likelihoods, tableOffsets, posteriors } = this;
    const languageCount = this.#languageCount;
    for (let t = 0, scale = 1; t < wordCount; t++) {
      let total = 0;
      for (let j = 0; j < languageCount; j++) {
        let incoming = t > 0 ? 0 : priors[j]!;
        for (let i = 0; t > 0 && i < languageCount; i++) {
          incoming +=
            posteriors[(t - 1) * languageCount + i]! *
            transitions[tableOffsets[t - 1]! + i * languageCount + j]! *
            arrivals[tableOffsets[t]! + i * languageCount + j]!;
        }
        posteriors[t * languageCount + j] = incoming * likelihoods[t * languageCount + j]! * scale;
        total += posteriors[t * languageCount + j]!;
      }
      scale = 1 / total;
    }
  }

  // β(t, i) ∝ Σⱼ P(j | i) · P(word t+1 | j) · β(t+1, j), and the posterior is α·β. β is multiplied into the likelihoods.
  #runBackward(wordCount: number): void {
    const { transitions, arrivals } = this.#model;
    const { likelihoods, tableOffsets, posteriors } = this;
    const languageCount = this.#languageCount;
    const beta = this.#beta;
    for (let t = wordCount - 1; t >= 0; t--) {
      let total = 0;
      for (let i = 0; i < languageCount; i++) {
        let sum = t === wordCount - 1 ? 1 : 0;
        for (let j = 0; t < wordCount - 1 && j < languageCount; j++) {
          sum +=
            transitions[tableOffsets[t]! + i * languageCount + j]! *
            arrivals[tableOffsets[t + 1]! + i * languageCount + j]! *
            likelihoods[(t + 1) * languageCount + j]!;
        }
        beta[i] = sum;
        total += posteriors[t * languageCount + i]! * sum;
      }
      for (let i = 0; i < languageCount; i++) {
        posteriors[t * languageCount + i]! *= beta[i]! / total;
        likelihoods[t * languageCount + i]! *= beta[i]! / total;
      }
    }
  }
}
