import { type Gap, gapBetween } from "@lectkit/report";
import { METHODS } from "./option-schemas.ts";
import type { TestRecord } from "./study-record.ts";
import type { StudyRun } from "./study-runs.ts";
import type { Method } from "./task.ts";

/** The accuracy of `method` minus that of `against`, with the same seed and on the same pairs. */
export interface Contrast extends Record<"sae" | "aae", Gap> {
  method: Method;
  against: Method;
  seed: number;
}

/** Over seeds. The standard deviation is the sample's. */
export interface Spread extends Record<"sae" | "aae" | "gap", { mean: number; deviation: number }> {
  method: Method;
}

export function computeContrasts(runs: readonly (StudyRun & TestRecord)[]): Contrast[] {
  const decodeCorrectness = (right: string): boolean[] => [...right].map((mark) => mark === "1");
  return runs.flatMap(({ method, seed, right }) =>
    runs
      .filter((other) => other.seed === seed && METHODS.indexOf(other.method) < METHODS.indexOf(method))
      .map((other) => ({
        method,
        against: other.method,
        seed,
        sae: gapBetween(decodeCorrectness(right.sae), decodeCorrectness(other.right.sae)),
        aae: gapBetween(decodeCorrectness(right.aae), decodeCorrectness(other.right.aae)),
      })),
  );
}

/** One for each method that has more than one seed. */
export function computeSpreads(runs: readonly StudyRun[]): Spread[] {
  return METHODS.flatMap((method) => {
    const methodRuns = runs.filter((run) => run.method === method);
    const summarize = (key: "sae" | "aae" | "gap"): Spread["sae"] => {
      const mean = methodRuns.reduce((sum, run) => sum + run[key], 0) / methodRuns.length;
      return {
        mean,
        deviation: Math.sqrt(
          methodRuns.reduce((sum, run) => sum + (run[key] - mean) ** 2, 0) / (methodRuns.length - 1),
        ),
      };
    };
    return methodRuns.length > 1 ? { method, sae: summarize("sae"), aae: summarize("aae"), gap: summarize("gap") } : [];
  });
}
