import { SINGLISH_PAIRS } from "../../sources.ts";
import { defineFeature, extendAaeRule, type Feature, restrictAaeRule, reuseAaeRule } from "../feature.ts";
import {
  anyVerb,
  anyWord,
  BE,
  HUMAN_PLURAL,
  HUMAN_SINGULAR,
  OBJECT_PRONOUN,
  PERSONAL_SUBJECT,
  PRESENT_BE,
  SUBJECT_HEAD,
} from "./fragments.ts";

/** A subject after which present *be* may be absent. After "it", "this" and "that" the subject is dropped instead. */
const FULL_SUBJECT = `${SUBJECT_HEAD}&~it|this|that`;
const DELETED_BE = `[${PRESENT_BE}&FINITE]`;
const LOCATIVE = anyWord("in at on near under behind inside outside from");
const ADVERSE_PARTICIPLE = anyWord(
  "scolded fined caught punished cheated bullied beaten bitten hit robbed arrested scammed blamed attacked banned",
);
const A_PREFIXED_VERB = anyWord(`
  running walking working hunting fishing coming looking talking sitting standing playing singing dancing crying laughing
  telling thinking riding cooking waiting watching trying getting making doing living sleeping raining jumping holding`);
const REGULARIZED_PASTS = {
  knew: "knowed",
  grew: "growed",
  threw: "throwed",
  blew: "blowed",
  drew: "drawed",
  caught: "catched",
};
const PUNCTUAL_VERB = anyWord("come call go eat show answer reply tell say see bring buy pay finish ask send arrive");
/** Without -s these would read as past tenses, and the rest are auxiliaries. */
const THIRD_PERSON_VERB = `VBZ&FINITE&~NEGATIVE&~${anyWord("is has does 's puts cuts hits lets sets reads quits hurts costs shuts fits beats bets spreads splits")}`;

export const VERB_FEATURES: Feature[] = [
  defineFeature("give-passive", "The passive with give", {
    ewave: [153],
    isMarked: true,
    description: `"Give", the agent and a bare verb form a passive for something that the subject brought on.`,
    templates: [
      [`${SUBJECT_HEAD} [was|were|got scolded|punished|caught|cheated|bullied|blamed by NP] END`, "give $4 $2:base"],
    ],
    examples: { "Wei was scolded by his teacher.": "Wei give his teacher scold." },
    counterExamples: ["Wei was praised by his teacher."],
  }),
  defineFeature("kena-passive", "The passive with kena", {
    ewave: [],
    source: SINGLISH_PAIRS,
    varieties: ["singapore"],
    description: `"Kena" forms the passive of an event that harms the subject.`,
    templates: [[`${SUBJECT_HEAD} [was|were|got] ${ADVERSE_PARTICIPLE} !up`, "kena"]],
    examples: { "The driver was fined.": "The driver kena fined." },
    counterExamples: ["The driver was thanked."],
  }),
  defineFeature("serial-give", "Give for a recipient", {
    ewave: [148],
    description: `The verb "give" introduces the recipient, as "for" does.`,
    templates: [[`${anyVerb("buy bring cook")}&VERB NP [for] ${OBJECT_PRONOUN}&PRP BREAK`, "give"]],
    examples: { "I bought some noodles for you.": "I bought some noodles give you." },
    counterExamples: ["I waited for you."],
  }),
  defineFeature("serial-go", "Go for movement away", {
    ewave: [149],
    description: `The verb "go" introduces the destination, as "to" does.`,
    templates: [
      [
        `${anyVerb("take send bring drive")}&VERB my|your|his|her|our|their|the? ${OBJECT_PRONOUN}|${HUMAN_SINGULAR}|${HUMAN_PLURAL} [to] the? ${anyWord("school work hospital town market airport station office clinic")}&NP_END`,
        "go",
      ],
    ],
    examples: { "My aunt sends us to school.": "My aunt sends us go school." },
    counterExamples: ["My aunt sends letters to us."],
  }),
  defineFeature("serial-come", "Come for movement towards", {
    ewave: [150],
    description: `The verb "come" marks movement towards the speaker.`,
    templates: [["@bring NP [here]", "come"]],
    examples: { "Bring the chair here.": "Bring the chair come." },
    counterExamples: ["Leave the chair here."],
  }),
  defineFeature("liketa", "Liketa for a narrow escape", {
    ewave: [125],
    description: `"Liketa" says that something almost happened.`,
    templates: [
      ["SUBJECT_END [almost|nearly] died|fell|drowned|froze|fainted|choked|starved|killed|broke|cried|lost", "liketa"],
    ],
    examples: { "We almost froze that night.": "We liketa froze that night." },
    counterExamples: ["We are almost there."],
  }),
  defineFeature("fixing-to", "Fixing to for the near future", {
    ewave: [126],
    description: `"Fixing to" marks an action that is about to happen.`,
    templates: [[`${BE} just? [about|preparing] TO VB`, "fixing"]],
    examples: { "They are about to leave.": "They are fixing to leave." },
    counterExamples: ["We talked about the trip."],
  }),
  reuseAaeRule("double-modal"),
  defineFeature("need-participle", "Need with a participle", {
    ewave: [124],
    description: `"Need" takes a participle without "to be".`,
    templates: [["need|needs [to be] VBN&~used|needed|prepared|informed|concerned|worried", ""]],
    examples: { "The truck needs to be washed.": "The truck needs washed." },
    counterExamples: ["The truck needs to be clean."],
  }),
  defineFeature("a-prefixing", "A- before an -ing form", {
    ewave: [134],
    description: `The prefix "a-" marks an ongoing action.`,
    templates: [[`${BE}&AUXILIARY&~INVERTED RB? [${A_PREFIXED_VERB}&VBG]`, "a-$1"]],
    examples: { "The dogs were running down the hill.": "The dogs were a-running down the hill." },
    counterExamples: ["Running is healthy.", "She was discovering the truth."],
  }),
  defineFeature("past-never", "Never for didn't", {
    ewave: [159],
    description: `"Never" negates one event in the past.`,
    templates: [
      [`${SUBJECT_HEAD} [didn't ${PUNCTUAL_VERB}]`, "never $2:past"],
      [`${SUBJECT_HEAD} [did not ${PUNCTUAL_VERB}]`, "never $3:past"],
    ],
    examples: { "He didn't come yesterday.": "He never came yesterday." },
    counterExamples: ["He didn't always come.", "Didn't he come?"],
  }),
  reuseAaeRule("negative-inversion"),
  reuseAaeRule("aint-be"),
  reuseAaeRule("aint-have"),
  reuseAaeRule("invariant-dont"),
  reuseAaeRule("negative-concord"),
  defineFeature("zero-be-gonna", "No be before gonna", {
    ewave: [175],
    description: `"Be" is absent before "gonna".`,
    templates: [
      [`${FULL_SUBJECT} ${DELETED_BE} gonna`, ""],
      [`${FULL_SUBJECT} [${PRESENT_BE}&FINITE going TO] VB`, "gonna"],
    ],
    examples: { "We are going to win.": "We gonna win." },
    counterExamples: ["We are going to school."],
  }),
  defineFeature("zero-be-progressive", "No be before a progressive", {
    ewave: [174],
    description: `Present "be" is absent before a verb in -ing.`,
    templates: [
      [
        `${FULL_SUBJECT}&~${anyWord("thing problem goal idea key part issue point job hobby option question")} ${DELETED_BE} NOT? RB? VBG`,
        "",
      ],
    ],
    examples: { "I am waiting for the bus.": "I waiting for the bus." },
    counterExamples: ["I was waiting for the bus.", "The problem is finding a seat."],
  }),
  defineFeature("zero-be-adjective", "No be before an adjective", {
    ewave: [177],
    description: `Present "be" is absent before an adjective.`,
    templates: [
      [`${FULL_SUBJECT} ${DELETED_BE} NOT? RB? JJ&~NP_START`, ""],
      [`${FULL_SUBJECT} [isn't|aren't&FINITE] RB? JJ&~NP_START`, "not"],
    ],
    examples: { "The queue is very long.": "The queue very long." },
    counterExamples: ["The queue was very long.", "I know how long the queue is."],
  }),
  defineFeature("zero-be-noun", "No be before a noun phrase", {
    ewave: [176],
    description: `Present "be" is absent before a noun phrase.`,
    templates: [
      [`${FULL_SUBJECT} ${DELETED_BE} NOT? a|an|my|your|his|her|our|their&NP_START`, ""],
      [`${PERSONAL_SUBJECT}&~AFTER_WH ${DELETED_BE} NOT? the&NP_START`, ""],
    ],
    examples: { "Her son is a pilot.": "Her son a pilot." },
    counterExamples: ["There is a pilot on board.", "Her son was a pilot."],
  }),
  defineFeature("zero-be-locative", "No be before a location", {
    ewave: [178],
    description: `Present "be" is absent before a location.`,
    templates: [
      // A preposition without an object is stranded or a particle, as in "the room they are in".
      [
        `${FULL_SUBJECT} ${DELETED_BE} NOT? still|already? ${LOCATIVE} NP_START|DT|POSSESSIVE&~IN_SUBJECT&~fact|general|all`,
        "",
      ],
      [`${FULL_SUBJECT} ${DELETED_BE} NOT? still|already? here|upstairs|downstairs`, ""],
    ],
    examples: { "My parents are at home.": "My parents at home." },
    counterExamples: ["I know where they are in the house.", "I like the room they are in."],
  }),
  extendAaeRule("zero-have", {
    templates: [
      [`${PERSONAL_SUBJECT} [have|has&FINITE] eaten|seen|taken|given|written|done|forgotten|chosen NP_START`, ""],
    ],
    examples: { "I have eaten my lunch.": "I eaten my lunch." },
    counterExamples: ["We had been waiting.", "We should have been there.", "They have finished."],
  }),
  reuseAaeRule("conditional-was"),
  reuseAaeRule("was-leveling"),
  defineFeature("plural-subject-s", "Verbal -s after a plural noun", {
    ewave: [181],
    description: "A present verb takes -s after a plural noun, but not after a pronoun.",
    templates: [
      ["NNS&SUBJECT_END [are&FINITE]", "is"],
      ["NNS&SUBJECT_END [VBP&FINITE&~NEGATIVE&~are|am|close|open]", "$1:third"],
    ],
    examples: { "Some people like the winter.": "Some people likes the winter." },
    counterExamples: ["They like the winter."],
  }),
  extendAaeRule("zero-third-s", {
    templates: [
      [`SUBJECT_END&~EX&~it|this|that RB? [${THIRD_PERSON_VERB}]`, "$1:base"],
      [`it|this|that&SUBJECT_END&~FIRST RB? [${THIRD_PERSON_VERB}]`, "$1:base"],
    ],
    examples: { "My sister wants a bicycle.": "My sister want a bicycle." },
    counterExamples: ["He puts it away.", "She was here.", "The walks were long."],
  }),
  reuseAaeRule("past-for-participle"),
  restrictAaeRule(
    "regular-past",
    Object.entries(REGULARIZED_PASTS).map(([past, form]) => [`SUBJECT_END RB? [${past}&FINITE]`, form]),
  ),
  restrictAaeRule("quotative-like", [
    ["i|he|she&SUBJECT_END&~AFTER_WH [said] COMMA QUOTE WORD", "was like"],
    ["we|you|they&SUBJECT_END&~AFTER_WH [said] COMMA QUOTE WORD", "were like"],
  ]),
];
