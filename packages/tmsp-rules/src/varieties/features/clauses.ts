import { MASIS, SINGLISH_PAIRS } from "../../sources.ts";
import { defineFeature, extendAaeRule, type Feature, reuseAaeRule } from "../feature.ts";
import { anyVerb, anyWord, BE, HUMAN_PLURAL, HUMAN_SINGULAR, OBJECT_PRONOUN, PERSONAL_SUBJECT } from "./fragments.ts";

const DECLARATIVE = "IN_SIMPLE_SENTENCE&~IN_QUESTION";
const AFFIRMATIVE = "~IN_QUESTION&~IN_NEGATIVE";
/** Fronting changes the scope of a negation, so it applies to affirmative sentences only. */
const FRONTABLE_CLAUSE = `i|we|you|they|he|she&SUBJECT_END&${DECLARATIVE}&~IN_NEGATIVE AUXILIARY?`;
const TRANSITIVE_VERB = `${anyVerb("buy like love enjoy need want use see read sell fix finish bring find know make")}&VERB&~VBN`;
const DEFINITE = "the|this|that|these|those|my|your|his|her|our|their&NP_START";
const MALE = anyWord("man boy father dad brother son uncle husband guy grandfather");
const FEMALE = anyWord("woman girl mother mom sister daughter aunt wife lady grandmother");
const EXISTENTIAL_OBJECT = "NP_START&~no|the|PRP";
const KIN = anyWord("son daughter brother sister car house");
const PLACE_VERB = anyVerb("live work stay go sit sleep");

export const CLAUSE_FEATURES: Feature[] = [
  defineFeature("fronting", "Fronted objects and adverbials", {
    ewave: [224],
    isMarked: true,
    description: "An object or a prepositional phrase opens the sentence as its topic.",
    templates: [
      [`START [EX&${DECLARATIVE}&~IN_NEGATIVE ${BE} PLAIN+ in|on the NN] END`, "$4 $5 $6 $1 $2 $3"],
      [
        `START [${FRONTABLE_CLAUSE} ${TRANSITIVE_VERB} ${DEFINITE} JJ? NN|NNS&NP_END] very much END`,
        "$4 $5 $6 $1 $2 $3",
      ],

      [
        `START [${FRONTABLE_CLAUSE} ${TRANSITIVE_VERB} ${DEFINITE} JJ? NN|NNS&NP_END] in|at|for|STOP`,
        "$4 $5 $6 $1 $2 $3",
      ],
      [`START [${FRONTABLE_CLAUSE} VERB PLAIN* for CD|many|several years|months|weeks] END`, "$5 $6 $7 $1 $2 $3 $4"],
      [`START [${FRONTABLE_CLAUSE} ${TRANSITIVE_VERB} NNP&NP_START&NP_END] in|at|STOP`, "$4 $1 $2 $3"],
      [
        `START [${FRONTABLE_CLAUSE} ${anyVerb("speak talk write go live work")} NP to|in|with NP] END`,
        "$5 $6 $1 $2 $3 $4",
      ],
    ],
    examples: {
      "We bought this table in Jaipur.": "This table we bought in Jaipur.",
      "I speak Tamil with my aunt.": "With my aunt I speak Tamil.",
    },
    counterExamples: ["We didn't buy this table.", "We saw the children leave."],
  }),
  defineFeature("object-dislocation", "A topic resumed by an object pronoun", {
    ewave: [],
    source: MASIS,
    varieties: ["indian"],
    isMarked: true,
    description: "The object opens the sentence, and a pronoun takes its position.",
    templates: [
      [
        `START [${FRONTABLE_CLAUSE} ${TRANSITIVE_VERB} ${DEFINITE} JJ? NNS&NP_END] in|very|STOP`,
        "$4 $5 $6, $1 $2 $3 them",
      ],
      [
        `START [${FRONTABLE_CLAUSE} ${TRANSITIVE_VERB} ${DEFINITE} JJ? ${anyWord("book cake car film food house job movie phone place song")}&NP_END] in|very|STOP`,
        "$4 $5 $6, $1 $2 $3 it",
      ],
    ],
    examples: { "I enjoyed the film very much.": "The film, I enjoyed it very much." },
    counterExamples: ["I enjoyed a film."],
  }),
  defineFeature("subject-dislocation", "A topic resumed by a subject pronoun", {
    ewave: [],
    source: MASIS,
    varieties: ["indian"],
    isMarked: true,
    description: "The subject is stated as a topic, and a pronoun repeats it.",
    templates: [
      [`START ${DEFINITE} JJ? [${MALE}&SUBJECT_END] FINITE`, "$1, he"],
      [`START ${DEFINITE} JJ? [${FEMALE}&SUBJECT_END] FINITE`, "$1, she"],
      [`START all|some? the|these|those|my|our? JJ? [${HUMAN_PLURAL}&SUBJECT_END] FINITE`, "$1, they"],
    ],
    examples: { "My uncle runs a bakery.": "My uncle, he runs a bakery." },
    counterExamples: ["No students came.", "I called my uncle."],
  }),
  defineFeature("final-there", "Existential there after its subject", {
    ewave: [],
    source: MASIS,
    varieties: ["indian"],
    description: `What exists comes first, and "is there" follows it.`,
    templates: [
      [`START [EX&${DECLARATIVE} is|was NP] in|at|on|STOP`, "$3 $2 there"],
      [`START [EX&${DECLARATIVE} are|were NP] in|at|on|STOP`, "$3 $2 there"],
    ],
    examples: { "There are two temples in the village.": "Two temples are there in the village." },
    counterExamples: ["There is no need to wait."],
  }),
  defineFeature("existential-got", "Existential got", {
    ewave: [173, 205],
    varieties: ["singapore"],
    description: `"Got" says that something exists, as "there is" does.`,
    templates: [[`[EX is|are] ${EXISTENTIAL_OBJECT}`, "got"]],
    examples: { "There are many people here.": "Got many people here." },
    counterExamples: ["The man over there is a cook.", "All they speak there is Malay.", "There was a queue."],
  }),
  defineFeature("existential-have", "Existential have", {
    ewave: [206],
    changes: ["meaning"],
    description: `"We have" says that something exists, as "there is" does.`,
    templates: [[`START [EX is|are] ${EXISTENTIAL_OBJECT} PLAIN* in|here|everywhere`, "we have"]],
    examples: { "There are tea stalls everywhere.": "We have tea stalls everywhere." },
    counterExamples: ["There is no need to wait."],
  }),
  defineFeature("existential-possessive", "An existential for possession", {
    ewave: [73],
    changes: ["meaning"],
    description: "Saying that something is there says that the speaker has it.",
    templates: [[`START [i|we have a ${KIN}] END`, "$4 is there"]],
    examples: { "I have a daughter.": "Daughter is there." },
    counterExamples: ["I have a question."],
  }),
  reuseAaeRule("plural-theres"),
  reuseAaeRule("existential-it", { varieties: ["appalachian", "chicano"] }),
  defineFeature("relative-one", "One at the end of a relative clause", {
    ewave: [195],
    description: `"One" closes a relative clause, which has no relative pronoun.`,
    templates: [[`START the NN|NNS [that|which PRP&SUBJECT_END FINITE&~AUXILIARY&~${BE}] ${BE}`, "$2 $3 one"]],
    examples: { "The soup that she made was spicy.": "The soup she made one was spicy." },
    counterExamples: ["The fact that she left early was odd."],
  }),
  defineFeature("prenominal-relative", "A reduced relative before its noun", {
    ewave: [199],
    description: "A participle and its complement precede the noun that they describe.",
    templates: [["the|this|these [NN|NNS&NP_END made|built|based|grown|owned in|by NNP&NP_END] !COMMA|CC", "$4-$2 $1"]],
    examples: { "We ordered the shoes made in Agra.": "We ordered the Agra-made shoes." },
    counterExamples: ["The shoes were made in Agra."],
  }),
  defineFeature("chopped-preposition", "No stranded preposition", {
    ewave: [198],
    description: "A relative clause omits its final preposition.",
    templates: [[`NN|NNS that|which? ${PERSONAL_SUBJECT} AUXILIARY? ${PLACE_VERB} [in|at|to] STOP|COMMA|is|was`, ""]],
    examples: { "This is the town that I live in.": "This is the town that I live." },
    counterExamples: ["I live in the town."],
  }),
  defineFeature("human-which", "Which for people", {
    ewave: [186],
    description: `"Which" introduces a relative clause about a person.`,
    templates: [[`${HUMAN_SINGULAR}|${HUMAN_PLURAL} [who] VERB`, "which"]],
    examples: { "I met the teacher who lives upstairs.": "I met the teacher which lives upstairs." },
    counterExamples: ["Who lives upstairs?"],
  }),
  extendAaeRule("resumptive", {
    templates: [
      [`a|the|this|that JJ? ${MALE} [who] VBZ|VBD`, "who he"],
      [`a|the|this|that JJ? ${FEMALE} [who] VBZ|VBD`, "who she"],
    ],
    examples: { "I know a woman who sells saris.": "I know a woman who she sells saris." },
    counterExamples: ["I heard the news that she sold the house."],
  }),
  reuseAaeRule("nonrestrictive-that"),
  reuseAaeRule("zero-relative"),
  reuseAaeRule("linking-which"),
  reuseAaeRule("than-what"),
  defineFeature("correlative-conjunction", "A conjunction in both clauses", {
    ewave: [215],
    description: `The main clause has its own conjunction after "although" or "because".`,
    templates: [
      ["START although|though SUBJECT FINITE WORD* COMMA [SUBJECT] FINITE", "but $1"],
      ["START because SUBJECT FINITE WORD* COMMA [SUBJECT] FINITE", "so $1"],
    ],
    examples: { "Although it was late, we kept working.": "Although it was late, but we kept working." },
    counterExamples: ["We kept working, although it was late."],
  }),
  defineFeature("still-yet", "Two conjunctions in a row", {
    ewave: [214],
    description: `"Still yet" introduces a contrast.`,
    templates: [
      ["COMMA [yet] SUBJECT FINITE", "still yet"],
      ["[and yet] SUBJECT FINITE", "still yet"],
      ["[but PRP&SUBJECT_END still] FINITE", "still yet $2"],
    ],
    examples: { "He studied all week, yet he failed.": "He studied all week, still yet he failed." },
    counterExamples: ["He has not studied yet."],
  }),
  defineFeature("want-that", "A that-clause for an infinitive", {
    ewave: [207],
    description: `"Want" takes a clause with "that" and "should".`,
    templates: Object.entries({ me: "i", you: "you", him: "he", her: "she", us: "we", them: "they" }).map(
      ([object, subject]) => [`@want&~AFTER_WH [${object} TO] VB`, `that ${subject} should`],
    ),
    examples: { "They want me to stay.": "They want that I should stay." },
    counterExamples: ["They want to stay."],
  }),
  defineFeature("bare-infinitive", "An infinitive without to", {
    ewave: [208],
    description: `After "allow" and "enable", the infinitive has no "to".`,
    templates: [[`${anyVerb("allow enable")} NP [TO] VB`, ""]],
    examples: { "Please allow her to finish.": "Please allow her finish." },
    counterExamples: ["She is allowed to finish."],
  }),
  defineFeature("causative-to", "To after make and let", {
    ewave: [209],
    description: `After "make" and "let", the infinitive has "to".`,
    templates: [[`${anyVerb("make let")} ${OBJECT_PRONOUN} [VB]`, "to $1"]],
    examples: { "The coach made us run.": "The coach made us to run." },
    counterExamples: ["The coach made us lunch."],
  }),
  defineFeature("for-to", "For to before a purpose", {
    ewave: [202],
    description: `"For to" introduces the purpose of an action.`,
    templates: [
      ["!@be|@put|@keep [in order TO] VB", "for to"],
      ["went|came|drove|walked to|into NP [TO] VB", "for to"],
      ["went|came|drove|walked here|there|home|outside|out|over|back [TO] VB&~be", "for to"],
    ],
    examples: { "We went to the barn to feed the calves.": "We went to the barn for to feed the calves." },
    counterExamples: ["We want to feed the calves."],
  }),
  defineFeature("verb-chain", "A motion verb chained to an activity", {
    ewave: [213],
    description: "A verb of motion and the activity that follows have no link between them.",
    templates: [
      [
        `${PERSONAL_SUBJECT} AUXILIARY? go|goes|went|come|comes|came here|there|home|out|back? [TO] VB&~${anyWord("be know think realize understand believe see show mean love like accept expect find")}`,
        "",
      ],
    ],
    examples: { "We went there to eat.": "We went there eat." },
    counterExamples: ["We came to know the truth.", "We went to school."],
  }),
  defineFeature("imperative-subject", "You in an imperative", {
    ewave: [233],
    isMarked: true,
    description: "An imperative has its subject.",
    templates: [
      ["START [go|come|wait|sit|try|listen|look&VB&~IN_QUESTION] here|there|down|first|home|it|this|again", "you $1"],
    ],
    examples: { "Wait here.": "You wait here." },
    counterExamples: ["They wait here."],
  }),
  defineFeature("focus-itself", "Itself for focus", {
    ewave: [],
    source: MASIS,
    varieties: ["indian"],
    isMarked: true,
    description: `"Itself" stresses the time or location before it.`,
    templates: [
      ["[right now|here|there] END", "$2 itself"],
      [`VERB PLAIN* at|in|on the first|same [NN&${AFFIRMATIVE}] END`, "$1 itself"],
      [`VERB PLAIN* month of [NNP&${AFFIRMATIVE}] END`, "$1 itself"],
      [`VERB PLAIN* [today|tomorrow|yesterday&${AFFIRMATIVE}] END`, "$1 itself"],
      [`VERB PLAIN* in [NNP&${AFFIRMATIVE}] END`, "$1 itself"],
    ],
    examples: { "She is studying in Mumbai.": "She is studying in Mumbai itself." },
    counterExamples: ["She is not studying in Mumbai."],
  }),
  defineFeature("focus-only", "Only for focus", {
    ewave: [],
    source: MASIS,
    varieties: ["indian"],
    isMarked: true,
    description: `"Only" stresses the time or location before it, and excludes nothing.`,
    templates: [
      [`${BE}|@stay|@live|@work|@study|@do PLAIN? in [NNP&${AFFIRMATIVE}] END`, "$1 only"],

      ["[just|only yesterday|today] END", "$2 only"],
      [`${BE} here|there [yesterday&${AFFIRMATIVE}] END`, "$1 only"],
      [`${BE}|@stay|@wait|@sit [here|there&${AFFIRMATIVE}] END`, "$1 only"],
    ],
    examples: {
      "I arrived just yesterday.": "I arrived yesterday only.",
      "Her office is there.": "Her office is there only.",
    },
    counterExamples: ["Did you arrive yesterday?"],
  }),
  defineFeature("particle-lah", "The particle lah", {
    ewave: [],
    source: SINGLISH_PAIRS,
    varieties: ["singapore"],
    isMarked: true,
    description: `The particle "lah" ends a statement and appeals to the listener.`,
    templates: [[`START PRP|this|that WORD+ [PLAIN|VERB&${DECLARATIVE}] END`, "$1 lah"]],
    examples: { "It is too expensive.": "It is too expensive lah." },
    counterExamples: ["Is it too expensive?"],
  }),
];
