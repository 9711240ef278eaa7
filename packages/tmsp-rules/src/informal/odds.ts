import type { Pattern, Rule } from "../schema.ts";

/** Patterns with the same key are alternatives at a match site, and share one random draw. */
const getSiteKey = ({ id, stage }: Rule, { from }: Pattern): string => `${stage === "typing" ? id : stage} ${from}`;

/**
 * Multiplies the odds that a match site changes by `factor`, and keeps the proportions of its alternatives. Grammar
 * rules keep their rates.
 */
export function scaleOdds(rules: readonly Rule[], factor: number): Rule[] {
  const ratesBySite = new Map<string, Map<string, number>>();
  for (const rule of rules)
    for (const pattern of rule.patterns)
      ratesBySite.getOrInsert(getSiteKey(rule, pattern), new Map()).set(pattern.to, pattern.rate!);
  const scalePattern = (rule: Rule, pattern: Pattern): Pattern => {
    const siteRate = ratesBySite
      .get(getSiteKey(rule, pattern))!
      .values()
      .reduce((a, b) => a + b);
    const rate = (factor * pattern.rate!) / (1 + (factor - 1) * Math.min(1, siteRate));
    return { ...pattern, rate: Number(rate.toFixed(4)) };
  };
  return rules.map((rule) =>
    rule.stage === "grammar"
      ? rule
      : { ...rule, patterns: rule.patterns.map((pattern) => scalePattern(rule, pattern)) },
  );
}
