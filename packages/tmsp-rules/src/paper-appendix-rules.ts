import { createExamples, createSubstitutions } from "./rule-builders.ts";
import type { RuleInput } from "./schema.ts";
import {
  AFTER_AUXILIARY_HAVE,
  ANY_WORD,
  BARE_PLACES,
  BEFORE_INFINITIVE,
  NEGATION,
  NOUN_PHRASE_OPENERS,
  splitWords,
} from "./word-classes.ts";

const rules: Omit<RuleInput, "id" | "source">[] = [
  {
    name: "Final t deletion",
    stage: "spelling",
    patterns: createSubstitutions({ just: "jus", must: "mus" }),
    examples: createExamples({ "we just left": "we jus left", "it must be late": "it mus be late" }),
    counterExamples: ["adjust the mustard"],
  },
  {
    name: "Y'all",
    ewave: [34],
    stage: "words",
    patterns: createSubstitutions({ "you all": "y'all" }),
    examples: createExamples({ "thank you all": "thank y'all" }),
    counterExamples: ["thank you, all went well"],
  },
  {
    name: "Invariant don't",
    ewave: [158],
    stage: "grammar",
    patterns: createSubstitutions({ "doesn't": "don't" }),
    examples: createExamples({ "she doesn't drive": "she don't drive" }),
  },
  {
    name: "Loss of contracted are",
    ewave: [174, 176, 177, 178],
    stage: "grammar",
    patterns: createSubstitutions({ "you're": "you", "we're": "we", "they're": "they" }),
    examples: createExamples({ "we're early": "we early" }),
    counterExamples: ["we were early"],
  },
  {
    name: "Ain't",
    ewave: [155],
    stage: "grammar",
    patterns: createSubstitutions({ "isn't": "ain't", "aren't": "ain't", "wasn't": "ain't", "weren't": "ain't" }),
    examples: createExamples({ "the bus isn't here": "the bus ain't here", "it wasn't me": "it ain't me" }),
  },
  {
    name: "Copula deletion",
    ewave: [174, 176, 177, 178],
    stage: "grammar",
    patterns: [
      { from: "is", to: "", next: ANY_WORD },
      // Table 6 keeps it in "what are you doing".
      { from: "are", to: "", next: ANY_WORD, unlessPrevious: { words: splitWords("what where when why how") } },
    ],
    examples: createExamples({ "my aunt is a nurse": "my aunt a nurse", "the kids are outside": "the kids outside" }),
    counterExamples: ["that was how it is.", "where are my keys"],
  },
  {
    name: "G-dropping",
    stage: "spelling",
    patterns: [{ from: "*ing", to: "*in", stemHasVowel: true, word: { exceptEndings: ["inging"] } }],
    examples: createExamples({ "running and jumping": "runnin and jumpin" }),
    counterExamples: ["bring the king a string", "the bells keep ringing"],
  },
  {
    name: "Homophones",
    stage: "spelling",
    patterns: createSubstitutions({ whine: "wine", "you're": "your" }),
    examples: createExamples({ "puppies whine": "puppies wine", "you're next": "your next" }),
  },
  {
    name: "Invariant a",
    stage: "words",
    patterns: createSubstitutions({ an: "a" }),
    examples: createExamples({ "an orange": "a orange" }),
  },
  {
    name: "Indefinite pronouns in -body",
    stage: "words",
    patterns: createSubstitutions({ anyone: "anybody", everyone: "everybody", someone: "somebody" }),
    examples: createExamples({ "everyone came": "everybody came" }),
  },
  {
    name: "Interdental fricative loss",
    stage: "spelling",
    patterns: createSubstitutions({
      the: "da",
      this: "dis",
      that: "dat",
      "that's": "dat's",
      than: "dan",
      they: "dey",
      their: "they",
    }),
    examples: createExamples({ "this is the one": "dis is da one", "they sold their car": "dey sold they car" }),
    counterExamples: ["thank theo"],
  },
  {
    name: "Negative concord",
    ewave: [154],
    stage: "grammar",
    patterns: createSubstitutions(
      { any: "no", anything: "nothing", anyone: "nobody", anybody: "nobody", anywhere: "nowhere", anymore: "no more" },
      { earlier: NEGATION },
    ),
    examples: createExamples({ "we didn't go anywhere": "we didn't go nowhere" }),
    counterExamples: ["take anything", "don't worry. take anything"],
  },
  {
    name: "Phrase reduction",
    stage: "words",
    patterns: [
      { from: "going to", to: "gonna", unlessNext: { words: [...NOUN_PHRASE_OPENERS, ...BARE_PLACES] } },
      ...createSubstitutions({ "want to": "wanna", "trying to": "tryna", "fixing to": "finna", "what's up": "wassup" }),
    ],
    examples: createExamples({ "it's going to rain": "it's gonna rain", "we want to stay": "we wanna stay" }),
    counterExamples: ["going to the store", "going to church"],
  },
  {
    name: "Loss of 's",
    ewave: [77, 174, 176, 177, 178],
    stage: "grammar",
    // The paper's title says possessive and its example has a contracted "is", so both go.
    patterns: [
      {
        from: "*'s",
        to: "*",
        word: { except: splitWords("it's that's what's let's there's here's") },
        next: ANY_WORD,
      },
    ],
    examples: createExamples({ "she's late": "she late", "my mother's house": "my mother house" }),
    counterExamples: ["let's go", "it's late", "the house is my mother's."],
  },
  {
    name: "Got for possession",
    stage: "grammar",
    patterns: createSubstitutions(
      { has: "got", have: "got" },
      { next: ANY_WORD, unlessNext: AFTER_AUXILIARY_HAVE, unlessPrevious: BEFORE_INFINITIVE },
    ),
    examples: createExamples({ "she has red hair": "she got red hair" }),
    counterExamples: ["she has finished", "they have gone", "we will have lunch", "we have to go"],
  },
  {
    name: "Remote past been with done",
    ewave: [111],
    stage: "grammar",
    patterns: createSubstitutions({
      "*'ve already done": "* been done",
      "have already done": "been done",
      "has already done": "been done",
    }),
    examples: createExamples({ "we've already done the dishes": "we been done the dishes" }),
  },
  {
    name: "Remote past been with did",
    ewave: [111],
    stage: "grammar",
    patterns: createSubstitutions({ "already did": "been did" }),
    examples: createExamples({ "they already did the dishes": "they been did the dishes" }),
  },
  {
    name: "Remote past been with possession",
    ewave: [111],
    stage: "grammar",
    patterns: createSubstitutions(
      { "already have": "been had", "already has": "been had" },
      { unlessNext: AFTER_AUXILIARY_HAVE },
    ),
    examples: createExamples({ "she already has a ticket": "she been had a ticket" }),
    counterExamples: ["they already have paid"],
  },
  {
    name: "Clipped words",
    stage: "spelling",
    patterns: createSubstitutions({ brother: "bro", sister: "sis", your: "ur", suppose: "pose", more: "mo" }),
    examples: createExamples({ "ask your sister": "ask ur sis" }),
  },
  {
    name: "Respelt words",
    stage: "spelling",
    patterns: createSubstitutions({ something: "sumn", nothing: "nun", through: "thru", for: "fa" }),
    examples: createExamples({ "something for me": "sumn fa me" }),
  },
];

/** The paper's twenty rules, in its order. */
export const APPENDIX_RULES: RuleInput[] = rules.map((rule, i) => ({
  id: `tmsp-${i + 1}`,
  source: `Dacon, Liu and Tang, Appendix B, rule ${i + 1}`,
  ...rule,
}));
