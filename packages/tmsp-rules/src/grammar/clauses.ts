import { createRuleBuilder, matchTags, matchWords } from "../rule-builders.ts";
import type { Pattern, Rule } from "../schema.ts";
import { EWAVE, GREEN } from "../sources.ts";
import { splitWords } from "../word-classes.ts";

const createRule = createRuleBuilder("grammar", GREEN);

const PRONOUNS = splitWords("i you he she we they");
const MODALS = splitWords("can could will would should was were");
const QUESTION_INTRODUCERS = matchWords("ask asked asks wonder wondered wondering me him her us them");
const WH_WORDS = "what where when why how who";
/** Each auxiliary that a question may omit, with the subjects that it takes. */
const DROPPED_AUXILIARIES = Object.entries({ do: "you we they", are: "you we they", is: "he she" }).flatMap(
  ([verb, subjects]) => splitWords(subjects).map((subject) => ({ from: `${verb} ${subject}`, to: subject })),
);
const mapSubjectModalPairs = (createPattern: (subject: string, modal: string) => Pattern): Pattern[] =>
  PRONOUNS.flatMap((subject) => MODALS.map((modal) => createPattern(subject, modal)));

export const CLAUSE_RULES: Rule[] = [
  createRule("wh-question", "Wh-questions without inversion or auxiliary", {
    ewave: [228],
    patterns: [
      ...DROPPED_AUXILIARIES.map(
        (swap): Pattern => ({ ...swap, previous: matchWords(WH_WORDS), next: matchTags("VERB"), when: ["question"] }),
      ),
      ...["can't", "won't", "didn't", "don't"].flatMap((verb) =>
        PRONOUNS.map(
          (subject): Pattern => ({
            from: `${verb} ${subject}`,
            to: `${subject} ${verb}`,
            previous: matchWords("why"),
            when: ["question"],
          }),
        ),
      ),
    ],
    examples: { "What do you want?": "What you want?", "Why can't I go?": "Why I can't go?" },
    counterExamples: ["What did you want?", "Where are you?"],
  }),
  createRule("yes-no-question", "Yes-no questions without an auxiliary", {
    ewave: [229],
    patterns: DROPPED_AUXILIARIES.map((swap) => ({
      ...swap,
      next: {},
      when: ["question", "clause-start"],
      unlessPrevious: {},
    })),
    examples: { "Do you want some?": "You want some?" },
    counterExamples: ["Did you want some?", "You don't, do you?"],
  }),
  createRule("embedded-inversion", "Inversion in indirect questions", {
    ewave: [227],
    patterns: mapSubjectModalPairs((subject, modal) => ({
      from: `if ${subject} ${modal}`,
      to: `${modal} ${subject}`,
      previous: QUESTION_INTRODUCERS,
      earlier: matchWords("ask asked asks wonder wondered wondering"),
      next: {},
    })),
    examples: { "I asked him if he could drive.": "I asked him could he drive." },
    counterExamples: ["Call me if you can drive."],
  }),
  createRule("zero-relative", "Zero subject relative pronoun", {
    ewave: [193],
    patterns: ["who", "that"].map((from) => ({
      from,
      to: "",
      previous: matchWords("man woman people somebody someone guy lady", {
        previous: { endings: ["'s"], words: splitWords("is are a some") },
      }),
      next: { pos: splitWords("VERB NOUN"), endings: splitWords("s ed") },
      later: {},
    })),
    changes: ["meaning"],
    examples: { "There's a man who lives upstairs.": "There's a man lives upstairs." },
    counterExamples: ["The man who lives upstairs is kind."],
  }),
  createRule("nonrestrictive-that", "That in a non-restrictive relative", {
    ewave: [185],
    source: EWAVE,
    patterns: ["who", "which"].map((from) => ({
      from,
      to: "that",
      when: ["after-noun-comma"],
      next: { endings: splitWords("s ed"), words: splitWords("are were have had") },
      unless: ["question"],
    })),
    examples: { "My uncle, who lives in Ohio, called.": "My uncle, that lives in Ohio, called." },
    counterExamples: ["Who lives in Ohio?", "He left early, which was odd."],
  }),
  createRule("linking-which", "Which as a link between clauses", {
    ewave: [197],
    source: EWAVE,
    patterns: [
      {
        from: "and",
        to: "which",
        when: ["after-noun-comma"],
        next: matchWords("i we", { next: matchWords("didn't don't never knew know") }),
      },
    ],
    changes: ["meaning"],
    examples: { "They closed the road, and I didn't know that.": "They closed the road, which I didn't know that." },
    counterExamples: ["They closed the road and the bridge."],
  }),
  createRule("resumptive", "A pronoun in a relative clause's gap", {
    ewave: [194],
    source: EWAVE,
    patterns: splitWords("bought built made fixed painted sold").map((verb) => ({
      from: verb,
      to: `${verb} it`,
      previous: matchWords(PRONOUNS.join(" "), {
        previous: matchWords("that which", { previous: matchTags("NOUN", { exceptEndings: ["s"] }) }),
      }),
      unlessNext: matchTags("DET PRON NOUN ADJ NUM PROPN"),
    })),
    examples: { "This is the house that I painted.": "This is the house that I painted it." },
    counterExamples: ["I heard the news that she sold the house."],
  }),
  createRule("bare-cleft", "Clefts without who or that", {
    ewave: [223],
    source: EWAVE,
    patterns: ["who", "that"].map((from) => ({
      from,
      to: "",
      previous: { previous: matchWords("was", { previous: matchWords("it") }), pos: splitWords("PROPN PRON") },
      next: matchTags("VERB"),
    })),
    examples: { "It was Maya who called.": "It was Maya called." },
    counterExamples: ["It was clear that nobody called."],
  }),
];
