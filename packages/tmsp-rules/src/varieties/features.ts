import type { Feature } from "./feature.ts";
import { ADVERBIAL_FEATURES } from "./features/adverbials.ts";
import { CLAUSE_FEATURES } from "./features/clauses.ts";
import { NOUN_FEATURES } from "./features/nouns.ts";
import { PRONOUN_FEATURES } from "./features/pronouns.ts";
import { QUESTION_FEATURES } from "./features/questions.ts";
import { TENSE_FEATURES } from "./features/tense.ts";
import { VERB_FEATURES } from "./features/verbs.ts";

/** Every feature, in order of precedence. Those with few match sites come first, so that frequent ones do not block them. */
export const FEATURES: readonly Feature[] = [
  ...QUESTION_FEATURES,
  ...CLAUSE_FEATURES,
  ...TENSE_FEATURES,
  ...ADVERBIAL_FEATURES,
  ...PRONOUN_FEATURES,
  ...VERB_FEATURES,
  ...NOUN_FEATURES,
];
