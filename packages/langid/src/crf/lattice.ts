import { WEIGHT_SCALE } from "./format.ts";
import { GAP_KIND_COUNT, SENTENCE_GAP } from "./sequence.ts";

/** Bounds the difference between two scores, so that no path's weight underflows to zero. */
const MAX_SCORE_DIFFERENCE = 40 * WEIGHT_SCALE;
/** Scores are integers, so their exponentials are tabulated. */
const POTENTIALS_BY_SCORE = new Float64Array(2 * MAX_SCORE_DIFFERENCE + 1).map((_, index) =>
  Math.exp((index - MAX_SCORE_DIFFERENCE) / WEIGHT_SCALE),
);
/** The weight of a state that a constraint rules out. It is not zero, so that some path is always possible. */
const EXCLUDED_POTENTIAL = 1e-80;
/** Keeps a language set that the start of a long sentence rules out from underflowing for good. */
const MIN_FORWARD_WEIGHT = 1e-200;

/** The forward-backward algorithm over S states. Its buffers are reused from text to text. */
export class Lattice {
  readonly stateCount: number;
  /** The number of groups of four that the states after the first make. */
  readonly groupCount: number;
  /** [S]: the index of each state's language, and that of its language set. */
  readonly stateLanguages: Int32Array;
  readonly stateSets: Int32Array;
  /** [gap kinds, S, S] */
  readonly transitionPotentials: Float64Array;
  /** [gap kinds, S, 2]: the range of states that may adjoin each state. Within a sentence, it is the state's set. */
  readonly #adjacentRanges: Int32Array;
  /** [words, S] */
  potentials: Float64Array = new Float64Array(0);
  /** [words, S]: P(state | text), after `computeMarginals`. */
  marginals: Float64Array = new Float64Array(0);
  readonly #beta: Float64Array;
  readonly #nextMessage: Float64Array;

  constructor(languageSets: readonly number[][]) {
    const sets = languageSets.flatMap((set, index) => set.map(() => index));
    this.stateLanguages = Int32Array.from(languageSets.flat());
    this.stateSets = Int32Array.from(sets);
    this.stateCount = sets.length;
    this.groupCount = Math.ceil((sets.length - 1) / 4);
    this.transitionPotentials = new Float64Array(GAP_KIND_COUNT * this.stateCount ** 2);
    const listRanges = (gap: number): number[] =>
      sets.flatMap((set) => (gap === SENTENCE_GAP ? [0, sets.length] : [sets.indexOf(set), sets.lastIndexOf(set) + 1]));
    this.#adjacentRanges = Int32Array.from(Array.from({ length: GAP_KIND_COUNT }, (_, gap) => listRanges(gap)).flat());
    this.#beta = new Float64Array(this.stateCount);
    this.#nextMessage = new Float64Array(this.stateCount);
  }

  setTransitionWeights(weights: Float32Array): void {
    for (let index = 0; index < weights.length; index++) this.transitionPotentials[index] = Math.exp(weights[index]!);
  }

  /** Grows the buffers to hold `wordCount` words, discarding their content. */
  reserve(wordCount: number): void {
    if (wordCount * this.stateCount <= this.potentials.length) return;
    this.potentials = new Float64Array(2 * wordCount * this.stateCount);
    this.marginals = new Float64Array(2 * wordCount * this.stateCount);
  }

  /** Sets the potentials of word `t` from each state's score minus the first's, in units of 1 / WEIGHT_SCALE. */
  setScores(t: number, scores: Int32Array): void {
    const { stateCount, potentials } = this;
    for (let s = 0; s < stateCount; s++) {
      const index = scores[s]! + MAX_SCORE_DIFFERENCE;
      potentials[t * stateCount + s] = POTENTIALS_BY_SCORE[Math.max(0, Math.min(2 * MAX_SCORE_DIFFERENCE, index))]!;
    }
  }

  /** Rules out every other language for word `t`. */
  constrainLanguage(t: number, language: number): void {
    const { stateCount, stateLanguages, potentials } = this;
    for (let s = 0; s < stateCount; s++)
      if (stateLanguages[s] !== language) potentials[t * stateCount + s] = EXCLUDED_POTENTIAL;
  }

  /** Rules out every other language set for word `t`, and so for its sentence. */
  constrainLanguageSet(t: number, set: number): void {
    const { stateCount, stateSets, potentials } = this;
    for (let s = 0; s < stateCount; s++) if (stateSets[s] !== set) potentials[t * stateCount + s] = EXCLUDED_POTENTIAL;
  }

  /** Fills `marginals`. If `transitionCounts` is given, adds `countWeight` times each transition's expected count to it. */
  computeMarginals(gaps: readonly number[], transitionCounts?: Float64Array, countWeight = 1): void {
    this.#runForward(gaps);
    this.#runBackward(gaps, transitionCounts, countWeight);
  }

  // α(t, j) ∝ ψ(t, j) · Σᵢ α(t-1, i) · ψ(i, j). It is stored in `marginals`.
  #runForward(gaps: readonly number[]): void {
    const { stateCount, transitionPotentials, potentials, marginals } = this;
    const ranges = this.#adjacentRanges;
    for (let t = 0, scale = 1; t < gaps.length - 1; t++) {
      const offset = t * stateCount;
      const row = gaps[t]! * stateCount;
      let total = 0;
      for (let j = 0; j < stateCount; j++) {
        let incoming = t > 0 ? 0 : 1;
        for (let i = ranges[2 * (row + j)]!, end = t > 0 ? ranges[2 * (row + j) + 1]! : 0; i < end; i++)
          incoming += marginals[offset - stateCount + i]! * transitionPotentials[(row + i) * stateCount + j]!;
        total += marginals[offset + j] = incoming * scale * potentials[offset + j]! + MIN_FORWARD_WEIGHT;
      }
      scale = 1 / total;
    }
  }

  // β(t, i) ∝ Σⱼ ψ(i, j) · ψ(t+1, j) · β(t+1, j), and the marginal is proportional to α·β.
  #runBackward(gaps: readonly number[], transitionCounts: Float64Array | undefined, countWeight: number): void {
    const { stateCount, transitionPotentials, potentials, marginals } = this;
    const ranges = this.#adjacentRanges;
    const beta = this.#beta;
    const nextMessage = this.#nextMessage;
    const lastIndex = gaps.length - 2;
    for (let t = lastIndex; t >= 0; t--) {
      const offset = t * stateCount;
      const row = gaps[t + 1]! * stateCount;
      let total = 0;
      let betaTotal = 0;
      for (let i = 0; i < stateCount; i++) {
        let sum = t < lastIndex ? 0 : 1;
        for (let j = ranges[2 * (row + i)]!, end = t < lastIndex ? ranges[2 * (row + i) + 1]! : 0; j < end; j++)
          sum += transitionPotentials[(row + i) * stateCount + j]! * nextMessage[j]!;
        betaTotal += beta[i] = sum;
        total += marginals[offset + i]! * sum;
      }
      if (transitionCounts && t < lastIndex) this.#addTransitionCounts(t, row, transitionCounts, countWeight / total);
      const marginalScale = 1 / total;
      const messageScale = 1 / betaTotal;
      for (let i = 0; i < stateCount; i++) {
        marginals[offset + i]! *= beta[i]! * marginalScale;
        nextMessage[i] = potentials[offset + i]! * beta[i]! * messageScale;
      }
    }
  }

  #addTransitionCounts(t: number, row: number, counts: Float64Array, weight: number): void {
    const { stateCount, transitionPotentials, marginals } = this;
    const ranges = this.#adjacentRanges;
    for (let i = 0; i < stateCount; i++) {
      for (let j = ranges[2 * (row + i)]!; j < ranges[2 * (row + i) + 1]!; j++) {
        const index = (row + i) * stateCount + j;
        counts[index]! +=
          weight * marginals[t * stateCount + i]! * transitionPotentials[index]! * this.#nextMessage[j]!;
      }
    }
  }
}
