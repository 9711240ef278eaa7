import { BE_RULES } from "./grammar/be.ts";
import { CLAUSE_RULES } from "./grammar/clauses.ts";
import { MODIFIER_RULES } from "./grammar/modifiers.ts";
import { NEGATION_RULES } from "./grammar/negation.ts";
import { NOUN_RULES } from "./grammar/nouns.ts";
import { VERB_RULES } from "./grammar/verbs.ts";
import { RATES } from "./rates.ts";
import type { Pattern, Rule } from "./schema.ts";
import { SPELLING_RULES } from "./spellings.ts";
import { splitWords } from "./word-classes.ts";
import { WORD_RULES } from "./words.ts";

/** The minimum rate, for a form that is absent from the human-written pairs or rarer than this. */
export const RATE_FLOOR = 0.005;

/** The key under which a rate is estimated. A grammar rule has too few match sites for a rate per pattern. */
export function rateKey(rule: Rule, { from, to }: Pattern): string {
  if (rule.stage === "typing") return `${rule.id} ${from} ${to}`;
  return rule.stage === "grammar" ? rule.id : rule.stage === "words" ? `${rule.id} ${to}` : `${from} ${to}`;
}

/** Returns copies of `rules` with the given `rates`, which are indexed by `rateKey`. */
export function withRates(rules: readonly Rule[], rates: Readonly<Record<string, number>>): Rule[] {
  return rules.map((rule) => ({
    ...rule,
    patterns: rule.patterns.map((pattern) => ({
      ...pattern,
      rate: Math.max(RATE_FLOOR, rates[rateKey(rule, pattern)] ?? 0),
    })),
  }));
}

/** Every rule that goes beyond the paper, in order of precedence. */
export const DESCRIBED_RULES: readonly Rule[] = withRates(
  [
    ...NEGATION_RULES,
    ...BE_RULES,
    ...VERB_RULES,
    ...NOUN_RULES,
    ...MODIFIER_RULES,
    ...CLAUSE_RULES,
    ...WORD_RULES,
    ...SPELLING_RULES,
  ],
  RATES,
);

const CONTEXTUAL_RULE_IDS = splitWords(`
  aint-be aint-have aint-got invariant-dont negative-concord habitual-be zero-copula was-leveling conditional-was
  plural-theres finna completive-done remote-been zero-have possessive-got zero-third-s yall demonstrative-them
  degree-real wh-question gonna wanna tryna obligation-gotta future-imma reduced-have
  g-dropping th-stopping wit final-cluster thing-words letter-words`);
/** People use these occasionally. Applied at every match site, they would be caricature. */
const OCCASIONAL_RULE_IDS = splitWords("yes-no-question reduced-dont article-a body-pronouns clipping eye-spellings");

const selectRules = (ids: string[]): Rule[] => DESCRIBED_RULES.filter(({ id }) => ids.includes(id));

/** The common rules that preserve meaning. */
export const CONTEXTUAL_RULES: readonly Rule[] = selectRules(CONTEXTUAL_RULE_IDS);
export const NATURAL_RULES: readonly Rule[] = selectRules([...CONTEXTUAL_RULE_IDS, ...OCCASIONAL_RULE_IDS]);
