import { createReverseRuleBuilder, matchTags, matchWords, replaceAnyOf } from "./rule-builders.ts";
import type { Pattern, Rule, WordTest } from "./schema.ts";
import { GREEN } from "./sources.ts";
import { PARTICIPLES } from "./verb-forms.ts";
import { splitWords } from "./word-classes.ts";

const NEGATIVE_WORDS = "nobody nothing none no";
const PLURAL_NOUN = matchTags("NOUN", {
  words: splitWords("people men women children"),
  endings: ["s"],
  exceptEndings: splitWords("ss us is news"),
});
const allowAdverb = (next: WordTest): WordTest[] => [next, matchTags("ADV", { next })];
const NOT_PLURAL: WordTest = {
  except: PLURAL_NOUN.words,
  exceptEndings: [..."bcdeghklmnprtwy"].map((letter) => `${letter}s`),
};
const PERFECT_PARTICIPLE: WordTest = {
  words: [...PARTICIPLES.filter((word) => !splitWords("left gone hurt").includes(word)), "got"],
  endings: ["ed"],
  except: splitWords("scared worried tired interested supposed allowed surprised bored concerned"),
};
const BASE_VERB = matchTags("VERB", { exceptEndings: splitWords("ing ed"), except: PARTICIPLES });

/** What follows the subject in SAE, for each inverted auxiliary. The first entry whose conditions hold is used. */
const RESTORATIONS: [auxiliary: string, restored: string, conditions?: Partial<Pattern>][] = [
  ...splitWords("could would should").map((modal): [string, string] => [`${modal}n't`, modal]),
  ["can't", "can"],
  ["won't", "will"],
  ["weren't", "were"],
  ["wasn't", "were", { word: PLURAL_NOUN }],
  ["wasn't", "was"],
  ["didn't", "", { inflectNext: "past" }],
  // "Don't nobody move" is a command.
  ["don't", "", { word: NOT_PLURAL, unlessNext: matchWords("move panic"), inflectNext: "third-person" }],
  ["doesn't", "", { inflectNext: "third-person" }],
  ["ain't", "", { next: matchWords("got"), inflectNext: "third-person" }],
  ...allowAdverb(PERFECT_PARTICIPLE).map((next): [string, string, Partial<Pattern>] => ["ain't", "has", { next }]),
  ["ain't", "", { next: BASE_VERB, inflectNext: "past" }],
  ["ain't", "are", { word: PLURAL_NOUN }],
  ["ain't", "is"],
  ["isn't", "is"],
];

const restoreAuxiliary = ([auxiliary, restored, conditions]: (typeof RESTORATIONS)[number]): Pattern[] => {
  const allConditions: Partial<Pattern> = { ...conditions, when: ["inverted-subject"] };
  return [
    // The subject is one word, or this is its last word.
    ...splitWords("nobody nothing none").map((subject) => ({
      from: `${auxiliary} ${subject}`,
      to: `${subject} ${restored}`.trim(),
      ...allConditions,
    })),
    { from: "*", to: `* ${restored}`.trim(), earlier: matchWords(auxiliary), ...allConditions },
  ];
};

export const INVERSION_RULE: Rule = createReverseRuleBuilder("grammar", GREEN)(
  "restore-inversion",
  "Negative inversion",
  {
    patterns: [
      ...RESTORATIONS.flatMap(restoreAuxiliary),
      // Before a longer subject, only the auxiliary is removed here.
      ...[...new Set(RESTORATIONS.map(([auxiliary]) => auxiliary))].flatMap((auxiliary) =>
        splitWords(NEGATIVE_WORDS).map(
          (word): Pattern => ({ from: `${auxiliary} ${word}`, to: word, when: ["inverted"] }),
        ),
      ),
      // Without a predicate, the sentence is existential.
      ...Object.entries({ "ain't": ["are", "is"], "wasn't": ["were", "was"] }).flatMap(
        ([auxiliary, [plural, singular]]) => {
          const conditions: Partial<Pattern> = {
            when: ["clause-start"],
            unless: ["question", "inverted"],
            unlessPrevious: matchWords("that"),
          };
          return [
            { from: `${auxiliary} no`, to: `there ${plural} no`, next: PLURAL_NOUN, ...conditions },
            ...splitWords("no nobody nothing nowhere").flatMap((word) =>
              replaceAnyOf(`${auxiliary} ${word}`, `there ${singular} ${word}`, conditions),
            ),
          ];
        },
      ),
    ],
    examples: {
      "Can't nobody beat them.": "Nobody can beat them.",
      "Didn't none of them call.": "None of them called.",
      "Ain't no way.": "There is no way.",
    },
    counterExamples: ["Can't anybody beat them?", "Nobody can beat them."],
  },
);
