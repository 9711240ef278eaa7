import { createRuleBuilder, createSubstitutions, matchTags, matchWords, replaceAnyOf } from "../rule-builders.ts";
import type { Pattern, Rule, WordTest } from "../schema.ts";
import { EWAVE, GREEN, LABOV, WOLFRAM } from "../sources.ts";
import { splitWords } from "../word-classes.ts";

const createRule = createRuleBuilder("grammar", GREEN);

/** After these, AAE keeps the verb, as *it's*, *that's* and *what's*; *there* and *here* come before their subject. */
const COPULA_RETAINING_WORDS = "it that what there here let";

/** Each present form of *be* but *am*, replaced where it could contract. */
function replacePresentBe(to: string, conditions: Partial<Pattern> = {}): Pattern[] {
  const allConditions: Partial<Pattern> = { when: ["contractible"], ...conditions };
  const word: WordTest = { except: splitWords(COPULA_RETAINING_WORDS).flatMap((host) => [`${host}'s`, `${host}'re`]) };
  return [
    ...replaceAnyOf("is|are", to, { unlessPrevious: matchWords(COPULA_RETAINING_WORDS), ...allConditions }),
    ...replaceAnyOf("*'s|*'re", `* ${to}`.trim(), { word, ...allConditions }),
  ];
}

export const HABITUAL_ADVERBS = "usually always often sometimes normally constantly";
const DAYS = "mondays tuesdays wednesdays thursdays fridays saturdays sundays weekends weekdays";
const PERIODS = "day night morning evening week weekend month year summer winter time";
const PROGRESSIVE = matchTags("VERB", { endings: ["ing"], except: ["going"] });
export const createHabitualPatterns = (conditions: Partial<Pattern>): Pattern[] => {
  const allConditions = { unless: ["question" as const], ...conditions };
  return [
    ...replacePresentBe("be", allConditions),
    ...createSubstitutions({ am: "be", "i'm": "i be" }, { when: ["contractible"], ...allConditions }),
  ];
};

export const BE_RULES: Rule[] = [
  createRule("habitual-be", "Habitual be", {
    ewave: [90],
    patterns: [
      // Habitual "be" is not an auxiliary, so an adverb precedes it.
      ...splitWords(HABITUAL_ADVERBS).flatMap((adverb) =>
        createHabitualPatterns({ unlessNext: matchWords("not") }).map((pattern) => ({
          ...pattern,
          from: `${pattern.from} ${adverb}`,
          to: pattern.to.replace("be", `${adverb} be`),
        })),
      ),
      ...createHabitualPatterns({ previous: matchWords(HABITUAL_ADVERBS) }),
      ...createHabitualPatterns({ next: PROGRESSIVE, later: matchWords(DAYS) }),
      ...createHabitualPatterns({ next: PROGRESSIVE, later: matchWords("every", { next: matchWords(PERIODS) }) }),
    ],
    examples: {
      "She is usually working late.": "She usually be working late.",
      "They're fishing every weekend.": "They be fishing every weekend.",
    },
    counterExamples: ["She is working right now.", "She was always late.", "He is checking every door."],
  }),
  createRule("zero-copula", "Zero copula and auxiliary be", {
    ewave: [174, 176, 177, 178],
    source: LABOV,
    patterns: replacePresentBe(""),
    examples: {
      "The kids are playing.": "The kids playing.",
      "My aunt is a nurse.": "My aunt a nurse.",
      "They're tired of it.": "They tired of it.",
      "He's at the store.": "He at the store.",
    },
    counterExamples: [
      "I know where he is now.",
      "We grew taller than he is.",
      "I am ready.",
      "It's cold.",
      "That is true.",
      "He was late.",
      "There are two left.",
      "He's been sick.",
      "The man's hat is.",
      "He is loved.",
      "He is paid on Friday.",
      "A saw is used to cut wood.",
    ],
  }),
  createRule("was-leveling", "Was with every subject", {
    ewave: [180],
    source: WOLFRAM,
    patterns: createSubstitutions(
      { were: "was", "weren't": "wasn't" },
      { previous: matchWords("we you they"), unlessEarlier: matchWords("if wish") },
    ),
    examples: { "They were late.": "They was late." },
    counterExamples: ["If they were here, I would know.", "The sheep were loose."],
  }),
  createRule("conditional-was", "Was for conditional were", {
    ewave: [147],
    source: EWAVE,
    patterns: createSubstitutions(
      { were: "was", "weren't": "wasn't" },
      { previous: matchWords("i you he she it we they", { previous: matchWords("if wish though") }) },
    ),
    examples: { "If I were you, I would go.": "If I was you, I would go." },
    counterExamples: ["They were here."],
  }),
  createRule("existential-it", "Existential it", {
    ewave: [173],
    patterns: createSubstitutions(
      { "there is": "it's", "there's": "it's", "there are": "it's", "there was": "it was", "there were": "it was" },
      { when: ["clause-start", "before-object"] },
    ),
    changes: ["meaning"],
    examples: { "There is a fly in my soup.": "It's a fly in my soup." },
    counterExamples: ["The man over there is a cook."],
  }),
  createRule("plural-theres", "There's with a plural", {
    ewave: [172],
    source: WOLFRAM,
    patterns: createSubstitutions(
      { "there are": "there's", "there were": "there was" },
      { when: ["clause-start", "before-object"] },
    ),
    examples: { "There are two dogs outside.": "There's two dogs outside." },
    counterExamples: ["The dogs over there are mine."],
  }),
  createRule("presentational-go", "Here go and there go", {
    ewave: [173],
    patterns: replaceAnyOf("here is|here's|here are", "here go", { when: ["clause-start", "before-object"] }),
    examples: { "Here is your coat.": "Here go your coat." },
    counterExamples: ["The food here is good."],
  }),
  createRule("resultative-there", "There with a participle", {
    ewave: [96],
    source: EWAVE,
    patterns: ["something", "somebody", "someone"].flatMap((one) =>
      replaceAnyOf(`${one} has been|${one} is`, `there's ${one}`, { when: ["clause-start", "before-participle"] }),
    ),
    examples: { "Something has been spilled on the rug.": "There's something spilled on the rug." },
    counterExamples: ["Something is wrong."],
  }),
  createRule("stay", "Stay for a lasting state", {
    ewave: [142, 126],
    patterns: replaceAnyOf("is always|are always", "stay", { when: ["contractible"], next: matchTags("ADJ VERB") }),
    examples: { "He is always hungry.": "He stay hungry." },
    counterExamples: ["He is hungry."],
  }),
  createRule("finna", "Finna for the near future", {
    ewave: [126],
    patterns: replaceAnyOf("about to|fixing to", "finna", {
      when: ["before-verb"],
      earlier: { words: splitWords("am is are was were"), endings: splitWords("'m 's 're") },
    }),
    examples: { "I'm about to leave.": "I'm finna leave." },
    counterExamples: ["We talked about to whom we would write."],
  }),
  createRule("steady", "Steady for persistent action", {
    ewave: [126],
    patterns: replaceAnyOf("constantly|continually|persistently", "steady", { next: PROGRESSIVE }),
    examples: { "He is constantly talking.": "He is steady talking." },
    counterExamples: ["Prices change constantly."],
  }),
];
