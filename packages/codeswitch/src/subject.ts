import { BOUNDARY_TOKEN, collectWords, createWordSet, isAuxiliary, opensClause, skipAdverbs } from "./clause.ts";
import { isKnownWord } from "./tagger.ts";
import { findNeighborIndex, type Token } from "./tokens.ts";

// Subject-verb agreement, for restoring an auxiliary that AAE does not need.

export type Agreement = "first-person" | "singular" | "plural";

const NOMINATIVE_PRONOUNS = createWordSet("i he she we they");
const PLURAL_WORDS = createWordSet("you we they these those people men women children folk police");
const SINGULAR_PRONOUNS = createWordSet(
  "he she it this that who which everybody everyone everything nobody nothing somebody someone something",
);
const CAUSATIVES = createWordSet("let lets let's make makes made help helps helped have has had");

/** The tagger takes these for nouns. */
const VERB_LIKE_WORDS = createWordSet("gotta gonna wanna tryna finna going goin gon gone im ima imma use mite better");

/** An unknown word in lower case may be anything, although the tagger guesses a noun. */
const isNoun = ({ word, text, pos, isName }: Token): boolean =>
  word !== "" &&
  !VERB_LIKE_WORDS.has(word) &&
  (isName || (/^(?:NOUN|PROPN)$/.test(pos) && (isKnownWord(word) || text !== word || /[^s]s$/.test(word))));
const isPlural = ({ word, isName }: Token): boolean =>
  PLURAL_WORDS.has(word) ||
  (!isName &&
    /[^sui']s$/.test(word) &&
    word !== "news" &&
    (word.endsWith("es") || isKnownWord(word.slice(0, -1))) &&
    !/^(?:james|charles|jones|moses)$/.test(word));

/** Returns the agreement of the subject before `tokens[index]`, unless there is none or an auxiliary governs the verb. */
export function getSubjectAgreement(tokens: readonly Token[], index: number): Agreement | undefined {
  const subjectIndex = skipAdverbs(tokens, index, -1);
  const subject = tokens[subjectIndex] ?? BOUNDARY_TOKEN;
  const previous = tokens[findNeighborIndex(tokens, subjectIndex, -1)] ?? BOUNDARY_TOKEN;
  const isPronoun = subject.word === "i" || PLURAL_WORDS.has(subject.word) || SINGULAR_PRONOUNS.has(subject.word);
  if (subject.word.includes("'") || isAuxiliary(subject) || isAuxiliary(previous)) return undefined;
  // The words of the subject, nearest first, back to the start of the clause or to the verb of another.
  const clause = [
    subject,
    ...collectWords(tokens, subjectIndex, -1, (token) => token.word !== "and" && opensClause(token)),
  ];
  const verbIndex = clause.findIndex(
    (token, i) => i > 0 && (token.pos === "VERB" || token.pos === "AUX" || isAuxiliary(token)),
  );
  const phrase = verbIndex < 0 ? clause : clause.slice(0, verbIndex);
  const verb = clause[verbIndex];
  // With a verb before it, "and" joins clauses rather than subjects.
  const hasConjuncts = !verb && phrase.some((token, i) => token.word === "and" && i + 1 < phrase.length);
  const isAllPhrase = subject.word === "all" && PLURAL_WORDS.has(previous.word);
  if (!isPronoun && !isAllPhrase && !isNoun(subject) && !(hasConjuncts && /^(?:me|him|her|them)$/.test(subject.word)))
    return undefined;
  const isGoverned =
    verb && (isAuxiliary(verb) || CAUSATIVES.has(verb.word)) && !phrase.some(({ word }) => word === "and");
  if (isGoverned && !NOMINATIVE_PRONOUNS.has(subject.word)) return undefined;
  if (hasConjuncts || isAllPhrase) return "plural";
  if (subject.word === "i") return "first-person";
  // A relative pronoun agrees with its antecedent, and "the kids in my class" with its first noun.
  const isRelative = /^(?:that|who|which)$/.test(subject.word) && isNoun(previous);
  const modifiedNoun = phrase.findLast(
    (token, i) => isNoun(token) && phrase[i - 1]?.pos === "ADP" && phrase[i - 1]!.word !== "of",
  );
  return isPlural(isRelative ? previous : isPronoun ? subject : (modifiedNoun ?? subject)) ? "plural" : "singular";
}
