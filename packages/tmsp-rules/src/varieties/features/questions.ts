import { SINGLISH_PAIRS } from "../../sources.ts";
import { defineFeature, extendAaeRule, type Feature, reuseAaeRule } from "../feature.ts";
import { anyVerb, BE } from "./fragments.ts";

const TAG_QUESTION = "COMMA [VERB&NEGATIVE&IN_QUESTION PRP] END";
const POSITIVE_AUXILIARY = `${BE}|have|has|MD&INVERTED&~NEGATIVE`;
const EMBEDDING = `${anyVerb("know wonder ask understand")} me|him|her|us|them?`;
const ADVERBIAL_WH = "what|where|when|why|how";

/** Templates that give the words after `opener` the order of a statement, with the tense of *do* on the main verb. */
const createStatementOrder = (opener: string): [string, string][] => [
  [`${opener} [do&INVERTED SUBJECT] RB? VB`, "$2"],
  [`${opener} [does&INVERTED SUBJECT RB? VB]`, "$2 $3 $4:third"],
  [`${opener} [did&INVERTED SUBJECT RB? VB&~put|cut|hit|let|set|read|quit|hurt|cost]`, "$2 $3 $4:past"],
  [`${opener} [${POSITIVE_AUXILIARY}&~shall|may|would PRP] WORD&~NOT`, "$2 $1"],
];

export const QUESTION_FEATURES: Feature[] = [
  defineFeature("can-or-not", "The tag can or not", {
    ewave: [166],
    description: `A request is a statement followed by "can or not".`,
    templates: [
      ["START [can|could&INVERTED i|you|we VB&~see|hear|believe|imagine|be PLAIN&~any*] END", "$2 $3 $4, can or not"],
    ],
    examples: { "Can I borrow your pen?": "I borrow your pen, can or not?" },
    counterExamples: ["Can you believe it?", "Can't you stay?", "I can borrow your pen."],
  }),
  defineFeature("tag-isnt-it", "The invariant tags isn't it, no and na", {
    ewave: [165],
    varieties: ["indian"],
    description: "One question tag serves for every subject and verb.",
    templates: [
      ["COMMA [VERB&NEGATIVE&IN_QUESTION PRP&~it] END", "isn't it"],
      ...["no", "na"].flatMap((tag): [string, string][] => [
        [TAG_QUESTION, tag],
        ["COMMA [right&IN_QUESTION] END", tag],
      ]),
    ],
    examples: {
      "They moved to Pune, didn't they?": "They moved to Pune, isn't it?",
      "The shop opens at ten, right?": "The shop opens at ten, no?",
    },
    counterExamples: ["Didn't they move to Pune?", "Is it left, or right?"],
  }),
  defineFeature("tag-is-it", "The invariant tag is it", {
    ewave: [165],
    varieties: ["singapore"],
    description: `"Is it" asks for confirmation after any subject and verb.`,
    templates: [
      [TAG_QUESTION, "is it"],
      ["COMMA [right&IN_QUESTION] END", "is it"],
    ],
    examples: { "You took the bus, didn't you?": "You took the bus, is it?" },
    counterExamples: ["Didn't you take the bus?"],
  }),
  defineFeature("agreeing-yes", "Yes in agreement with a negative question", {
    ewave: [169],
    description: `"Yes" confirms that a negative question is true.`,
    templates: [["NEGATIVE&INVERTED WORD+ STOP QUOTE* [no&UH] COMMA PRP VERB&NEGATIVE", "yes"]],
    examples: { "Isn't she coming? No, she isn't.": "Isn't she coming? Yes, she isn't." },
    counterExamples: ["Is she coming? No, she isn't.", "Isn't she coming? No."],
  }),
  extendAaeRule("wh-question", {
    templates: [
      ...createStatementOrder("START what|where|when|why"),
      ...createStatementOrder("START how much|many|long|often? NNS?"),
    ],
    examples: { "Where will you stay?": "Where you will stay?", "What does he want?": "What he wants?" },
    counterExamples: ["Where are you?", "Who has the key?"],
  }),
  extendAaeRule("yes-no-question", {
    templates: createStatementOrder("START"),
    examples: { "Can I pay by card?": "I can pay by card?", "Does she live here?": "She lives here?" },
    counterExamples: ["You don't, do you?", "Do the dishes."],
  }),
  extendAaeRule("embedded-inversion", {
    templates: [
      [`${EMBEDDING} ${ADVERBIAL_WH} [PRP&SUBJECT_END ${BE}|can|could|will|would|should] !NOT`, "$2 $1"],
      [`${EMBEDDING} where|when|why [PRP&SUBJECT_END VBD&~NEGATIVE&~was|were|had|did]`, "did $1 $2:base"],
      [`${EMBEDDING} what|where|when|why [PRP&SUBJECT_END VBZ&~NEGATIVE&~is|has|does]`, "does $1 $2:base"],
    ],
    examples: {
      "I wonder where she is going.": "I wonder where is she going.",
      "He asked me where I lived.": "He asked me where did I live.",
    },
    counterExamples: ["This is where she is going."],
  }),
  defineFeature("doubled-wh", "Reduplicated what", {
    ewave: [40],
    description: "A doubled question word asks for several different things.",
    templates: [["START [what|which&IN_QUESTION] NNS", "$1-$1"]],
    examples: { "What books did you buy?": "What-what books did you buy?" },
    counterExamples: ["What time is it?"],
  }),
  reuseAaeRule("who-all"),
  defineFeature("question-particle", "The question particle ah", {
    ewave: [],
    source: SINGLISH_PAIRS,
    varieties: ["singapore"],
    isMarked: true,
    description: `The particle "ah" ends a question that expects an answer.`,
    templates: [["INVERTED WORD+ [WORD&IN_QUESTION&IN_SIMPLE_SENTENCE] END", "$1 ah"]],
    examples: { "Is she at home?": "Is she at home ah?" },
    counterExamples: ["She is at home."],
  }),
];
