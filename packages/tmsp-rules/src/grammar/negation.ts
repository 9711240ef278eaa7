import { createRuleBuilder, createSubstitutions, matchTags, matchWords, replaceAnyOf } from "../rule-builders.ts";
import type { Rule } from "../schema.ts";
import { EWAVE, GREEN } from "../sources.ts";

const createRule = createRuleBuilder("grammar", GREEN);

const NOT_ONLY = matchWords("only to");
/** "Not just anyone" means something else, and in "I can't believe anyone came" the negation is another clause's. */
const NEGATION_SCOPE_BLOCKERS = matchWords("just only believe think suppose expect mean imagine");
const INVERTED = {
  can: "can't",
  could: "couldn't",
  will: "won't",
  would: "wouldn't",
  is: "ain't",
  was: "wasn't",
  should: "shouldn't",
};

export const NEGATION_RULES: Rule[] = [
  createRule("aint-be", "Ain't for am not, isn't and aren't", {
    ewave: [155],
    patterns: [
      ...replaceAnyOf("isn't|aren't|is not|are not|am not", "ain't", { unlessNext: NOT_ONLY }),
      ...replaceAnyOf("*'m not|*'re not", "* ain't", { unlessNext: NOT_ONLY }),
      {
        from: "*'s not",
        to: "* ain't",
        word: matchWords("he's she's it's that's there's who's"),
        unlessNext: NOT_ONLY,
      },
    ],
    examples: { "The bus isn't here.": "The bus ain't here.", "I'm not tired.": "I ain't tired." },
    counterExamples: ["He wasn't home.", "Let's not go.", "She is not only smart but kind."],
  }),
  createRule("aint-have", "Ain't for haven't and hasn't", {
    ewave: [156],
    patterns: replaceAnyOf("haven't|hasn't|have not|has not", "ain't", {
      when: ["before-participle"],
      // "He ain't paid" could be "he isn't paid".
      unlessNext: { endings: ["ed"], words: ["paid", "told"] },
      unlessEarlier: matchTags("AUX"),
    }),
    examples: { "I haven't seen her.": "I ain't seen her." },
    counterExamples: ["I hadn't seen her.", "I haven't a clue.", "He hasn't paid."],
  }),
  createRule("aint-didnt", "Ain't for didn't", {
    ewave: [157],
    changes: ["tense"],
    patterns: replaceAnyOf("didn't|did not", "ain't", { when: ["before-verb"] }),
    examples: { "He didn't call.": "He ain't call." },
    counterExamples: ["Didn't he call?", "No, he didn't."],
  }),
  createRule("aint-got", "Ain't got for don't have", {
    ewave: [156, 144],
    patterns: replaceAnyOf("don't have|doesn't have|do not have|does not have", "ain't got", {
      when: ["finite", "before-object"],
    }),
    examples: { "She doesn't have a car.": "She ain't got a car." },
    counterExamples: ["She doesn't have to go.", "They don't have lunch at noon.", "She didn't have a car."],
  }),
  createRule("invariant-dont", "Invariant don't", {
    ewave: [158],
    patterns: replaceAnyOf("doesn't|does not", "don't"),
    examples: { "She doesn't drive.": "She don't drive." },
    counterExamples: ["She didn't drive."],
  }),
  createRule("negative-concord", "Negative concord", {
    ewave: [154],
    patterns: [
      ...createSubstitutions(
        {
          "any of": "none of",
          anything: "nothing",
          anyone: "nobody",
          anybody: "nobody",
          anywhere: "nowhere",
          anymore: "no more",
          ever: "never",
        },
        { when: ["negated"], unlessEarlier: NEGATION_SCOPE_BLOCKERS, unlessNext: matchWords("but since so") },
      ),
      {
        from: "any",
        to: "no",
        when: ["negated"],
        unlessEarlier: NEGATION_SCOPE_BLOCKERS,
        next: matchTags("NOUN ADJ ADV PROPN"),
      },
    ],
    examples: {
      "We didn't go anywhere.": "We didn't go nowhere.",
      "He never has any money.": "He never has no money.",
    },
    counterExamples: [
      "Did you see anything?",
      "I can't believe anyone would do that.",
      "I don't know if anyone came.",
      "I can't go, but take anything.",
      "She is not just anybody.",
    ],
  }),
  createRule("negative-inversion", "Negative inversion", {
    ewave: [226],
    patterns: Object.entries(INVERTED).flatMap(([verb, negative]) =>
      [
        ["nobody", "nobody"],
        ["no one", "nobody"],
        ["nothing", "nothing"],
      ].map(([subject, after]) => ({
        from: `${subject} ${verb}`,
        to: `${negative} ${after}`,
        when: ["clause-start" as const],
        next: {},
      })),
    ),
    examples: { "Nobody can beat them.": "Can't nobody beat them." },
    counterExamples: ["Somebody can beat them."],
  }),
  createRule("invariant-tag", "Invariant tag", {
    ewave: [165],
    source: EWAVE,
    patterns: [
      "isn't he",
      "isn't she",
      "aren't you",
      "aren't they",
      "don't you",
      "don't they",
      "doesn't he",
      "doesn't she",
    ].map((from) => ({
      from,
      to: "ain't it",
      when: ["question", "clause-start"],
      unlessNext: {},
    })),
    examples: { "They live here, don't they?": "They live here, ain't it?" },
    counterExamples: ["Don't they live here?"],
  }),
  createRule("epistemic-mustnt", "Mustn't for what cannot be so", {
    ewave: [122],
    source: EWAVE,
    changes: ["modality"],
    patterns: createSubstitutions(
      { "can't be": "mustn't be", "cannot be": "mustn't be" },
      { next: matchWords("true right home") },
    ),
    examples: { "That can't be true.": "That mustn't be true." },
    counterExamples: ["I can't be late."],
  }),
];
