import { createRuleBuilder, createSubstitutions, matchTags, matchWords } from "../rule-builders.ts";
import type { Rule } from "../schema.ts";
import { EWAVE } from "../sources.ts";
import { splitWords } from "../word-classes.ts";

const createRule = createRuleBuilder("grammar", EWAVE);

const SHORT_ADJECTIVES = splitWords("tall small fast strong young old cheap smart hard long cold warm rich clean");
const LONG_ADJECTIVES = splitWords("beautiful careful peaceful wonderful honest stupid modern foolish");
const PARTICIPIAL_ADJECTIVES = splitWords("boring tiring loving hardworking worried");
const BEFORE_THAN = { next: matchWords("than") };

export const MODIFIER_RULES: Rule[] = [
  createRule("double-comparative", "Double comparatives and superlatives", {
    ewave: [78],
    patterns: [
      ...[...SHORT_ADJECTIVES.map((word) => `${word}er`), ...splitWords("better bigger easier happier")].map(
        (from) => ({
          from,
          to: `more ${from}`,
          ...BEFORE_THAN,
          unlessPrevious: matchWords("no any more"),
        }),
      ),
      ...SHORT_ADJECTIVES.map((word) => ({ from: `the ${word}est`, to: `the most ${word}est` })),
    ],
    examples: { "He is taller than me.": "He is more taller than me." },
    counterExamples: ["He no longer works here."],
  }),
  createRule("synthetic-comparative", "-er and -est on long adjectives", {
    ewave: [79],
    patterns: LONG_ADJECTIVES.flatMap((word) => {
      const stem = word.replace(/ful$/, "full");
      return [
        { from: `more ${word}`, to: `${stem}er`, ...BEFORE_THAN },
        { from: `the most ${word}`, to: `the ${stem}est` },
      ];
    }),
    examples: { "It was the most beautiful day.": "It was the beautifullest day." },
    counterExamples: ["We need more honest people."],
  }),
  createRule("analytic-comparative", "More and most on short adjectives", {
    ewave: [80],
    patterns: SHORT_ADJECTIVES.flatMap((word) => [
      { from: `${word}er`, to: `more ${word}`, ...BEFORE_THAN, previous: matchTags("AUX") },
      { from: `the ${word}est`, to: `the most ${word}` },
    ]),
    examples: { "She is stronger than me.": "She is more strong than me." },
    counterExamples: ["She is strong."],
  }),
  createRule("participle-superlative", "-est on participles", {
    ewave: [83],
    patterns: PARTICIPIAL_ADJECTIVES.map((word) => ({ from: `the most ${word}`, to: `the ${word}est` })),
    examples: { "That was the most boring class.": "That was the boringest class." },
    counterExamples: ["Most boring classes are long."],
  }),
  createRule("degree-real", "Real for really", {
    ewave: [220],
    patterns: createSubstitutions(
      { really: "real", awfully: "awful", terribly: "terrible" },
      { next: matchTags("ADJ") },
    ),
    examples: { "That was really good.": "That was real good." },
    counterExamples: ["I really want it."],
  }),
  createRule("flat-adverb", "Adverbs without -ly", {
    ewave: [221],
    patterns: splitWords("quick slow loud quiet bad soft smooth safe").map((word) => ({
      from: `${word}ly`,
      to: word,
      earlier: matchTags("VERB"),
      unlessNext: matchTags("VERB ADJ"),
    })),
    examples: { "Come here quickly.": "Come here quick." },
    counterExamples: ["She quickly left."],
  }),
  createRule("too-very", "Too for very", {
    ewave: [222],
    changes: ["meaning"],
    patterns: [
      {
        from: "very",
        to: "too",
        previous: matchTags("AUX"),
        next: matchWords("cute funny sweet cool nice happy good"),
      },
    ],
    examples: { "That baby is very cute.": "That baby is too cute." },
    counterExamples: ["It is a very good book."],
  }),
  createRule("most-noun", "Most before a noun", {
    ewave: [231],
    changes: ["meaning"],
    patterns: ["i", "we", "you", "they"].map((subject) => ({
      from: `the thing ${subject} like most`,
      to: `the most thing ${subject} like`,
    })),
    examples: { "The thing I like most is the food.": "The most thing I like is the food." },
    counterExamples: ["I like most things."],
  }),
  createRule("than-what", "Than what in comparisons", {
    ewave: [204],
    patterns: [
      {
        from: "than",
        to: "than what",
        next: matchWords("i you he she it we they", {
          next: matchWords("is was are were am do did does thought expected"),
        }),
        unlessPrevious: matchWords("rather other"),
      },
    ],
    examples: { "It is harder than I thought.": "It is harder than what I thought." },
    counterExamples: ["It is harder than stone."],
  }),
];
