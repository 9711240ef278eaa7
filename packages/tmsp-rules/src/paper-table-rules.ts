import { createExamples, createSubstitutions } from "./rule-builders.ts";
import type { RuleInput } from "./schema.ts";
import { BEFORE_INFINITIVE } from "./word-classes.ts";

const rules: Omit<RuleInput, "source">[] = [
  {
    id: "gotta",
    name: "Gotta for obligation",
    stage: "words",
    patterns: createSubstitutions({ "have to": "gotta", "has to": "gotta" }, { unlessPrevious: BEFORE_INFINITIVE }),
    examples: createExamples({ "she has to work": "she gotta work" }),
    counterExamples: ["we will have to work"],
  },
  {
    id: "imma",
    name: "Imma for I will",
    stage: "words",
    patterns: createSubstitutions({ "i will": "imma" }),
    examples: createExamples({ "i will call": "imma call" }),
  },
  {
    id: "ion",
    name: "Ion for I don't",
    stage: "words",
    patterns: createSubstitutions({ "i don't": "ion" }),
    examples: createExamples({ "i don't mind": "ion mind" }),
  },
  {
    id: "modal-a",
    name: "Coulda, woulda, shoulda",
    stage: "words",
    patterns: ["could", "would", "should"].flatMap((modal) =>
      [" have", " of", "'ve"].map((have) => ({ from: modal + have, to: `${modal}a` })),
    ),
    examples: createExamples({ "you should have called": "you shoulda called", "it could've won": "it coulda won" }),
  },
  {
    id: "short-function-words",
    name: "Short spellings of function words",
    stage: "spelling",
    patterns: createSubstitutions({ and: "n", to: "ta", with: "wit", you: "u", are: "r" }),
    examples: createExamples({ "you and me": "u n me", "talk to him with care": "talk ta him wit care" }),
  },
  {
    id: "spelling-by-sound",
    name: "Spelling by sound",
    stage: "spelling",
    patterns: createSubstitutions({ know: "kno", have: "hav", better: "betta", what: "wat", "what's": "wus" }),
    examples: createExamples({ "we know better": "we kno betta", "what's new": "wus new" }),
  },
];

/** Substitutions that the paper's tables use and its appendix does not list. */
export const TABLE_RULES: RuleInput[] = rules.map((rule) => ({
  source: "Dacon, Liu and Tang, Tables 2, 4 and 6",
  ...rule,
}));
