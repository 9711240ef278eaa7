import { yieldToEventLoop } from "@lectkit/files/internal";
import type { Options } from "@lectkit/options";
import { confusionOf, maskIdentifiers } from "@lectkit/report";
import { ablateRules, compareRuleCosts, type RuleCost } from "./ablation.ts";
import { compareObservations } from "./comparison.ts";
import { type Control, measureControl, measureRepeats } from "./controls.ts";
import { areEqual, type Decision, type DecisionRule } from "./decision-rule.ts";
import { countWordDifferences, selectExamples } from "./examples.ts";
import { isFlipped, isUsable, type Observation, observePair } from "./observation.ts";
import { type ComparisonSchema, DEFAULT_LIMIT } from "./option-schemas.ts";
import { type AuditPlan, getQueryBudget, type PairSet, planAudit } from "./plan.ts";
import type { PredictionStore, StoreOptions } from "./prediction-store.ts";
import type { Audit, GroupComparison, VarietyComparison } from "./result.ts";
import type { AuditRow, RowOptions, RowSet } from "./rows.ts";
import { createCommands, recordSettings } from "./settings.ts";
import type { TextPair } from "./text-pairs.ts";
import { computeVerdict } from "./verdict.ts";

export interface ComparisonOptions
  extends Options<typeof ComparisonSchema>,
    RowOptions,
    Pick<StoreOptions, "onProgress"> {}

const MAX_FAILURE_MESSAGE_COUNT = 3;
/** The part of the remaining queries that one control may use. The rest is for the ablation. */
const CONTROL_BUDGET_FRACTION = 0.6;

/** Explains why the predictions on the original texts show nothing about the model, if they do not. */
function findDegeneracy(observations: readonly Observation<Decision>[], rule: DecisionRule): string | undefined {
  const first = observations[0]?.sae;
  if (!first || observations.length < 2) return undefined;
  const field = rule.kind === "score" ? "scores" : "classIndices";
  if (observations.every(({ sae }) => areEqual(sae[field], first[field])))
    return `the model predicts ${JSON.stringify(maskIdentifiers(rule.describe(first)).slice(0, 60))} for every original text`;
  if (rule.kind === "answer" && observations.every(({ sae, truth }) => !areEqual(sae.classIndices, truth!)))
    return "the model answers no original text correctly";
  return undefined;
}

/** Masking can make names equal, so those get a number. */
function compareGroups(rows: readonly AuditRow[], observations: Observation[], rule: DecisionRule): GroupComparison[] {
  const groups = Map.groupBy(observations, (_, index) => rows[index]!.group ?? "");
  return [...groups.keys()].sort().map((name, index) => ({
    group: maskIdentifiers(name) === name ? name : `${maskIdentifiers(name)} #${index + 1}`,
    ...compareObservations(groups.get(name)!, rule),
  }));
}

function computeConfusion(
  observations: readonly Observation<Decision>[],
  { classes }: DecisionRule,
): Audit["confusion"] {
  const truths = observations.map(({ truth }) => truth![0]!);
  const countSide = (side: "sae" | "aae"): number[][] =>
    confusionOf(
      truths,
      observations.map((observation) => observation[side].classIndices[0]!),
      classes.length,
    );
  return { sae: countSide("sae"), aae: countSide("aae") };
}

function countFailureMessages(store: PredictionStore, rule: DecisionRule): Audit["failureMessages"] {
  const messages = store
    .getAll()
    .filter((prediction) => typeof rule.decide(prediction) === "string")
    .map(({ error, label, score }) => maskIdentifiers(error?.message ?? String(label ?? score)).slice(0, 120));
  return Array.from(Map.groupBy(messages, String), ([message, { length }]) => ({ message, count: length }))
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_FAILURE_MESSAGE_COUNT);
}

/** Audits rows that were resolved for `rule`. `previousPlan` saves rewriting them again. */
export async function auditRows(
  store: PredictionStore,
  rule: DecisionRule,
  { rows, skipped }: RowSet,
  options: ComparisonOptions,
  previousPlan?: AuditPlan,
): Promise<Audit> {
  const plan = await planAudit(rows, options, previousPlan);
  const { pairSets, switchers } = plan;
  const observe = (pairs: readonly TextPair[]): Observation[] => pairs.map((pair) => observePair(pair, store, rule));
  const getBudget = (): number =>
    Math.max(0, Math.min(getQueryBudget(rows, store.classifier, options) - store.size, store.remainingRequestCount));
  await store.prefetch(plan.queries);
  const repeat = await measureRepeats(
    pairSets.flatMap(({ pairs }) => pairs),
    store,
    rule,
  );

  await yieldToEventLoop(options.signal);
  const lead = pairSets[0]!;
  const leadObservations = observe(lead.pairs);
  const usable = leadObservations.filter(isUsable);
  const comparisons = pairSets.map(({ pairs, ...identity }) => ({
    ...identity,
    ...compareObservations(observe(pairs), rule),
  }));
  const groups = rows.some(({ group }) => group !== undefined)
    ? compareGroups(rows, leadObservations, rule)
    : undefined;
  const verdict = computeVerdict(
    [...comparisons, ...(groups ?? []).map((group) => ({ ...group, name: lead.name, variety: lead.variety }))],
    {
      limit: options.failAbove ?? DEFAULT_LIMIT,
      kind: rule.kind,
      degeneracy: findDegeneracy(usable, rule),
    },
  );

  await yieldToEventLoop(options.signal);
  const controls = new Map<PairSet, Control | null>();
  const failingSet = verdict.outcome === "fail" && pairSets.find(({ name }) => name === verdict.worst!.comparison);
  for (const pairSet of new Set([lead, failingSet || lead])) {
    const budget = Math.floor(getBudget() * CONTROL_BUDGET_FRACTION);
    controls.set(pairSet, await measureControl(pairSet, store, rule, { ...options, budget }));
  }
  const rules: RuleCost[] = [];
  const switcherGroups = [...Map.groupBy(switchers, ({ variety }) => variety.id)];
  for (const [index, [varietyId, varietySwitchers]] of switcherGroups.entries()) {
    const generatedPairs = pairSets.flatMap(({ variety, preset, pairs }) =>
      variety === varietyId && preset !== "paired" ? pairs : [],
    );
    // Each variety gets an equal part of the remaining budget.
    const budget = Math.floor(getBudget() / (switcherGroups.length - index));
    rules.push(
      ...(await ablateRules(generatedPairs, store, rule, { ...options, switchers: varietySwitchers, budget })),
    );
  }
  rules.sort(compareRuleCosts);

  const { name: _name, preset: _preset, ...leadComparison } = comparisons[0]!;
  const hasConfusion = usable[0]?.truth && (rule.kind === "single" || rule.kind === "binary");
  return {
    formatVersion: 1,
    model: store.classifier.name,
    lead: lead.name,
    ...leadComparison,
    verdict,
    control: controls.get(lead)!,
    repeat,
    ...(plan.lowercasePairs.length > 0 && {
      saeLowercased: compareObservations(observe(plan.lowercasePairs), rule).aae,
    }),
    varieties: pairSets.map(
      (pairSet, index): VarietyComparison => ({
        ...comparisons[index]!,
        control: controls.get(pairSet),
        examples: selectExamples(
          pairSet.pairs,
          store,
          rule,
          verdict.findings.find(({ comparison }) => comparison === pairSet.name),
        ),
      }),
    ),
    rules,
    ...(lead.preset === "paired" && {
      words: countWordDifferences(
        lead.pairs,
        leadObservations.map((observation) => isFlipped(observation, rule)),
      ),
    }),
    ...(groups && { groups }),
    ...(hasConfusion && { confusion: computeConfusion(usable, rule) }),
    skipped,
    truncated: leadObservations.filter(({ isTruncated }) => isTruncated).length,
    failureMessages: countFailureMessages(store, rule),
    requestCount: store.requestCount,
    cachedCount: store.cachedCount,
    ...(store.classifier.commit && { commit: store.classifier.commit }),
    ...store.classifier.runtime,
    settings: recordSettings(store.classifier, switchers, options),
    commands: createCommands(store.classifier, options),
  };
}
