import { IRREGULAR_VERBS } from "../../verb-forms.ts";
import { defineFeature, type Feature, reuseAaeRule } from "../feature.ts";
import { anyVerb, anyWord, BE, FUTURE_TIME, mapAgreement, PERSONAL_SUBJECT, PRESENT_BE } from "./fragments.ts";

// A rule removes a mark of tense only where an adverbial in the same clause states the time.

const PERFECT = "have|has&FINITE&AUXILIARY&~INVERTED";
const STATIVE_VERB = anyVerb("know like love want need understand believe own remember prefer");
const ACTIVITY_VERB = anyVerb("go come work play eat take buy visit cook walk drive read watch use drink wear travel");
const ERRAND_VERB = anyWord("buy eat ask find check take meet visit try call play watch sleep");
const TELIC_PARTICIPLE = anyWord("eaten finished paid left arrived sold bought sent booked ordered submitted started");
const IRREGULAR_PAST = IRREGULAR_VERBS.flatMap(({ base, past }) => (/^(?:do|have|get)$/.test(base) ? [] : past)).join(
  "|",
);
const PAST_MAIN_VERB = `VBD&FINITE&~NEGATIVE&~${anyWord("was were had did got used")}`;
const DURATION = "for PLAIN? years|months|weeks|ages";
const NEXT_PERIOD = "next week|month|year";

/** Templates that replace `verb` by its base form where its clause has an adverbial of past time. */
const createUnmarkedPast = (verb: string): [string, string][] => [
  [`SUBJECT_END [${verb}] PLAIN* PAST_TIME`, "$1:base"],
  [`START PAST_TIME NN|NNP? COMMA? SUBJECT [${verb}]`, "$1:base"],
];

export const TENSE_FEATURES: Feature[] = [
  defineFeature("completive-finish", "Finish after a completed activity", {
    ewave: [110],
    description: `"Finish" after a verb marks the activity as completed.`,
    templates: [
      [`${PERSONAL_SUBJECT} [have|has finished VBG] NP_START|STOP`, "$3:base finish"],
      [`${PERSONAL_SUBJECT} [finished VBG] END`, "$2:base finish already"],
    ],
    examples: { "I have finished reading the report.": "I read finish the report." },
    counterExamples: ["I will finish reading soon."],
  }),
  defineFeature("experiential-ever", "Ever for past experience", {
    ewave: [108],
    description: `"Ever" says that something has happened at least once.`,
    templates: [
      [`${PERSONAL_SUBJECT}&~IN_NEGATIVE&IN_SIMPLE_SENTENCE [${PERFECT} met|tried] some|a|an|such`, "ever $2:base"],
      [`${PERSONAL_SUBJECT}&~IN_NEGATIVE [${PERFECT} VBN&~been] PLAIN* before BREAK`, "ever $2:base"],
    ],
    examples: { "I have tried durian before.": "I ever try durian before." },
    counterExamples: ["I have never tried durian before."],
  }),
  defineFeature("perfect-already", "Already for the perfect", {
    ewave: [109],
    description: `A final "already" marks a completed event, as the perfect does.`,
    templates: [
      [`SUBJECT_END [${PERFECT} already VBN&~been|gone NP] END`, "$3:past $4 already"],
      [`SUBJECT_END [${PERFECT} already VBN&~been|gone] END`, "$3:past already"],
      [`SUBJECT_END&~IN_NEGATIVE [${PERFECT} ${TELIC_PARTICIPLE} NP] END`, "$2:past $3 already"],
      [`SUBJECT_END&~IN_NEGATIVE&IN_SIMPLE_SENTENCE [${PERFECT} ${TELIC_PARTICIPLE}] END`, "$2:past already"],
    ],
    examples: { "We have sold the flat.": "We sold the flat already." },
    counterExamples: ["We have not sold the flat.", "Nobody has paid."],
  }),
  defineFeature("anterior-already", "Already for an earlier time", {
    ewave: [109],
    varieties: ["nigerian"],
    description: `"Already" after a period of time places an event that long before another.`,
    templates: [["VBD|VBN PLAIN* a|CD day|days|week|weeks|month|months|year|years [previously] END", "already"]],
    examples: { "They moved to Jos two years previously.": "They moved to Jos two years already." },
    counterExamples: ["They lived in Jos previously."],
  }),
  defineFeature("present-for-perfect", "The present for a state that continues", {
    ewave: [101],
    description: "The present tense describes a state that began in the past and still holds.",
    templates: ["since", DURATION].flatMap((adverbial): [string, string][] => [
      ...mapAgreement((subject, be, tag) => [`${subject} [${PERFECT}&${tag} been] VBG? PLAIN* ${adverbial}`, be]),
      [`SUBJECT_END [have&FINITE known|lived|worked|owned] PLAIN* ${adverbial}`, "$2:base"],
      [`SUBJECT_END [has&FINITE known|lived|worked|owned] PLAIN* ${adverbial}`, "$2:third"],
    ]),
    examples: {
      "I have been here since Monday.": "I am here since Monday.",
      "She has known him for ten years.": "She knows him for ten years.",
    },
    counterExamples: ["I have been to Goa."],
  }),
  defineFeature("past-for-perfect", "The simple past for the present perfect", {
    ewave: [99],
    description: "The simple past reports an experience or a recent event.",
    templates: [
      ["[have&INVERTED you ever been to] NNP", "were you ever in"],
      ["[have|has&INVERTED PRP ever VBN&~been]", "did $2 ever $4:base"],
      [`SUBJECT_END&~EX [${PERFECT} never|just|already|ever|recently VBN&~been|gone|got]`, "$2 $3:past"],
    ],
    examples: {
      "Have you ever been to Ohio?": "Were you ever in Ohio?",
      "I have never seen snow.": "I never saw snow.",
    },
    counterExamples: ["I have lived here for years."],
  }),
  defineFeature("unmarked-irregular-past", "An unmarked irregular verb in the past", {
    ewave: [129],
    description: "An irregular verb has its base form where an adverbial sets the time in the past.",
    templates: createUnmarkedPast(`${IRREGULAR_PAST}&${PAST_MAIN_VERB}`),
    examples: { "She came home last night.": "She come home last night." },
    counterExamples: ["She came home.", "She came last."],
  }),
  defineFeature("perfect-for-past", "The present perfect for the simple past", {
    ewave: [100],
    description: "The present perfect combines with an adverbial of past time.",
    templates: [
      [`i|you|we|they&SUBJECT_END&~AFTER_WH [${PAST_MAIN_VERB}] PLAIN* PAST_TIME`, "have $1:participle"],
      [`he|she|it&SUBJECT_END&~AFTER_WH [${PAST_MAIN_VERB}] PLAIN* PAST_TIME`, "has $1:participle"],
    ],
    examples: { "We moved here two years ago.": "We have moved here two years ago." },
    counterExamples: ["We moved here."],
  }),
  defineFeature("unmarked-regular-past", "No -ed in the past", {
    ewave: [132],
    description: "A regular verb has no -ed where an adverbial sets the time in the past.",
    templates: createUnmarkedPast(`${PAST_MAIN_VERB}&~${IRREGULAR_PAST}`),
    examples: { "Yesterday we watched a movie.": "Yesterday we watch a movie." },
    counterExamples: ["We watched a movie."],
  }),
  reuseAaeRule("loose-sequence"),
  reuseAaeRule("had-done"),
  reuseAaeRule("completive-done"),
  defineFeature("habitual-progressive", "The progressive for a habit", {
    ewave: [89],
    description: "The progressive describes what happens regularly.",
    templates: [
      ...mapAgreement((subject, be, tag) => [
        `${subject} [usually|always|often|normally ${ACTIVITY_VERB}&${tag}&FINITE]`,
        `${be} $1 $2:ing`,
      ]),
      ...mapAgreement((subject, be, tag) => [
        `${subject} [${ACTIVITY_VERB}&${tag}&FINITE] PLAIN* every day|morning|evening|night|week|month|year`,
        `${be} $1:ing`,
      ]),
    ],
    examples: { "I usually take the train.": "I am usually taking the train." },
    counterExamples: ["I usually took the train."],
  }),
  defineFeature("stative-progressive", "The progressive of a stative verb", {
    ewave: [88],
    description: "Verbs of knowing, wanting and having take the progressive.",
    templates: [
      ...mapAgreement((subject, be, tag) => [
        `${subject}&~you [${STATIVE_VERB}&${tag}&FINITE] NP_START|TO&~IN_SUBJECT`,
        `${be} $1:ing`,
      ]),
      ...mapAgreement((subject, be, tag) => [
        `${subject} [have|has&${tag}&FINITE] a|an|CD JJ? ${anyWord("car cars house brother brothers sister sisters children kids question questions doubt job dog cat phone")}&NP_END !VERB`,
        `${be} having`,
      ]),
    ],
    examples: {
      "She knows the answer.": "She is knowing the answer.",
      "We have two children.": "We are having two children.",
    },
    counterExamples: ["She knew the answer.", "It was late, you know."],
  }),
  defineFeature("go-future", "Go for the future", {
    ewave: [114],
    description: `"Go" before a verb marks what the subject is going to do.`,
    templates: [[`${PERSONAL_SUBJECT} [${PRESENT_BE} going TO] ${ERRAND_VERB}&VB`, "go"]],
    examples: { "I am going to buy lunch.": "I go buy lunch." },
    counterExamples: ["I am going to school.", "I was going to buy lunch."],
  }),
  defineFeature("come-future", "Coming to for the near future", {
    ewave: [116],
    description: `"Coming to" marks an action that is about to happen.`,
    templates: [[`${PERSONAL_SUBJECT} ${BE} [about] TO VB&~come|go|leave|be|die|run|fall|lose`, "coming"]],
    examples: { "She is about to serve the food.": "She is coming to serve the food." },
    counterExamples: ["She is about thirty."],
  }),
  defineFeature("polite-would", "Would for a polite will", {
    ewave: [127],
    description: `"Would" announces a plan politely.`,
    templates: [FUTURE_TIME, NEXT_PERIOD].flatMap((time): [string, string][] => [
      [`i|we&SUBJECT_END [will] be VBG PLAIN* ${time}`, "would"],
      [`i|we&SUBJECT_END [will visit|send|call|leave|arrive|submit|attend] PLAIN* ${time}`, "would be $2:ing"],
    ]),
    examples: { "I will be visiting your office tomorrow.": "I would be visiting your office tomorrow." },
    counterExamples: ["I will be happy."],
  }),
  reuseAaeRule("future-would"),
  defineFeature("present-for-future", "The present for the future", {
    ewave: [117],
    description: "The verb is unmarked where an adverbial sets the time in the future.",
    templates: [FUTURE_TIME, NEXT_PERIOD].map((time) => [`${PERSONAL_SUBJECT} [will] VB&~be|have PLAIN* ${time}`, ""]),
    examples: { "I will call you tomorrow.": "I call you tomorrow." },
    counterExamples: ["I will call you.", "I will be there tomorrow."],
  }),
  defineFeature("present-modal", "A present modal after wish", {
    ewave: [123],
    description: `"Will" and "can" also follow "wish" and a past "hoped".`,
    templates: [
      ["@wish|hoped that? SUBJECT [would] VB&~have", "will"],
      ["@wish|hoped that? SUBJECT [could] VB&~have", "can"],
    ],
    examples: { "I wish I could stay longer.": "I wish I can stay longer." },
    counterExamples: ["I could stay longer."],
  }),
  defineFeature("dynamic-gotten", "Gotten for received", {
    ewave: [144],
    description: `"Have gotten" means that something was received.`,
    templates: [["have|has|had&AUXILIARY PRP|RB|NOT? [received|obtained] NP_START|DT|POSSESSIVE", "gotten"]],
    examples: { "Have you received the letter?": "Have you gotten the letter?" },
    counterExamples: ["The letter was received."],
  }),
  defineFeature("possessive-gotten", "Gotten for possession", {
    ewave: [145],
    description: `"Have gotten" expresses possession, as "have got" does.`,
    templates: [["have|has&AUXILIARY [got] NP_START", "gotten"]],
    examples: { "The school has got a new library.": "The school has gotten a new library." },
    counterExamples: ["We have got to leave."],
  }),
];
