export { CONTEXTUAL_RULES, DESCRIBED_RULES, NATURAL_RULES, RATE_FLOOR, rateKey, withRates } from "./catalogue.ts";
export { toFingerprintRule } from "./fingerprint.ts";
export { scaleOdds } from "./informal/odds.ts";
export { AAE_INFORMAL_RULES, INFORMAL_WRITING_RULES } from "./informal/presets.ts";
export { PAPER_RULES } from "./paper-rules.ts";
export { REVERSE_RULES } from "./reverse.ts";
export {
  CONDITIONS,
  type Condition,
  type Pattern,
  parseRules,
  type Rule,
  type RuleInput,
  STAGES,
  type Stage,
  type WordTest,
} from "./schema.ts";
export { getVariety, resolveVarieties, VARIETIES } from "./varieties/registry.ts";
export { VARIETY_IDS, type Variety, type VarietyId } from "./varieties/variety.ts";
export { IRREGULAR_VERBS, inflectPast, inflectThirdPerson, PARTICIPLES } from "./verb-forms.ts";
export { BARE_PLACES } from "./word-classes.ts";
