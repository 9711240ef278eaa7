import { HABITUAL_ADVERBS } from "./grammar/be.ts";
import { createReverseRuleBuilder, matchTags, matchWords } from "./rule-builders.ts";
import type { Pattern, Rule, WordTest } from "./schema.ts";
import { GREEN } from "./sources.ts";
import { IRREGULAR_VERBS, PARTICIPLES } from "./verb-forms.ts";
import { splitWords } from "./word-classes.ts";

// AAE's aspect markers, as an SAE auxiliary that agrees with the subject, and an adverb where SAE needs one.

const createRule = createReverseRuleBuilder("grammar", GREEN);

const AGREEMENTS = ["first-person-subject", "singular-subject", "plural-subject"] as const;
const BE = ["am", "is", "are"];
const HAVE = ["have", "has", "have"];

/** A pattern for each agreement, which replaces `from` with that form of the auxiliary and then `rest`. */
function conjugate(from: string, forms: string[], rest: string, conditions: Partial<Pattern> = {}): Pattern[] {
  return AGREEMENTS.map((agreement, i) => ({
    from,
    to: `${forms[i]} ${rest}`.trim(),
    ...conditions,
    when: [...(conditions.when ?? []), agreement],
  }));
}

/** Like `conjugate`, and also with an adverb before `from`, which then follows the auxiliary. */
function conjugateWithAdverbs(from: string, forms: string[], rest: string, conditions?: Partial<Pattern>): Pattern[] {
  return ["", ...splitWords("just really still already probably definitely actually also all not")].flatMap((adverb) =>
    conjugate(`${adverb} ${from}`.trim(), forms, `${adverb} ${rest}`.trim(), conditions),
  );
}

/** "Be" after these is a subjunctive, as in "I insist that she be there". */
const SUBJUNCTIVE_TRIGGERS = [
  ...splitWords("insist demand request suggest recommend ask order prefer").flatMap((verb) => [
    verb,
    `${verb}s`,
    `${verb}ed`,
    `${verb}ing`,
  ]),
  ...splitWords("requir propos urg advis mandat stipulat").flatMap((stem) => [
    `${stem}e`,
    `${stem}es`,
    `${stem}ed`,
    `${stem}ing`,
  ]),
  ...splitWords("essential important necessary vital imperative crucial requirement condition lest whether powers"),
];
const INDICATIVE: Partial<Pattern> = {
  unlessEarlier: { words: SUBJUNCTIVE_TRIGGERS },
  unlessPrevious: matchWords("need peace praise thanks"),
};
/** After "you" or a vocative, these make a command. */
const COMMAND_WORDS = "careful quiet good nice safe sure warned it that they";
const FREQUENCY_ADVERBS = `${HABITUAL_ADVERBS} never rarely forever`;
const FREQUENCY_PHRASES: WordTest[] = [
  matchWords(`${FREQUENCY_ADVERBS} every everyday daily whenever`),
  matchWords("all", { next: matchWords("the", { next: matchWords("time") }) }),
];

const DISTINCT_PAST_FORMS = IRREGULAR_VERBS.filter(
  ({ base, past }) => base !== past && !PARTICIPLES.includes(past),
).map(({ past }) => past);
const PAST_VERB: WordTest = {
  words: [...PARTICIPLES, ...DISTINCT_PAST_FORMS],
  endings: ["ed"],
  exceptEndings: ["eed"],
};
/** "Done" after these is a participle, as in "the damage done shocked us". */
const DONE_OBJECTS = matchWords("work damage harm job research things deed study studies tests repairs all");
const OBJECT_PRONOUN = matchWords("me you him her it us them");
const OBJECT = matchWords("me you him her it us them that this these those a an the my your his our their");
const STATIVE_VERBS = "knew known had wanted loved liked needed owned believed thought felt understood hated";
/** Their passives take an object too, as in "I been given a key". */
const DITRANSITIVES =
  "given told sent shown paid offered asked called named awarded promised taught charged made left handed denied assigned granted";

export const ASPECT_RULES: Rule[] = [
  createRule("restore-finna", "Finna with its copula", {
    stage: "words",
    patterns: splitWords("finna fitna finta bouta boutta").flatMap((marker) => [
      ...splitWords("what where when why how who").flatMap((whWord) =>
        Object.entries({ i: "am", he: "is", she: "is", you: "are", we: "are", they: "are" }).map(
          ([subject, verb]): Pattern => ({
            from: `${whWord} ${subject} ${marker}`,
            to: `${whWord} ${verb} ${subject} about to`,
            when: ["clause-start", "question"],
          }),
        ),
      ),
      { from: `y'all ${marker}`, to: "you all are about to", when: ["clause-start"] },
      ...conjugateWithAdverbs(marker, BE, "about to"),
    ]),
    examples: {
      "They finna leave.": "They are about to leave.",
      "My mom just finna call.": "My mom is just about to call.",
    },
    counterExamples: ["They are about to leave."],
  }),
  createRule("restore-habitual", "Habitual be", {
    patterns: [
      ...splitWords(FREQUENCY_ADVERBS).flatMap((adverb) =>
        conjugate(`${adverb} be`, BE, adverb, { ...INDICATIVE, next: {} }),
      ),
      ...splitWords("don't doesn't").flatMap((negation) =>
        conjugate(`${negation} be`, BE, "not usually", { previous: matchWords("i he she it we they") }),
      ),
      // A clause that states its frequency needs no adverb.
      ...FREQUENCY_PHRASES.flatMap((later) => conjugate("be", BE, "", { ...INDICATIVE, later })),
      ...conjugate("be", BE, "", { ...INDICATIVE, earlier: matchWords(`${FREQUENCY_ADVERBS} every`), next: {} }),
      ...conjugateWithAdverbs("be", BE, "usually", {
        ...INDICATIVE,
        previous: matchWords("i he she we they"),
        next: {},
      }),
      ...conjugate("be", BE, "usually", {
        ...INDICATIVE,
        next: { except: splitWords(COMMAND_WORDS) },
        unless: ["before-participle"],
      }),
      ...conjugate("be done", ["will", "will", "will"], "have", { next: PAST_VERB, inflectNext: "participle" }),
    ],
    examples: {
      "She be working late.": "She is usually working late.",
      "They always be late.": "They are always late.",
    },
    counterExamples: ["I insist that she be there.", "Will she be late?", "Let it be.", "You be careful."],
  }),
  createRule("restore-done", "Completive done", {
    patterns: ["", ...splitWords("already just finally really all")].flatMap((adverb) => {
      const from = `done ${adverb}`.trim();
      const conditions: Partial<Pattern> = { next: PAST_VERB, inflectNext: "participle" };
      return [
        {
          from,
          to: adverb,
          ...conditions,
          previous: { words: splitWords("have has had"), endings: splitWords("'ve 'd he's") },
        },
        ...(adverb ? conjugate : conjugateWithAdverbs)(from, HAVE, adverb, {
          ...conditions,
          unlessPrevious: DONE_OBJECTS,
        }),
        ...conjugate(from, HAVE, adverb, {
          ...conditions,
          next: matchTags("VERB", { exceptEndings: splitWords("ing in s") }),
          previous: matchWords("i you he she we they"),
        }),
      ];
    }),
    examples: {
      "He done ate it all.": "He has eaten it all.",
      "We done already finished.": "We have already finished.",
    },
    counterExamples: ["The damage done shocked us.", "I am done eating.", "She has done well."],
  }),
  createRule("restore-been", "Stressed been", {
    patterns: [
      ...conjugate("been knowing", HAVE, "long known"),
      ...conjugate("been done", HAVE, "long since", { next: PAST_VERB, inflectNext: "participle" }),
      // Before a participle with no object, "been" may be a passive's.
      ...[
        { next: matchWords("knew"), adverb: "long" },
        { next: matchWords(STATIVE_VERBS, { next: OBJECT }), adverb: "long" },
        { next: matchWords("had wanted"), adverb: "long" },
        { next: matchWords("left finished graduated arrived died quit"), adverb: "long since", isIntransitive: true },
        { next: { words: DISTINCT_PAST_FORMS }, adverb: "long since" },
        { next: { ...PAST_VERB, next: OBJECT_PRONOUN }, adverb: "long since" },
        {
          next: { ...PAST_VERB, except: splitWords(DITRANSITIVES), next: { ...OBJECT, except: ["this"] } },
          adverb: "long since",
        },
      ].flatMap(({ next, adverb, isIntransitive }) =>
        conjugate("been", HAVE, adverb, {
          next,
          inflectNext: "participle",
          ...(isIntransitive && { previous: matchWords("i you he she we they"), unlessNext: { next: {} } }),
        }),
      ),
      {
        from: "been knew",
        to: "long known",
        previous: { words: splitWords("have has had"), endings: splitWords("'ve 's") },
      },
    ],
    examples: {
      "I been knew that.": "I have long known that.",
      "She BEEN bought that car.": "She has long since bought that car.",
    },
    counterExamples: ["I have been told that.", "She has been known to sing."],
  }),
];
