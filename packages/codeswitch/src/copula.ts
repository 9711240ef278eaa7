import { IRREGULAR_VERBS } from "@lectkit/tmsp-rules";
import {
  BOUNDARY_TOKEN,
  collectWords,
  createWordSet,
  isParticiple,
  isQuestion,
  opensClause,
  skipAdverbs,
  WH_WORDS,
} from "./clause.ts";
import { findNeighborIndex, type Token } from "./tokens.ts";

// Labov (1969): AAE can delete "is" or "are" exactly where SAE can contract it.

const PAST_FORMS = new Set(IRREGULAR_VERBS.map(({ past }) => past));
const BASE_FORMS = new Set(IRREGULAR_VERBS.map(({ base }) => base));
/** Adverbs that can be the whole predicate, as in "she is outside". */
const PLACE_ADVERBS = createWordSet(
  "outside inside away back home upstairs downstairs indoors outdoors together alone early late well nearby close closer fast okay ok",
);
const TIME_WORDS = createWordSet("today now tonight too also this these next last every");
/** A whole clause follows these, or nothing that could be a predicate. */
const NON_PREDICATE_WORDS = createWordSet("to that because whether and but or if though i he she it we they you");
/** Participles that name a state, so that nobody would read one as a past tense. */
const STATIVE_PARTICIPLES = createWordSet(`
  located based situated attached enclosed dated prohibited appreciated supposed intended needed required interested tired
  married scared excited worried bored amazed surprised pleased satisfied concerned involved crowded seated priced`);
const DEGREE_ADVERBS = createWordSet("very so too quite pretty highly strictly much well not");
const NON_SUBJECT_WORDS = createWordSet(
  "and but or so nor neither as than there here it that what attached enclosed below following do does did",
);
/** These mark a fronted predicate: "where he is now", "taller than he is". */
const FRONTED_PREDICATE_WORDS = createWordSet("than as what where how who whatever wherever whoever however way");

const isNounPhrase = ({ pos, word }: Token): boolean =>
  /^(?:DET|NOUN|PROPN|NUM|PRON)$/.test(pos) && !TIME_WORDS.has(word);

/** Returns the first word of the predicate, if the predicate follows the verb. */
function findPredicate(tokens: readonly Token[], verbIndex: number): Token | undefined {
  const predicateIndex = skipAdverbs(tokens, verbIndex, 1);
  const [next, after] = [
    tokens[predicateIndex] ?? BOUNDARY_TOKEN,
    tokens[findNeighborIndex(tokens, predicateIndex, 1)] ?? BOUNDARY_TOKEN,
  ];
  const adverb = tokens.slice(verbIndex + 1, predicateIndex).find(({ word }) => PLACE_ADVERBS.has(word));
  if (adverb) return adverb;
  if (!next.word) return /^["“$]$/.test(next.text) && next.end === after.start && after.word ? after : undefined;
  if (
    NON_PREDICATE_WORDS.has(next.word) ||
    (next.word === "there" && after.word) ||
    (TIME_WORDS.has(next.word) && !after.word)
  )
    return undefined;
  if (next.pos === "AUX" && next.word !== "being") return undefined;
  // As in "all I do is get up".
  if (!isParticiple(next) && next.pos === "VERB" && BASE_FORMS.has(next.word)) return undefined;
  // "He loved" would be a past tense.
  const mayBePast = PAST_FORMS.has(next.word) || (next.word.endsWith("ed") && next.pos === "VERB");
  // So would "he paid on Friday", where the subject could be the agent.
  const subject = tokens[verbIndex]!.word.includes("'")
    ? tokens[verbIndex]!
    : (tokens[verbIndex - 1] ?? BOUNDARY_TOKEN);
  const mayBeAgent = subject.isName || /^(?:he|she|we|they|you|who)(?:'|$)/.test(subject.word) || next.word === "used";
  const isUnambiguous =
    STATIVE_PARTICIPLES.has(next.word) ||
    DEGREE_ADVERBS.has(tokens[predicateIndex - 1]!.word) ||
    after.word === "by" ||
    (!mayBeAgent && (after.pos === "ADP" || after.word === "to"));
  return mayBePast && !isUnambiguous ? undefined : next;
}

/** Whether *'s* is "is", and neither "has" nor a possessive. */
function isContractedIs({ word, pos }: Token, next: Token, predicate: Token): boolean {
  if (isParticiple(predicate) && predicate.pos !== "ADJ") return false;
  return (
    /^(?:he|she|who|where|how)'s$/.test(word) || (/^(?:a|an|the|not|going|gonna)$/.test(next.word) && pos !== "VERB")
  );
}

function followsSubject(tokens: readonly Token[], first: number, predicate: Token): boolean {
  const subject = tokens[skipAdverbs(tokens, first, -1)] ?? BOUNDARY_TOKEN;
  if (!subject.word) return /^[)@]/.test(subject.text);
  if (NON_SUBJECT_WORDS.has(subject.word) || (WH_WORDS.has(subject.word) && !/^(?:who|which)$/.test(subject.word)))
    return false;
  const clause = collectWords(tokens, first, -1, opensClause);
  // After an infinitive, the predicate would read as its complement: "the guy I want to win Tom".
  if (clause[1]?.word === "to" && (clause[0]!.pos === "VERB" || BASE_FORMS.has(clause[0]!.word))) return false;
  const hasVerb = clause.some(({ pos }) => pos === "VERB" || pos === "AUX");
  if (!hasVerb && clause.some(({ word }) => word === "there") && isNounPhrase(predicate)) return false;
  // The subject comes last in "even better is the view", in "on the table is a vase" and in a question.
  const isNominal = ({ pos, word, isName }: Token): boolean =>
    isName || /^(?:NOUN|PROPN|PRON|NUM|DET)$/.test(pos) || word.endsWith("ing");
  if (clause.length > 0 && !clause.some(isNominal)) return false;
  if (!isNounPhrase(predicate) || (subject.pos === "PRON" && !WH_WORDS.has(subject.word)) || subject.word === "this")
    return true;
  return !(clause.at(-1)?.pos === "ADP" && !hasVerb) && !isQuestion(tokens, first);
}

export function isContractible(tokens: readonly Token[], first: number, last: number): boolean {
  const verb = tokens[first]!;
  const isContracted = verb.word.includes("'");
  const predicate = findPredicate(tokens, last);
  if (!predicate) return false;
  if (verb.word.endsWith("'s") && !isContractedIs(verb, tokens[findNeighborIndex(tokens, last, 1)]!, predicate))
    return false;
  if (!isContracted && !followsSubject(tokens, first, predicate)) return false;
  if (predicate.word === "being" || (/^(?:VERB|ADJ)$/.test(predicate.pos) && !TIME_WORDS.has(predicate.word)))
    return true;
  const precedingWords = collectWords(tokens, first, -1, ({ pos }) => pos === "VERB" || pos === "AUX").slice(
    isContracted ? 0 : 1,
  );
  // After "what" or "how much", a noun phrase may be the subject.
  return !precedingWords.some(({ word }) =>
    isNounPhrase(predicate) ? word === "what" || word === "how" : FRONTED_PREDICATE_WORDS.has(word),
  );
}
