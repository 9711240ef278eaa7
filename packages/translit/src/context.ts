import { MAX_CANDIDATES } from "./option-schemas.ts";
import type { Reading } from "./readings.ts";
import { BigramTable, ROOT, type WordList } from "./words.ts";

/** The weight of the bigram score relative to the word's own score. */
const CONTEXT_WEIGHT = 0.5;

/** Ranks spellings with a forward and a backward Viterbi pass. Its buffers are reused from sentence to sentence. */
export class ContextRanker {
  readonly #bigrams: BigramTable;
  /** [words, MAX_CANDIDATES]: the best score of the words up to and including a spelling, and of those after it. */
  #forwardScores = new Float64Array(0);
  #backwardScores = new Float64Array(0);
  /** [words, MAX_CANDIDATES, MAX_CANDIDATES]: from spelling i of a word to spelling j of the next. */
  #transitionScores = new Float32Array(0);

  constructor(words: WordList) {
    this.#bigrams = new BigramTable(words);
  }

  /**
   * Returns at most `count` spellings of each word, sorted by the score of the best sentence that contains them. The
   * first spellings therefore form the best sentence.
   */
  rankSpellings(sentence: readonly (readonly Reading[])[], startsSentence: boolean, count: number): string[][] {
    if (this.#forwardScores.length < sentence.length * MAX_CANDIDATES) {
      this.#forwardScores = new Float64Array(2 * sentence.length * MAX_CANDIDATES);
      this.#backwardScores = new Float64Array(this.#forwardScores.length);
      this.#transitionScores = new Float32Array(this.#forwardScores.length * MAX_CANDIDATES);
    }
    this.#runForward(sentence, startsSentence, count === 1);
    this.#runBackward(sentence);
    return sentence.map((readings, t) => this.#selectBest(readings, t * MAX_CANDIDATES, count));
  }

  /** If `prunes`, it skips the transitions that cannot be in the best sentence, which leaves only that one's scores exact. */
  #runForward(sentence: readonly (readonly Reading[])[], startsSentence: boolean, prunes: boolean): void {
    const bigrams = this.#bigrams;
    const forwardScores = this.#forwardScores;
    const transitionScores = this.#transitionScores;
    for (const [j, { id, logProbability }] of sentence[0]!.entries())
      forwardScores[j] = (startsSentence ? CONTEXT_WEIGHT * bigrams.getScore(ROOT, id) : 0) + logProbability;
    for (let t = 1; t < sentence.length; t++) {
      const previous = sentence[t - 1]!;
      const current = sentence[t]!;
      const offset = (t - 1) * MAX_CANDIDATES;
      for (let j = 0; j < current.length; j++) {
        const { id, logProbability } = current[j]!;
        const maxTransitionScore = prunes ? CONTEXT_WEIGHT * bigrams.getMaxScore(id) : Infinity;
        let maxScore = -Infinity;
        for (let i = 0; i < previous.length; i++) {
          const isPruned = forwardScores[offset + i]! + maxTransitionScore < maxScore;
          const transitionScore = isPruned ? -Infinity : CONTEXT_WEIGHT * bigrams.getScore(previous[i]!.id, id);
          transitionScores[(offset + i) * MAX_CANDIDATES + j] = transitionScore;
          const score = forwardScores[offset + i]! + transitionScore;
          if (score > maxScore) maxScore = score;
        }
        forwardScores[offset + MAX_CANDIDATES + j] = maxScore + logProbability;
      }
    }
  }

  #runBackward(sentence: readonly (readonly Reading[])[]): void {
    const backwardScores = this.#backwardScores;
    const transitionScores = this.#transitionScores;
    backwardScores.fill(0, (sentence.length - 1) * MAX_CANDIDATES, sentence.length * MAX_CANDIDATES);
    for (let t = sentence.length - 2; t >= 0; t--) {
      const next = sentence[t + 1]!;
      const offset = t * MAX_CANDIDATES;
      for (let i = 0; i < sentence[t]!.length; i++) {
        let maxScore = -Infinity;
        for (let j = 0; j < next.length; j++) {
          const score =
            next[j]!.logProbability +
            backwardScores[offset + MAX_CANDIDATES + j]! +
            transitionScores[(offset + i) * MAX_CANDIDATES + j]!;
          if (score > maxScore) maxScore = score;
        }
        backwardScores[offset + i] = maxScore;
      }
    }
  }

  /** A selection sort, as `count` is usually 1. Of equal scores, the earlier reading is selected. */
  #selectBest(readings: readonly Reading[], offset: number, count: number): string[] {
    const spellings: string[] = [];
    for (let selectedBits = 0; spellings.length < Math.min(count, readings.length);) {
      let bestIndex = -1;
      let bestScore = -Infinity;
      for (let i = 0; i < readings.length; i++) {
        const score = this.#forwardScores[offset + i]! + this.#backwardScores[offset + i]!;
        if (selectedBits & (1 << i) || (bestIndex >= 0 && score <= bestScore)) continue;
        bestIndex = i;
        bestScore = score;
      }
      selectedBits |= 1 << bestIndex;
      spellings.push(readings[bestIndex]!.text);
    }
    return spellings;
  }
}
