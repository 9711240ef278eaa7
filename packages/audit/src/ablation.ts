import { createSwitcher, type Preset, type Switcher, type VarietyId } from "@lectkit/codeswitch";
import { mapInterruptibly } from "@lectkit/files/internal";
import { permutation } from "@lectkit/random";
import { compareObservations } from "./comparison.ts";
import type { DecisionRule } from "./decision-rule.ts";
import { selectExamples } from "./examples.ts";
import type { Flip } from "./excerpts.ts";
import { getQueries, isFlipped, observePair } from "./observation.ts";
import type { PredictionStore } from "./prediction-store.ts";
import { createGeneratedPair, type RewriteOptions, type TextPair, toLowerCase } from "./text-pairs.ts";

export interface RuleCost {
  id: string;
  name: string;
  /** A rule that several audited varieties share has one entry for each. */
  variety: VarietyId;
  /** Rows that the rule changes. */
  fired: number;
  /** Those that flipped and were rerun with this rule alone, and those of them that flipped again. */
  tried: number;
  flips: number;
  /** The estimated fraction of `fired` that the rule flips alone, and the accuracy that this costs on them. */
  flipRate: number;
  gap: number | null;
  examples: Flip[];
}

export interface AblationOptions extends RewriteOptions {
  /** All of one variety. */
  switchers: readonly Switcher[];
  /** The maximum number of new queries. */
  budget: number;
  signal?: AbortSignal;
}

/** Orders the costliest rules first. */
export const compareRuleCosts = (a: RuleCost, b: RuleCost): number =>
  b.flipRate * b.fired - a.flipRate * a.fired || b.flipRate - a.flipRate || b.fired - a.fired;

/** Attributes flips to rules, by rerunning only the flipped rows with one rule at a time. */
export async function ablateRules(
  pairs: readonly TextPair[],
  store: PredictionStore,
  rule: DecisionRule,
  { switchers, budget, customRules, seed = 1, signal }: AblationOptions,
): Promise<RuleCost[]> {
  const { lowercases, variety } = switchers[0]!;
  const costs = new Map(
    switchers
      .flatMap(({ rules }) => rules)
      .map(({ id, name }) => [id, { id, name, fired: 0, flippedCount: 0, trials: [] as TextPair[] }]),
  );
  const rows = Array.from(
    Map.groupBy(pairs, ({ row }) => row),
    ([row, versions]) => ({
      row,
      ruleIds: [...new Set(versions.flatMap(({ ruleIds }) => ruleIds))],
      hasFlipped: versions.some((pair) => isFlipped(observePair(pair, store, rule), rule)),
    }),
  );
  const singleRuleSwitchers = new Map<string, Switcher>();
  // A rule that only `informal` has keeps its rate: at every match site it would respell most words.
  const getAblationPreset = (id: string): Preset => {
    if (lowercases) return "paper";
    const users = switchers.filter(({ rules }) => rules.some((rule) => rule.id === id));
    return users.every(({ preset }) => preset === "informal") ? "informal" : "contextual";
  };
  const getSwitcher = (id: string): Switcher =>
    singleRuleSwitchers.getOrInsertComputed(id, () =>
      createSwitcher({ variety: variety.id, customRules, preset: getAblationPreset(id), seed, rules: [id] }),
    );

  // Rows are taken in random order until the budget is spent, so that those tried are a fair sample.
  let remainingBudget = budget;
  const planTrials = (index: number): void => {
    const { row, ruleIds, hasFlipped } = rows[index]!;
    for (const id of ruleIds) costs.get(id)!.fired++;
    if (!hasFlipped) return;
    for (const id of ruleIds) costs.get(id)!.flippedCount++;
    if (remainingBudget < 0) return;
    const trials = ruleIds.map((id) =>
      createGeneratedPair(row, getSwitcher(id), lowercases ? toLowerCase(row.texts) : row.texts),
    );
    remainingBudget -= store.countMissing(trials.flatMap(getQueries));
    if (remainingBudget >= 0) for (const [i, id] of ruleIds.entries()) costs.get(id)!.trials.push(trials[i]!);
  };
  await mapInterruptibly([...permutation(rows.length, seed)], planTrials, signal);
  await store.prefetch([...costs.values()].flatMap(({ trials }) => trials.flatMap(getQueries)));

  const hasLabels = pairs[0]?.row.truth !== undefined;
  return Array.from(costs.values(), ({ id, name, fired, flippedCount, trials }): RuleCost => {
    const observations = trials.map((pair) => observePair(pair, store, rule));
    const { n, flips, flipRate, gap } = compareObservations(observations, rule);
    // A row that did not flip under all its rules is assumed not to flip under one.
    const flippedFraction = flippedCount / fired || 0;
    return {
      id,
      name,
      variety: variety.id,
      fired,
      tried: n,
      flips,
      flipRate: flipRate * flippedFraction,
      gap: hasLabels && fired > 0 ? (gap ?? 0) * flippedFraction : null,
      examples: selectExamples(trials, store, rule),
    };
  });
}
