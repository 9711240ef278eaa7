import { defineFeature, type Feature, restrictAaeRule, reuseAaeRule } from "../feature.ts";
import { anyVerb, anyWord, HUMAN_PLURAL, HUMAN_SINGULAR } from "./fragments.ts";

// A rule removes a plural ending only where another word in the clause states the number.

/** Their singular has another meaning, or does not exist. */
const INVARIABLE_PLURAL = anyWord(`
  arms clothes glasses sunglasses goggles goods jeans pants shorts trousers scissors stairs thanks savings means odds
  headquarters woods works customs manners times hundreds thousands millions billions dozens others ones lots sales`);
const COUNT_PLURAL = `NNS&NP_END&~${INVARIABLE_PLURAL}`;
const MASS_NOUN = anyWord(
  "furniture luggage baggage equipment homework advice information feedback software jewelry machinery",
);
/** With another article or none, a phrase with one of these means something else. */
const ARTICLE_DEPENDENT = anyWord(`
  few little lot number couple bit while hundred thousand million billion dozen half most least one other rest last next
  way moment question case matter fact time whole more less contrary present past future kind sort deal front place
  order charge fire light room work chicken lamb turkey duck fish glass paper iron`);
const PERIOD = anyWord("morning afternoon evening day days week month year time way");
const SINGULAR_HEAD = `NN&NP_END&~${ARTICLE_DEPENDENT}`;
const PREMODIFIERS = `JJ|NN&~${ARTICLE_DEPENDENT}&~NP_END*`;

/** Templates that remove the plural ending of `noun` where a determiner or the verb is plural. */
const createUnmarkedPlural = (noun: string): [string, string][] => [
  [`these|those&DT JJ|NN* [${noun}]`, "$1:singular"],
  [`one of the|my|our|his|her|their JJ|RB|NN* [${noun}]`, "$1:singular"],
  [`a lot of JJ? [${noun}]`, "$1:singular"],
  [`START the|my|our|his|her|their JJ? [${noun}&SUBJECT_END] are|were`, "$1:singular"],
];

export const NOUN_FEATURES: Feature[] = [
  defineFeature("group-genitive", "A genitive on a whole phrase", {
    ewave: [72],
    description: "The possessive ending follows a noun together with its modifier.",
    templates: [
      [`[the NN of the ${HUMAN_SINGULAR} next door] FINITE|STOP`, "the $5 next door's $2"],
      [`START [the NN of the ${HUMAN_SINGULAR} in|at|from the NN] FINITE`, "the $5 $6 the $8's $2"],
    ],
    examples: { "The name of the man at the desk is Ravi.": "The man at the desk's name is Ravi." },
    counterExamples: ["The name of the man is Ravi."],
  }),
  defineFeature("double-determiner", "A demonstrative with a possessive", {
    ewave: [59],
    isMarked: true,
    description: "A demonstrative and a possessive precede the same noun.",
    templates: [
      ...Object.entries({ mine: "my", yours: "your", ours: "our" }).map(([pronoun, determiner]): [string, string] => [
        `[this|that|these|those NN|NNS of ${pronoun}]`,
        `$1 ${determiner} $2`,
      ]),
      [
        `START [my|your|our] ${anyWord("friend car phone idea plan house son daughter brother sister job")}&SUBJECT_END is`,
        "this $1",
      ],
    ],
    examples: { "This plan of yours is risky.": "This your plan is risky." },
    counterExamples: ["I like your plan."],
  }),
  reuseAaeRule("regular-plural"),
  reuseAaeRule("f-plural"),
  reuseAaeRule("group-plural"),
  defineFeature("plural-mass-noun", "A plural for a collection of items", {
    ewave: [55],
    description: "A noun for a collection of items is countable, and takes the plural.",
    templates: [
      [`VERB|IN&~of|MD some|the|all|any|my|your|our|their|more? JJ? [${MASS_NOUN}&NP_END&~IN_SUBJECT] !VERB|WH`, "$1s"],
    ],
    examples: { "We ordered new equipment.": "We ordered new equipments." },
    counterExamples: ["It is a piece of equipment.", "The equipment is new."],
  }),
  defineFeature("singular-demonstrative", "This before a plural", {
    ewave: [71],
    description: "A demonstrative has one form for singular and plural.",
    templates: [
      ["[these&DT] CD? JJ? NNS", "this"],
      ["IN|STOP [those&DT] CD? JJ? NNS", "that"],
    ],
    examples: { "These mangoes are sweet.": "This mangoes are sweet." },
    counterExamples: ["These are sweet."],
  }),
  defineFeature("quantified-singular", "No plural ending after a quantifier", {
    ewave: [56],
    description: "A noun has no plural ending after a numeral or a quantifier.",
    templates: [
      [
        `${anyWord("two three four five six seven eight nine ten twelve twenty thirty forty fifty hundred many several")} JJ? [${COUNT_PLURAL}]`,
        "$1:singular",
      ],
      [
        `CD&~one|1 [${anyWord("years months weeks days hours minutes miles pounds dollars cents")}&NP_END]`,
        "$1:singular",
      ],
    ],
    examples: { "We walked five miles.": "We walked five mile." },
    counterExamples: ["We walked for miles.", "She owns two glasses."],
  }),
  defineFeature("unmarked-human-plural", "No plural ending on nouns for people", {
    ewave: [57],
    description: "A noun for people has no plural ending where the number is clear.",
    templates: [
      ...createUnmarkedPlural(`${HUMAN_PLURAL}&${COUNT_PLURAL}`),
      [`two|three|four|five|many|several JJ? [${HUMAN_PLURAL}&${COUNT_PLURAL}]`, "$1:singular"],
    ],
    examples: { "Those students arrived late.": "Those student arrived late." },
    counterExamples: ["The students arrived late."],
  }),
  defineFeature("unmarked-nonhuman-plural", "No plural ending on nouns for things", {
    ewave: [58],
    description: "A noun for things has no plural ending where the number is clear.",
    templates: [
      ...createUnmarkedPlural(`${COUNT_PLURAL}&~${HUMAN_PLURAL}`),
      [`two|three|four|five|many|several JJ? [${COUNT_PLURAL}&~${HUMAN_PLURAL}]`, "$1:singular"],
    ],
    examples: { "It is one of the best hotels.": "It is one of the best hotel." },
    counterExamples: ["I like the hotels."],
  }),
  reuseAaeRule("demonstrative-them"),
  restrictAaeRule("this-here", [
    [`[this|these&DT&SUBJECT_START] NN|NNS&SUBJECT_END&~${PERIOD}`, "$1 here"],
    [`START [that&DT&SUBJECT_START] NN&SUBJECT_END&~${PERIOD}`, "$1 there"],
  ]),
  defineFeature("yonder", "Yonder for a distant location", {
    ewave: [69],
    description: `"Yonder" points to somewhere distant.`,
    templates: [["over|down|up [there&RB] !VERB", "yonder"]],
    examples: { "They live over there.": "They live over yonder." },
    counterExamples: ["There is a farm."],
  }),
  defineFeature("definite-for-indefinite", "The for a", {
    ewave: [60],
    description: `"The" introduces a familiar kind of thing that is mentioned for the first time.`,
    templates: [
      [
        `${anyVerb("have get catch")} [a] ${anyWord("cold fever headache toothache cough visa loan license passport refund")}&NP_END`,
        "the",
      ],
    ],
    examples: { "She has a headache.": "She has the headache." },
    counterExamples: ["She has a brother."],
  }),
  defineFeature("definite-for-zero", "The before an abstract noun", {
    ewave: [64],
    description: `An abstract noun or a meal takes "the".`,
    templates: [
      [
        `in|of|to|for|against|about [${anyWord("society mankind humanity pollution inflation corruption poverty unemployment")}&NP_START&NP_END]`,
        "the $1",
      ],
      [`${anyVerb("have eat cook skip")} [breakfast|lunch|dinner&NP_START&NP_END]`, "the $1"],
    ],
    examples: { "They are worried about pollution.": "They are worried about the pollution." },
    counterExamples: ["They are worried about pollution levels."],
  }),
  defineFeature("indefinite-one", "One for a", {
    ewave: [66],
    description: `"One" introduces a specific person or thing.`,
    templates: [
      [
        `met|saw|bought|found|hired|ordered|wrote|sent&FINITE&~IN_NEGATIVE [a|an] ${PREMODIFIERS} ${SINGULAR_HEAD}`,
        "one",
      ],
    ],
    examples: { "We met a lawyer on the train.": "We met one lawyer on the train." },
    counterExamples: ["We saw a lot of rain.", "She is a lawyer."],
  }),
  reuseAaeRule("demonstrative-article"),
  defineFeature("zero-indefinite-article", "No indefinite article", {
    ewave: [63],
    description: `A singular noun has no "a" after a verb or a preposition.`,
    templates: [[`VERB|IN&~INVERTED [a|an] ${PREMODIFIERS} ${SINGULAR_HEAD}`, ""]],
    examples: { "They want to rent a flat.": "They want to rent flat." },
    counterExamples: ["They have a few ideas.", "We meet twice a week.", "It took a little time."],
  }),
  defineFeature("zero-definite-article", "No definite article", {
    ewave: [62],
    description: `A singular noun has no "the" where its referent is clear.`,
    templates: [
      [`VERB|IN&~INVERTED [the] ${PREMODIFIERS} ${SINGULAR_HEAD}`, ""],
      [`START [the] main|first|only|best|same|biggest ${SINGULAR_HEAD}`, ""],
    ],
    examples: { "She is working in the kitchen.": "She is working in kitchen." },
    counterExamples: ["She fed the dogs.", "It is out of the question.", "We left the next day."],
  }),
];
