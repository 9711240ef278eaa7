import { DESCRIBED_RULES, withRates } from "./catalogue.ts";
import { createHabitualPatterns, HABITUAL_ADVERBS } from "./grammar/be.ts";
import { RATES } from "./rates.ts";
import { matchWords } from "./rule-builders.ts";
import type { Rule } from "./schema.ts";

/**
 * Returns `rule` as a run's fingerprint hashes it. Stored checkpoints hash `habitual-be` as it was with its adverb
 * after "be", and must still resume.
 */
export function toFingerprintRule(rule: Rule): Rule {
  if (rule.id !== "habitual-be" || !DESCRIBED_RULES.includes(rule)) return rule;
  const patterns = [
    ...createHabitualPatterns({ next: matchWords(HABITUAL_ADVERBS) }),
    ...rule.patterns.filter(({ from }) => !from.includes(" ")),
  ];
  const examples = rule.examples.with(0, { ...rule.examples[0]!, aae: "She be usually working late." });
  return withRates([{ ...rule, patterns, examples }], RATES)[0]!;
}
