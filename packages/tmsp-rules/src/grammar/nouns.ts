import { createRuleBuilder, createSubstitutions, matchTags, matchWords, replaceAnyOf } from "../rule-builders.ts";
import type { Rule } from "../schema.ts";
import { EWAVE, GREEN, WOLFRAM } from "../sources.ts";
import { splitWords } from "../word-classes.ts";

const createRule = createRuleBuilder("grammar", WOLFRAM);
const createEwaveRule = createRuleBuilder("grammar", EWAVE);

const PLURAL = matchTags("NOUN", {
  words: splitWords("people men women children"),
  endings: ["s"],
  exceptEndings: splitWords("ss us 's"),
});
const COORDINATED = {
  previous: matchWords("and", { previous: matchTags("NOUN PROPN PRON") }),
  next: matchTags("VERB AUX", { except: splitWords("am was") }),
  unlessEarlier: matchTags("VERB AUX"),
};
const DATIVES = { i: "me", we: "us", he: "him", she: "her" };

export const NOUN_RULES: Rule[] = [
  createRule("yall", "Y'all", {
    ewave: [34],
    patterns: [
      {
        from: "you all",
        to: "y'all",
        unlessNext: {
          words: splitWords(
            "the of day night week year my your his her our their this that these those about over along right",
          ),
        },
      },
      ...replaceAnyOf("you guys|all of you", "y'all"),
    ],
    examples: { "Thank you all.": "Thank y'all." },
    counterExamples: ["I gave you all the money.", "I missed you all day."],
  }),
  createRule("demonstrative-them", "Them for those", {
    ewave: [68],
    patterns: [PLURAL, matchTags("ADJ", { next: PLURAL })].map((next) => ({ from: "those", to: "them", next })),
    examples: { "I like those shoes.": "I like them shoes." },
    counterExamples: ["Those who wait will see."],
  }),
  createRule("zero-possessive", "Zero possessive 's", {
    ewave: [77],
    source: GREEN,
    changes: ["meaning"],
    patterns: [
      { from: "*'s", to: "*", word: matchTags("NOUN PROPN"), next: matchTags("NOUN", { exceptEndings: ["ing"] }) },
    ],
    examples: { "That is my mother's house.": "That is my mother house." },
    counterExamples: ["The house is my mother's.", "Let's eat."],
  }),
  createRule("hisself", "Hisself and theirselves", {
    ewave: [11],
    patterns: createSubstitutions({ himself: "hisself", themselves: "theirselves" }),
    examples: { "He hurt himself.": "He hurt hisself." },
    counterExamples: ["She hurt herself."],
  }),
  createRule("theyselves", "Theyselves", {
    ewave: [13],
    patterns: createSubstitutions({ themselves: "theyselves" }),
    examples: { "They did it themselves.": "They did it theyselves." },
    counterExamples: ["We did it ourselves."],
  }),
  createEwaveRule("ourself", "Reflexives without number", {
    ewave: [14],
    patterns: createSubstitutions({ ourselves: "ourself", themselves: "themself" }),
    examples: { "We did it ourselves.": "We did it ourself." },
    counterExamples: ["Help yourselves."],
  }),
  createEwaveRule("coordinate-me", "Me in a joined subject", {
    ewave: [7],
    patterns: [{ from: "i", to: "me", ...COORDINATED }],
    examples: { "My brother and I went fishing.": "My brother and me went fishing." },
    counterExamples: ["She called my brother and I left."],
  }),
  createEwaveRule("coordinate-myself", "Myself in a joined subject", {
    ewave: [8],
    patterns: [{ from: "i", to: "myself", ...COORDINATED }],
    examples: { "My wife and I run the shop.": "My wife and myself run the shop." },
    counterExamples: ["I run the shop."],
  }),
  createRule("personal-dative", "Personal dative", {
    ewave: [9],
    patterns: Object.entries(DATIVES).flatMap(([subject, object]) =>
      splitWords(subject === "i" || subject === "we" ? "bought need want found" : "bought found").map((verb) => ({
        from: verb,
        to: `${verb} ${object}`,
        previous: matchWords(subject),
        next: matchWords("a an some"),
      })),
    ),
    changes: ["meaning"],
    examples: { "I bought a truck.": "I bought me a truck." },
    counterExamples: ["I bought her a truck."],
  }),
  createEwaveRule("us-subject", "Us before a subject noun", {
    ewave: [28],
    patterns: [
      { from: "we", to: "us", next: matchWords("kids girls boys women men folks people teachers parents students") },
    ],
    examples: { "We kids walked to school.": "Us kids walked to school." },
    counterExamples: ["We walked to school."],
  }),
  createEwaveRule("who-all", "Who all and what all", {
    ewave: [39],
    changes: ["number"],
    patterns: createSubstitutions(
      { who: "who all", what: "what all" },
      { when: ["clause-start", "question"], next: matchWords("came went did do was is happened") },
    ),
    examples: { "Who came?": "Who all came?" },
    counterExamples: ["The man who came has left."],
  }),
  createEwaveRule("dummy-that", "That for referential it", {
    ewave: [3],
    patterns: [
      {
        from: "it",
        to: "that thing",
        previous: matchWords("fix drop move grab throw fixed dropped moved grabbed threw"),
        unlessNext: {},
      },
    ],
    examples: { "I finally fixed it.": "I finally fixed that thing." },
    counterExamples: ["It is raining."],
  }),
  createRule("regular-plural", "Regular plurals of irregular nouns", {
    ewave: [48],
    patterns: createSubstitutions({
      children: "childrens",
      men: "mens",
      women: "womens",
      feet: "foots",
      mice: "mouses",
      geese: "gooses",
      oxen: "oxes",
    }),
    examples: { "The children left.": "The childrens left." },
    counterExamples: ["The child left."],
  }),
  createEwaveRule("f-plural", "Plurals that keep their f", {
    ewave: [49],
    patterns: createSubstitutions(
      {
        wives: "wifes",
        knives: "knifes",
        wolves: "wolfs",
        shelves: "shelfs",
        thieves: "thiefs",
        loaves: "loafs",
        calves: "calfs",
      },
      { word: matchTags("NOUN") },
    ),
    examples: { "Wash the knives.": "Wash the knifes." },
    counterExamples: ["She lives here."],
  }),
  createRule("and-them", "And them for a person's group", {
    ewave: [52],
    patterns: ["his", "her"].flatMap((owner) =>
      replaceAnyOf(`and ${owner} friends|and ${owner} family`, "and them", { previous: matchTags("PROPN") }),
    ),
    changes: ["meaning"],
    examples: { "We met Marcus and his friends.": "We met Marcus and them." },
    counterExamples: ["We met him and his friends."],
  }),
  createEwaveRule("group-plural", "Plural on a whole compound", {
    ewave: [54],
    patterns: [
      ...splitWords("mother father sister brother son daughter").map((kin) => ({
        from: `${kin}s-in-law`,
        to: `${kin}-in-laws`,
      })),
      ...createSubstitutions({ "passers-by": "passer-bys", "runners-up": "runner-ups" }),
    ],
    examples: { "My sisters-in-law came.": "My sister-in-laws came." },
    counterExamples: ["My sisters came."],
  }),
  createEwaveRule("counted-mass", "Plural of a mass noun", {
    ewave: [55],
    changes: ["number"],
    patterns: splitWords("furniture luggage equipment homework advice").map((noun) => ({
      from: noun,
      to: `${noun}s`,
      previous: matchWords("some"),
      unlessNext: matchTags("NOUN AUX"),
    })),
    examples: { "We bought some furniture.": "We bought some furnitures." },
    counterExamples: ["We passed some furniture stores."],
  }),
  createEwaveRule("demonstrative-article", "A demonstrative for the", {
    ewave: [67],
    changes: ["meaning"],
    patterns: [
      { from: "the", to: "that", when: ["clause-start"], next: matchWords("man woman boy girl door car dog baby") },
    ],
    examples: { "The door is stuck.": "That door is stuck." },
    counterExamples: ["The doors are stuck."],
  }),
  createEwaveRule("this-here", "This here and that there", {
    ewave: [70],
    patterns: createSubstitutions(
      { this: "this here", these: "these here", that: "that there" },
      { when: ["clause-start"], next: matchTags("NOUN", { except: splitWords("morning evening week year time way") }) },
    ),
    examples: { "This car is mine.": "This here car is mine." },
    counterExamples: ["This is mine.", "This morning was cold."],
  }),
];
