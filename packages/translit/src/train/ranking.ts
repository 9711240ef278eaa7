import { type Candidate, FEATURE_COUNT } from "../candidates.ts";

export interface RankingExample {
  candidates: Candidate[];
  target: string;
  weight: number;
}

const STEP_COUNT = 400;
const LEARNING_RATE = 1;

/** Fits the weights that maximize the likelihood of the targets, by Adam with per-feature scaling. */
export function fitWeights(examples: readonly RankingExample[]): number[] {
  const usableExamples = examples
    .filter(({ candidates, target }) => candidates.some(({ text }) => text === target))
    .map(({ candidates, target, weight }) => ({
      rows: candidates.map(({ features }) => features),
      isCorrect: candidates.map(({ text }) => text === target),
      weight,
    }));
  const scales = Array.from({ length: FEATURE_COUNT }, (_, f) => {
    const values = usableExamples.flatMap(({ rows }) => rows.map((row) => Math.abs(row[f]!))).filter(Boolean);
    return values.length > 0 ? values.reduce((a, b) => a + b) / values.length : 1;
  });
  const weights = new Array<number>(FEATURE_COUNT).fill(0);
  const [firstMoment, secondMoment] = [new Float64Array(FEATURE_COUNT), new Float64Array(FEATURE_COUNT)];
  for (let step = 1; step <= STEP_COUNT; step++) {
    const gradient = new Float64Array(FEATURE_COUNT);
    for (const { rows, isCorrect, weight } of usableExamples) {
      const scores = rows.map((row) => row.reduce((sum, value, f) => sum + value * weights[f]!, 0));
      const maxScore = Math.max(...scores);
      const expScores = scores.map((score) => Math.exp(score - maxScore) + 1e-300);
      const partition = expScores.reduce((a, b) => a + b);
      const correctMass = expScores.reduce((sum, value, i) => sum + (isCorrect[i] ? value : 0), 0);
      for (const [i, row] of rows.entries()) {
        const scoreGradient = weight * expScores[i]! * ((isCorrect[i] ? 1 / correctMass : 0) - 1 / partition);
        for (let f = 0; f < FEATURE_COUNT; f++) gradient[f]! += scoreGradient * row[f]!;
      }
    }
    for (let f = 0; f < FEATURE_COUNT; f++) {
      firstMoment[f] = 0.9 * firstMoment[f]! + 0.1 * gradient[f]!;
      secondMoment[f] = 0.95 * secondMoment[f]! + 0.05 * gradient[f]! ** 2;
      weights[f]! +=
        ((1 - step / STEP_COUNT) * LEARNING_RATE * firstMoment[f]!) / (Math.sqrt(secondMoment[f]!) + 1e-9) / scales[f]!;
    }
  }
  return weights;
}
