import type { WordTest } from "./schema.ts";

// Closed word classes, which approximate a tagger.

export const splitWords = (words: string): string[] => words.trim().split(/\s+/);

export const ANY_WORD: WordTest = {};

export const NEGATION: WordTest = { words: splitWords("not never cannot nobody"), endings: ["n't"] };

const SUBJECT_PRONOUNS = splitWords("i you he she it we they");

/** Words that open a noun phrase, so that a *to* before them is a preposition. */
export const NOUN_PHRASE_OPENERS = splitWords(`
  a an the this that these those my your his her its our their some any another each every
  me you him it us them one two three`);

/** Nouns of place that take no article after *to*. */
export const BARE_PLACES = splitWords(
  "bed church class college court dinner heaven hell jail lunch prison school town war",
);

/** After these, *have* is an infinitive or part of a question. */
export const BEFORE_INFINITIVE: WordTest = {
  words: splitWords("to of not can cannot could may might must shall should will would do does did"),
  endings: splitWords("n't 'll 'd"),
};

/** After *have*, these show that it is an auxiliary: participles, and what may stand before one. */
export const AFTER_AUXILIARY_HAVE: WordTest = {
  words: [
    ...SUBJECT_PRONOUNS.filter((pronoun) => pronoun !== "it"),
    ...splitWords("to not never ever just already also always all both often since long now yet still there"),
    ...splitWords(`
      arisen beaten become been begun bent bitten blown born borne bought broken brought built caught chosen come cost
      cut dealt done drawn driven drunk dug eaten fallen fed felt flown forgotten fought found given gone got gotten
      grown had heard held hidden hit hung hurt kept known laid learnt led left lent let lit lost made meant met paid
      put quit read ridden risen run said sat seen sent set shaken shot shown shut slept sold sought spent spoken
      spread stolen stood struck stuck sung sunk swept sworn swum taken taught thought thrown told torn understood
      undertaken woken won worn written`),
  ],
  endings: splitWords("ed ly"),
  except: splitWords("red bed speed family curly"),
};
