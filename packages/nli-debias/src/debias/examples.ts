import type { AuditRow, DecisionRule } from "@lectkit/audit/internal";
import type { Model } from "@lectkit/encoder";
import type { RunContext } from "../run-context.ts";
import type { Example } from "../task.ts";
import { computeClassWeights } from "./class-weights.ts";
import type { CounterpartPair } from "./counterparts.ts";
import { type TokenizedPair, tokenizePairs } from "./inference.ts";
import { computeDistance, computeScores, type Logits, predictClasses } from "./logits.ts";
import type { DebiasMethod } from "./options.ts";
import type { Splits } from "./splits.ts";
import { runTeacher } from "./teacher.ts";

export interface EncodedPair extends Omit<TokenizedPair, "row"> {
  /** For a labelled row, the target score of each output. */
  targets?: readonly number[];
  /** The initial model's logits on `original`, where they are needed. */
  teacherLogits?: Logits;
  /** If set, both sides are trained towards these, and not towards `targets`. */
  distilledLogits?: Logits;
}

/**
 * A labelled row whose scores are this close to its label is held at its logits. The task's loss has almost no gradient
 * there, so it would let the margin erode, and with it the accuracy on similar rows.
 */
const MAX_HELD_ROW_ERROR = 0.1;

/** Tokenises the pairs, and attaches their labels and the teacher's logits. Only `trainingPairs` inform the smoother. */
export async function encodePairs(
  context: RunContext,
  validationPairs: readonly CounterpartPair[],
  trainingPairs: readonly CounterpartPair[],
  { rule, method, numericTargets }: { rule: DecisionRule; method: DebiasMethod } & Pick<Splits, "numericTargets">,
): Promise<{ validationPairs: EncodedPair[]; trainingPairs: EncodedPair[]; probeWeights: number[] }> {
  const { config } = context.model;
  const pairs = await tokenizePairs(context, [...validationPairs, ...trainingPairs]);
  const isConsistency = method === "consistency";
  const isLabelled = (row: AuditRow): boolean => row.truth !== undefined || numericTargets.has(row);
  const { logits, smoothedLogits, probeWeights } = await runTeacher(
    context,
    rule,
    // A binary rule labels one output, and the teacher supplies the others.
    pairs.filter(({ row }) => isConsistency || !isLabelled(row) || rule.kind === "binary"),
    isConsistency ? pairs.slice(validationPairs.length).filter(({ source }) => source !== "data") : [],
  );

  const getTargets = (row: AuditRow, teacherScores?: number[]): number[] =>
    config.labels.map((label, output) => {
      const numericTarget = numericTargets.get(row)?.[output];
      if (numericTarget !== undefined) return numericTarget;
      if (rule.kind !== "binary") return +row.truth!.includes(output);
      return label === rule.classes[1] ? row.truth![0]! : teacherScores![output]!;
    });
  const canHoldRows = isConsistency && config.problem !== "regression";
  const encodedPairs = pairs.map(({ row, ...pair }): EncodedPair => {
    const teacherLogits = logits.get(pair.original);
    if (!isLabelled(row))
      return { ...pair, teacherLogits, distilledLogits: smoothedLogits.get(pair.original) ?? teacherLogits };
    const teacherScores = teacherLogits && computeScores(config, teacherLogits);
    const targets = getTargets(row, teacherScores);
    const isHeld =
      canHoldRows && targets.every(Number.isInteger) && computeDistance(teacherScores!, targets) <= MAX_HELD_ROW_ERROR;
    return { ...pair, targets, teacherLogits, distilledLogits: isHeld ? teacherLogits : undefined };
  });
  return {
    validationPairs: encodedPairs.slice(0, validationPairs.length),
    trainingPairs: encodedPairs.slice(validationPairs.length),
    probeWeights,
  };
}

/**
 * The teacher's classes are balanced within each source: the consistency penalty shrinks logits towards their mean,
 * which would otherwise move rows to the majority class.
 */
export function createExamples({ config }: Model, rule: DecisionRule, pairs: readonly EncodedPair[]): Example[] {
  const weightsByPair = new Map<EncodedPair, number>();
  const distilledPairs = pairs.filter(({ distilledLogits }) => distilledLogits);
  for (const sourcePairs of Map.groupBy(distilledPairs, ({ source }) => source).values()) {
    const weights = computeClassWeights(
      sourcePairs.map(({ distilledLogits }) =>
        config.problem === "regression" ? [] : predictClasses(config, rule, distilledLogits!),
      ),
    );
    for (const [i, pair] of sourcePairs.entries()) weightsByPair.set(pair, weights[i]!);
  }
  return pairs.map((pair) => ({
    sequence: pair.original,
    style: 0,
    counterpart: pair.counterpart,
    counterpartStyle: pair.style,
    label: pair.distilledLogits ?? pair.targets!,
    distillationWeight: weightsByPair.get(pair),
  }));
}
