import { createRuleBuilder, createSubstitutions, matchTags, matchWords, replaceAnyOf } from "./rule-builders.ts";
import type { Pattern, Rule } from "./schema.ts";
import { GREEN, JONES } from "./sources.ts";

// Where patterns share a `from`, the first is the most common spelling. Only `natural` selects the others.

const createRule = createRuleBuilder("words", JONES);
const BEFORE_VERB: Partial<Pattern> = { when: ["before-verb"] };

export const WORD_RULES: Rule[] = [
  createRule("gonna", "Gonna before a verb", {
    ewave: [114],
    source: GREEN,
    patterns: ["gonna", "gon", "gone", "finna"].map((to) => ({
      from: "going to",
      to,
      ...BEFORE_VERB,
      unlessPrevious: matchTags("ADP DET SCONJ VERB"),
    })),
    examples: { "We are going to win.": "We are gonna win." },
    counterExamples: ["We are going to school.", "She is going to work.", "I keep going to see him."],
  }),
  createRule("wanna", "Wanna before a verb", {
    patterns: replaceAnyOf("want to|wants to", "wanna", {
      ...BEFORE_VERB,
      unlessEarlier: matchWords("do does did", { previous: matchWords("who") }),
    }),
    examples: { "We want to stay.": "We wanna stay." },
    counterExamples: ["We wanted to stay.", "Who do you want to win?"],
  }),
  createRule("tryna", "Tryna before a verb", {
    patterns: replaceAnyOf("trying to", "tryna", BEFORE_VERB),
    examples: { "She is trying to sleep.": "She is tryna sleep." },
    counterExamples: ["The delay is trying to everyone."],
  }),
  createRule("obligation-gotta", "Gotta for a present obligation", {
    patterns: [
      ...replaceAnyOf("have to|has to|have got to|has got to", "gotta", {
        when: ["finite", "before-verb"],
        unlessEarlier: matchWords("what all"),
      }),
    ],
    examples: { "She has to work late.": "She gotta work late." },
    counterExamples: ["We will have to leave.", "She had to leave.", "You don't have to go."],
  }),
  createRule("future-imma", "Imma for I am going to", {
    ewave: [114],
    source: GREEN,
    patterns: ["imma", "ima"].flatMap((to) => replaceAnyOf("i am going to|i'm going to", to, BEFORE_VERB)),
    examples: { "I am going to call her.": "Imma call her." },
    counterExamples: ["I am going to church."],
  }),
  createRule("reduced-have", "Coulda, woulda and shoulda before a participle", {
    patterns: ["could", "would", "should", "must"].flatMap((modal) =>
      replaceAnyOf(`${modal} have|${modal}'ve`, `${modal}a`, { when: ["before-participle"] }),
    ),
    examples: { "You should have called.": "You shoulda called." },
    counterExamples: ["You should have a seat."],
  }),
  createRule("reduced-dont", "Ion for I don't", {
    patterns: replaceAnyOf("i don't|i do not", "ion", BEFORE_VERB),
    examples: { "I don't mind.": "Ion mind." },
    counterExamples: ["No, I don't."],
  }),
  createRule("article-a", "A before a vowel", {
    source: GREEN,
    patterns: [{ from: "an", to: "a", next: {} }],
    examples: { "She ate an orange.": "She ate a orange." },
    counterExamples: ["She ate the orange."],
  }),
  createRule("body-pronouns", "Pronouns in -body", {
    source: GREEN,
    patterns: createSubstitutions({ anyone: "anybody", everyone: "everybody", someone: "somebody" }),
    examples: { "Everyone came.": "Everybody came." },
    counterExamples: ["Every one of them came."],
  }),
];
