import { NATURAL_RULES, withRates } from "../catalogue.ts";
import { createExamples } from "../rule-builders.ts";
import type { Rule } from "../schema.ts";
import { splitWords } from "../word-classes.ts";
import { AAE_POST_RULES } from "./aae.ts";
import { scaleOdds } from "./odds.ts";
import { INFORMAL_RATES, ODDS_FACTOR } from "./rates.ts";
import { INFORMAL_SPELLING_RULES } from "./spellings.ts";
import { TYPING_RULES } from "./typing.ts";
import { INFORMAL_WORD_RULES } from "./words.ts";

const findNaturalRule = (id: string): Rule | undefined => NATURAL_RULES.find((rule) => rule.id === id);

/** Returns a copy of a `natural` rule with only the patterns that write one of `forms`. */
function selectForms(id: string, forms: string, examples: Record<string, string>): Rule {
  const rule = findNaturalRule(id)!;
  const patterns = rule.patterns.filter(({ to }) => splitWords(forms).includes(to));
  return { ...rule, patterns, examples: createExamples(examples) };
}

const GENERAL_RULES = withRates(
  [
    selectForms("gonna", "gonna", { "We are going to win.": "We are gonna win." }),
    ...splitWords("wanna obligation-gotta reduced-have g-dropping letter-words").map((id) => findNaturalRule(id)!),
    selectForms("clipping", "cuz cause lil bout", { "It is about time.": "It is bout time." }),
    selectForms("eye-spellings", "wat wut wen kno ur thru tho tonite", { "I know what it is.": "I kno wat it is." }),
    ...INFORMAL_WORD_RULES,
    ...INFORMAL_SPELLING_RULES,
    ...TYPING_RULES,
  ],
  INFORMAL_RATES,
);

const appendRules = (rules: readonly Rule[], additions: readonly Rule[]): Rule[] => [
  ...rules,
  ...additions.filter(({ id }) => !rules.some((rule) => rule.id === id)),
];

/** The changes that belong to informal English writing in general, and to no one variety. */
export const INFORMAL_WRITING_RULES: readonly Rule[] = scaleOdds(GENERAL_RULES, ODDS_FACTOR);

/** Returns a variety's `informal` preset: its own `rules`, then the general rules whose ids it does not define. */
export const addInformalRules = (rules: readonly Rule[]): Rule[] => appendRules(rules, INFORMAL_WRITING_RULES);

/** AAE's `informal` preset. It has its own rates for the rules of `natural`. */
export const AAE_INFORMAL_RULES: readonly Rule[] = scaleOdds(
  appendRules(withRates([...NATURAL_RULES, ...AAE_POST_RULES], INFORMAL_RATES), GENERAL_RULES),
  ODDS_FACTOR,
);

/** The rules of AAE's `informal` preset that no other preset has. */
export const INFORMAL_ONLY_RULES: readonly Rule[] = AAE_INFORMAL_RULES.filter(({ id }) => !findNaturalRule(id));
