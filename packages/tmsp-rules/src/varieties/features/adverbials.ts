import { defineFeature, type Feature, reuseAaeRule } from "../feature.ts";
import { anyWord, BE, WEEKDAY } from "./fragments.ts";

export const ADVERBIAL_FEATURES: Feature[] = [
  defineFeature("postposed-time", "Time after a part of the day", {
    ewave: [217],
    description: `"Time" follows a part of the day, in the role of a preposition.`,
    templates: [
      ["[at night] BREAK", "night time"],
      ["!CD|o'clock|early|late [in the morning|afternoon|evening] BREAK", "$3 time"],
    ],
    examples: { "The market is busy in the evening.": "The market is busy evening time." },
    counterExamples: ["We read it in the morning paper."],
  }),
  defineFeature("zero-preposition", "No preposition before a destination or a day", {
    ewave: [216],
    description: "A destination or a day needs no preposition.",
    templates: [
      [`@go|@come [to&IN] ${anyWord("school town church college market hospital bed")}&NP_END`, ""],
      ["@go [to&IN] NNP", ""],
      [`!VBN|${anyWord("depend depends based decided agreed focus count work working")} [on] ${WEEKDAY}&NP_END`, ""],
    ],
    examples: { "We are going to town on Friday.": "We are going town Friday." },
    counterExamples: ["We are going to win."],
  }),
  defineFeature("positive-anymore", "Anymore for nowadays", {
    ewave: [218],
    description: `"Anymore" means "nowadays" in an affirmative sentence.`,
    templates: [
      ["[nowadays&~IN_NEGATIVE]", "anymore"],
      ["!IN [these&~IN_NEGATIVE days] BREAK", "anymore"],
    ],
    examples: { "Gas is expensive these days.": "Gas is expensive anymore." },
    counterExamples: ["Gas is not cheap these days.", "I will go one of these days."],
  }),
  defineFeature("comparative-much", "Much for much more", {
    ewave: [81],
    description: `"Much" alone marks the comparative before "than".`,
    templates: [["much [more] JJ than", ""]],
    examples: { "The exam was much more difficult than I expected.": "The exam was much difficult than I expected." },
    counterExamples: ["We need much more time."],
  }),
  reuseAaeRule("analytic-comparative"),
  reuseAaeRule("double-comparative"),
  reuseAaeRule("synthetic-comparative"),
  reuseAaeRule("participle-superlative"),
  reuseAaeRule("most-noun"),
  defineFeature("very-much", "Very much before an adjective", {
    ewave: [222],
    varieties: ["indian"],
    description: `"Very much" intensifies an adjective, as "very" does.`,
    templates: [[`${BE} [very] JJ&~much|many|few|little !NN|NNS|JJ`, "very much"]],
    examples: { "The climb was very difficult.": "The climb was very much difficult." },
    counterExamples: ["It was a very difficult climb."],
  }),
  reuseAaeRule("too-very", { varieties: ["nigerian"] }),
  reuseAaeRule("degree-real"),
  reuseAaeRule("flat-adverb"),
  defineFeature("focus-like", "Like for focus", {
    ewave: [234],
    isMarked: true,
    description: `"Like" draws attention to the words after it.`,
    templates: [
      [`${BE} [really|so|totally] JJ`, "like $1"],
      [`${BE}|for|took|takes|cost|costs [about|around] CD`, "like"],
    ],
    examples: { "The line was really long.": "The line was like really long." },
    counterExamples: ["We talked about two things."],
  }),
];
