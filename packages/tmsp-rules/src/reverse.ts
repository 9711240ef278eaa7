import { ASPECT_RULES } from "./reverse-aspect.ts";
import { INVERSION_RULE } from "./reverse-inversion.ts";
import { createReverseRuleBuilder, createSubstitutions, matchTags, matchWords, replaceAnyOf } from "./rule-builders.ts";
import type { Pattern, Rule, WordTest } from "./schema.ts";
import { GREEN, JONES } from "./sources.ts";
import { IRREGULAR_VERBS, inflectThirdPerson, UNCHANGING_VERBS } from "./verb-forms.ts";
import { NEGATION, splitWords } from "./word-classes.ts";

// From AAE to SAE. Stages run backwards, and an example's `sae` is what its `aae` becomes.

const [createSpellingRule, createWordRule, createGrammarRule] = [
  createReverseRuleBuilder("spelling", JONES),
  createReverseRuleBuilder("words", JONES),
  createReverseRuleBuilder("grammar", GREEN),
];

/** Patterns that restore each word from its unambiguous spellings. */
const restoreSpellings = (spellings: Record<string, string>, conditions?: Partial<Pattern>): Pattern[] =>
  Object.entries(spellings).flatMap(([to, from]) => replaceAnyOf(splitWords(from).join("|"), to, conditions));

const DETERMINERS = "a an the da tha his her my your our their its this that dis dat some any no each every one";
/** After these, a word such as *nun* or *wit* is the noun that it seems to be. */
const BEFORE_A_NOUN = matchWords(`${DETERMINERS} of`);
const OBJECT = matchWords(`${DETERMINERS} me u you ya him it us them dem em dese dose these those yo ur y'all`);
const SINGULAR = "he she it this that there who everybody nobody somebody";
const PLURAL = "you we they y'all";
const ADVERBS =
  "very real really too pretty always just still also currently now so quite super way much far not either";
const PREDICATES: WordTest[] = [
  { endings: ["ing"], pos: splitWords("VERB AUX"), exceptEndings: splitWords("bring sing ring swing cling") },
  matchTags("ADJ", { exceptEndings: ["ed"], except: splitWords("like mean own better best") }),
  matchWords("a an the my your our his their not at in on from here so out"),
  ...[matchWords(ADVERBS), matchTags("ADV", { endings: ["ly"] })].flatMap((adverb) =>
    [matchTags("ADJ"), matchTags("VERB", { endings: ["ing"] }), matchWords("a an the")].map((next) => ({
      ...adverb,
      next,
    })),
  ),
  matchWords("located based situated attached enclosed prohibited supposed interested appreciated required"),
  matchTags("VERB", { endings: ["ed"], next: matchWords("by") }),
  matchWords("about", { next: matchWords("to") }),
  matchWords("one", { next: matchWords("of") }),
];

const PLURAL_NOUN = matchTags("NOUN", {
  words: splitWords("people men women children"),
  endings: ["s"],
  exceptEndings: splitWords("ss us is 's news"),
});
/** Nouns, with the form of *be* that they take. The first match wins. */
const NOUNS: [WordTest, string][] = [
  [PLURAL_NOUN, "are"],
  [matchTags("NOUN PROPN", { exceptEndings: splitWords("'s 'm"), except: ["im"] }), "is"],
];
/** After a noun, a preposition or a possessive may go on with its phrase. */
const AFTER_A_NOUN = PREDICATES.with(2, matchWords("a an not"));

const conjugateBySubject = (
  from: string,
  forms: [first: string, singular: string, plural: string],
  conditions: Partial<Pattern>,
): Pattern[] =>
  ["i", SINGULAR, PLURAL].map((subjects, i) => ({
    from,
    to: forms[i]!,
    previous: matchWords(subjects),
    ...conditions,
  }));

const COMMON_VERBS = [
  ...IRREGULAR_VERBS.map(({ base }) => base).filter((base) => base !== "have" && !UNCHANGING_VERBS.includes(base)),
  ...splitWords(
    "ask believe call care cry hate help like live look love need play seem stay talk try use walk want watch work",
  ),
];

export const REVERSE_RULES: readonly Rule[] = [
  createSpellingRule("restore-spelling", "Spellings with one reading", {
    patterns: [
      ...restoreSpellings({
        the: "da tha",
        this: "dis",
        that: "dat",
        "that's": "dat's dats",
        they: "dey",
        them: "dem",
        these: "dese",
        there: "dere",
      }),
      ...restoreSpellings({
        just: "jus juss",
        without: "witout",
        with: "wid",
        nothing: "nothin nuthin nuffin",
        something: "somethin sumn sumthin",
      }),
      ...restoreSpellings({
        because: "cuz",
        little: "lil",
        alright: "aight",
        was: "wus waz",
        what: "wat wut",
        know: "kno",
        must: "mus",
      }),
      ...restoreSpellings({ better: "betta", never: "neva", your: "ur", "ain't": "aint", "y'all": "yall" }),
      ...restoreSpellings({
        "don't": "dont",
        "didn't": "didnt",
        "couldn't": "couldnt",
        "wouldn't": "wouldnt",
        "wasn't": "wasnt",
      }),
      ...restoreSpellings({ "can't": "cant", "won't": "wont" }, { next: matchWords("nobody nothing nothin none no") }),
      ...restoreSpellings(
        { you: "u yu", and: "n nd" },
        {
          unlessPrevious: matchWords("letter variable size where let and or the"),
          unlessNext: matchWords("equals turn p s is"),
        },
      ),
    ],
    examples: { "Dis is da one u want.": "This is the one you want." },
    counterExamples: ["The letter u is a vowel.", "Let n be odd.", "We saw a da Vinci."],
  }),
  createSpellingRule("restore-ambiguous", "Spellings that context must settle", {
    patterns: [
      { from: "wit", to: "with", next: OBJECT, unlessPrevious: BEFORE_A_NOUN },
      {
        from: "wit",
        to: "with",
        next: matchTags("NOUN PROPN ADJ NUM"),
        unlessPrevious: matchWords(`${DETERMINERS} of dry quick sharp and`),
      },
      {
        from: "wit",
        to: "with",
        next: {},
        previous: matchTags("VERB ADP NOUN PRON ADV"),
        unlessPrevious: matchWords(`${DETERMINERS} of to has have had with`),
        unlessNext: matchWords("and or is was"),
      },
      { from: "dose", to: "those", next: matchWords("who that"), unlessPrevious: matchTags("DET ADJ NUM NOUN") },
      {
        from: "dose",
        to: "those",
        next: matchTags("NOUN ADJ PRON AUX"),
        unlessPrevious: { pos: splitWords("DET ADJ NUM NOUN PRON") },
      },
      {
        from: "nun",
        to: "nothing",
        earlier: { ...NEGATION, words: [...NEGATION.words!, "aint", "dont", "ion"] },
        unlessPrevious: { pos: splitWords("DET ADJ") },
      },
      { from: "mo", to: "more", previous: matchWords("no some any one lot much") },
      {
        from: "pose to",
        to: "supposed to",
        previous: { words: splitWords("am is are was were not ain't u you"), endings: splitWords("'m 're") },
      },
      {
        from: "wine",
        to: "whine",
        previous: matchWords("i u you we they don't always"),
        next: matchWords("about bout"),
      },
      {
        from: "bout",
        to: "about",
        unlessPrevious: { pos: splitWords("DET ADJ NUM") },
        unlessNext: matchWords("of with"),
      },
      ...restoreSpellings({ to: "ta", for: "fa fo", when: "wen" }, { next: {}, unlessPrevious: matchWords("mi ta") }),
      { from: "yo", to: "your", next: matchTags("NOUN"), previous: {} },
    ],
    examples: {
      "Come wit me.": "Come with me.",
      "I ain't say nun.": "I ain't say nothing.",
      "No mo rain.": "No more rain.",
    },
    counterExamples: [
      "The nun has a dry wit.",
      "They pose for a photo with wine.",
      "Take one dose daily.",
      "It lasted 3 mo in all.",
    ],
  }),
  createSpellingRule("restore-g", "-ing for -in", {
    patterns: createSubstitutions({ "*in'": "*ing", "*in": "*ing" }, { when: ["ing-form"] }),
    examples: { "They were singin and dancin'.": "They were singing and dancing." },
    counterExamples: ["A robin sat in the basin.", "We begin at the cabin."],
  }),
  ...ASPECT_RULES,
  INVERSION_RULE,
  createWordRule("restore-phrases", "Reduced phrases", {
    patterns: [
      { from: "wanna", to: "wants to", previous: matchWords("he she it") },
      {
        from: "wanna",
        to: "wants to",
        previous: { ...NOUNS[1]![0], exceptEndings: ["s"], except: splitWords("people men women children") },
        when: ["finite"],
      },
      { from: "gotta", to: "have to", previous: matchTags("ADV NOUN", { previous: matchWords(`i ${PLURAL}`) }) },
      { from: "gotta", to: "has to", previous: matchWords("he she it"), unlessNext: matchTags("NOUN ADJ") },
      { from: "gotta", to: "have to", previous: matchWords(`i ${PLURAL}`), unlessNext: matchTags("NOUN ADJ") },
      ...createSubstitutions({
        wassup: "what's up",
        gonna: "going to",
        wanna: "want to",
        tryna: "trying to",
        finna: "about to",
        "y'all": "you all",
      }),
      ...replaceAnyOf("imma|i'ma|ima", "i am going to", { next: {} }),
      { from: "gon", to: "going to", when: ["before-verb"] },
      {
        from: "ion",
        to: "i don't",
        when: ["clause-start"],
        next: matchWords("know think want wanna like care mind even need see have get understand"),
      },
      ...createSubstitutions(
        Object.fromEntries(splitWords("could would should must").map((modal) => [`${modal}a`, `${modal} have`])),
      ),
    ],
    examples: { "Imma call, she tryna sleep.": "I am going to call, she trying to sleep." },
    counterExamples: ["An ion has a charge."],
  }),
  createGrammarRule("restore-negation", "Ain't, don't and negative concord", {
    patterns: [
      ...conjugateBySubject("ain't got", ["don't have", "doesn't have", "don't have"], { when: ["before-object"] }),
      ...conjugateBySubject("ain't", ["haven't", "hasn't", "haven't"], {
        next: matchWords("been seen had heard eaten gone taken gotten found come thought"),
      }),
      ...conjugateBySubject("ain't", ["am not", "is not", "are not"], { unless: ["before-verb", "before-participle"] }),
      ...NOUNS.map(
        ([previous, verb]): Pattern => ({
          from: "ain't",
          to: `${verb} not`,
          previous,
          unless: ["before-verb", "before-participle"],
        }),
      ),
      {
        from: "don't",
        to: "doesn't",
        previous: matchTags("NOUN PROPN", { exceptEndings: ["s"], except: splitWords("people men women children") }),
        when: ["near-edit", "finite"],
        unlessEarlier: matchWords("and"),
      },
      {
        from: "no",
        to: "any",
        next: matchTags("NOUN ADJ ADV PROPN", { except: ["one"] }),
        when: ["negated"],
        unlessPrevious: matchWords("for than"),
      },
      { from: "don't", to: "doesn't", previous: matchWords("he she it this that"), when: ["finite"] },
      ...createSubstitutions(
        { nobody: "anybody", nowhere: "anywhere", nothing: "anything", never: "ever" },
        { when: ["negated"], unlessPrevious: matchWords("for than") },
      ),
    ],
    examples: { "He ain't here.": "He is not here.", "She don't want nothing.": "She doesn't want anything." },
    counterExamples: ["I want nothing.", "We never said no.", "It was not for nothing."],
  }),
  createGrammarRule("restore-be", "The copula and auxiliaries", {
    patterns: [
      ...Object.entries({ he: "is", she: "is", we: "are", they: "are", you: "are" }).flatMap(([subject, verb]) =>
        PREDICATES.map(
          (next): Pattern => ({ from: subject, to: `${subject} ${verb}`, next, when: ["clause-start", "verbless"] }),
        ),
      ),
      {
        from: "this",
        to: "this is",
        next: matchWords("a an the my your our not what why how where"),
        when: ["clause-start"],
        unlessNext: matchWords("the", { next: matchTags("NOUN", { next: matchTags("VERB AUX") }) }),
      },
      // Without other signs of AAE, these may be a caption or a heading in SAE.
      ...[
        ...NOUNS,
        [matchWords("this who which everything everyone everybody nobody somebody"), "is"] as const,
      ].flatMap(([word, verb]) =>
        AFTER_A_NOUN.map(
          (next): Pattern => ({
            from: "*",
            to: `* ${verb}`,
            word,
            next,
            unlessNext: matchTags("ADJ", { next: matchTags("NOUN ADJ") }),
            when: ["near-edit", "subject", "verbless"],
          }),
        ),
      ),
      ...conjugateBySubject("got", ["have", "has", "have"], { next: matchWords("no"), when: ["near-edit", "finite"] }),
      ...conjugateBySubject("been", ["have been", "has been", "have been"], { when: ["finite"] }),
      ...NOUNS.map(
        ([previous, verb]): Pattern => ({
          from: "been",
          to: verb === "is" ? "has been" : "have been",
          previous,
          when: ["near-edit", "finite"],
        }),
      ),
      ...createSubstitutions({ was: "were", "wasn't": "weren't" }, { previous: matchWords("we they") }),
    ],
    examples: { "They playing outside.": "They are playing outside.", "We been waiting.": "We have been waiting." },
    counterExamples: [
      "Are they playing outside?",
      "I saw you running.",
      "A man running in the park.",
      "We the people are here.",
    ],
  }),
  createGrammarRule("restore-agreement", "Agreement, those and reflexives", {
    patterns: [
      {
        from: "real",
        to: "really",
        next: matchTags("ADJ"),
        unlessPrevious: matchTags("DET"),
        unlessNext: { next: matchTags("NOUN") },
        when: ["near-edit"],
      },
      ...createSubstitutions(
        { "there's": "there are" },
        { next: matchWords("two three four five several many"), when: ["near-edit"] },
      ),
      { from: "them", to: "those", next: matchTags("ADJ", { next: PLURAL_NOUN }), unlessPrevious: matchTags("VERB") },
      { from: "them", to: "those", next: PLURAL_NOUN, unlessPrevious: matchTags("VERB") },
      ...COMMON_VERBS.map(
        (verb): Pattern => ({
          from: verb,
          to: inflectThirdPerson(verb),
          previous: matchWords("he she"),
          when: ["finite"],
          unlessEarlier: matchWords("and that"),
        }),
      ),
      ...createSubstitutions({ hisself: "himself", theirselves: "themselves", theyselves: "themselves" }),
    ],
    examples: { "She walk to work.": "She walks to work." },
    counterExamples: ["Did she walk to work?", "I insist that he go."],
  }),
];
