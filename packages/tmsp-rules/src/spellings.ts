import { createRuleBuilder, createVariantPatterns } from "./rule-builders.ts";
import type { Rule } from "./schema.ts";
import { GREEN, JONES } from "./sources.ts";

const createRule = createRuleBuilder("spelling", JONES);

export const SPELLING_RULES: Rule[] = [
  createRule("g-dropping", "-in for the suffix -ing", {
    source: GREEN,
    patterns: [{ from: "*ing", to: "*in", when: ["ing-form"] }],
    examples: { "They were singing and dancing.": "They were singin and dancin." },
    counterExamples: [
      "The king will bring a ring.",
      "We flew to Beijing.",
      "Manning threw the ball.",
      "It fell from the ceiling.",
    ],
  }),
  createRule("th-stopping", "D for a voiced th", {
    source: GREEN,
    patterns: createVariantPatterns({
      the: "da tha",
      this: "dis",
      that: "dat",
      "that's": "dat's",
      they: "dey",
      them: "dem em",
      these: "dese",
      those: "dose",
    }),
    examples: { "This is the one.": "Dis is da one." },
    counterExamples: ["Thank Theo.", "We read Lord of the Rings."],
  }),
  createRule("wit", "Wit for with", {
    source: GREEN,
    patterns: createVariantPatterns({ with: "wit wid", without: "witout" }),
    examples: { "Come with me.": "Come wit me." },
    counterExamples: ["It is within reach."],
  }),
  createRule("final-cluster", "A simpler final cluster", {
    source: GREEN,
    patterns: createVariantPatterns({ just: "jus juss" }),
    examples: { "We just left.": "We jus left." },
    counterExamples: ["Adjust the seat."],
  }),
  createRule("thing-words", "Nothin and somethin", {
    patterns: createVariantPatterns({ nothing: "nothin nun nuthin nuffin", something: "somethin sumn sumthin" }),
    examples: { "Say something.": "Say somethin." },
    counterExamples: ["Take everything."],
  }),
  createRule("letter-words", "U and n", {
    patterns: createVariantPatterns({ you: "u ya yu", and: "n nd" }),
    examples: { "Just you and me.": "Just u n me." },
    counterExamples: ["Your hand is cold."],
  }),
  createRule("clipping", "Words without a weak syllable", {
    patterns: createVariantPatterns({ because: "cuz cause", little: "lil", about: "bout", alright: "aight" }),
    examples: { "I stayed because it rained.": "I stayed cuz it rained." },
    counterExamples: ["It was the cause."],
  }),
  createRule("eye-spellings", "Rarer spellings by sound", {
    patterns: createVariantPatterns({
      ...{
        was: "wus waz",
        what: "wat wut",
        when: "wen",
        know: "kno",
        to: "ta",
        for: "fa fo",
        your: "yo ur ya",
        more: "mo",
      },
      ...{
        through: "thru",
        though: "tho doe",
        better: "betta",
        never: "neva",
        than: "dan",
        there: "dere",
        tonight: "tonite",
      },
    }).concat({ from: "then", to: "den" }),
    examples: { "I know what it was.": "I kno wat it wus." },
    counterExamples: ["I knew who it is."],
  }),
];
