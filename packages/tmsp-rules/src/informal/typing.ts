import { createRuleBuilder, matchTags, matchWords } from "../rule-builders.ts";
import type { Pattern, Rule } from "../schema.ts";
import { GROENWOLD } from "../sources.ts";
import { ANY_WORD } from "../word-classes.ts";

// Punctuation and letter case in informal writing, whatever the variety. No rule removes a question mark.

const createRule = createRuleBuilder("typing", GROENWOLD);

const replaceMark = (from: string, replacements: string[], conditions: Partial<Pattern> = {}): Pattern[] =>
  replacements.map((to) => ({ from, to, ...conditions }));

export const TYPING_RULES: Rule[] = [
  createRule("run-on", "No full stop between sentences", {
    patterns: replaceMark(".", ["", "...", "!", ","], { next: ANY_WORD }),
    examples: { "We left. It rained.": "We left It rained." },
    counterExamples: ["Ask Dr. Lee.", "It costs 3.50 now.", "Wait... what?"],
  }),
  createRule("final-stop", "No full stop at the end", {
    patterns: replaceMark(".", ["", "...", "!", "!!!"], { unlessNext: ANY_WORD }),
    examples: { "We left.": "We left" },
    counterExamples: ["We left for the U.S."],
  }),
  createRule("comma-drop", "No comma", {
    patterns: [
      // Without its comma, "no, problem solved" says something else.
      ...replaceMark(",", ["", "..."], { unlessPrevious: matchWords("no not never") }),
      ...replaceMark(";", [""]),
    ],
    examples: { "Well, we tried.": "Well we tried." },
    counterExamples: ["It costs 1,000 now.", "Take 1, 2 or 3.", "No, problem solved."],
  }),
  createRule("repeated-marks", "Repeated exclamation and question marks", {
    patterns: [...replaceMark("!", ["!!!", ""]), ...replaceMark("?", ["???"])],
    examples: { "Really? Yes!": "Really??? Yes!!!" },
    counterExamples: ["Really?!"],
  }),
  createRule("lower-case", "No capital on I or at the start of a sentence", {
    patterns: [
      {
        from: "*",
        to: "*",
        lowerCase: true,
        word: matchTags("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON SCONJ VERB"),
      },
    ],
    examples: { "Then I met Maria.": "then i met Maria." },
    counterExamples: ["Maria works at NASA."],
  }),
];
