import { BARE_PLACES } from "@lectkit/tmsp-rules";
import { createWordSet } from "../clause.ts";
import { getLexeme } from "./lexicon.ts";
import { findNonAdverbIndex, getWord, NOUN_TAGS, Tag, VERB_TAGS, type Word } from "./word.ts";

// Each word starts with its most frequent tag, and one left-to-right pass resolves the ambiguous ones. wink-nlp's own
// contextual pass is not used: it has no verb forms, and takes longer than this whole parser.

export const NOMINATIVE_PRONOUNS: Set<string> = createWordSet("i he she we they");
/** A clause may follow these without "that". */
export const CLAUSE_TAKING_WORDS: Set<string> = createWordSet(
  "think thought know knew said say says hope guess believe so then now maybe sure today yesterday",
);
const OBJECT_PRONOUNS = createWordSet("me him us them it");
const DEMONSTRATIVES = createWordSet("this that these those");
/** After "to", these are destinations unless the word before requires an infinitive. */
const DESTINATIONS = new Set([...BARE_PLACES, ...createWordSet("work market sleep practice camp")]);
const INFINITIVE_TAKING_WORDS = createWordSet(`
  want wants wanted need needs needed have has had able try tries tried trying how like likes love loves decided seem seems
  seemed order about ready`);
const INFINITIVE_GOVERNORS = createWordSet("don't doesn't didn't please let's");
const MODIFIER_TAGS = NOUN_TAGS | Tag.JJ | Tag.CD;
const OBJECT_START_TAGS = Tag.DT | Tag.POSSESSIVE;
const FINITE_TAGS = Tag.MD | Tag.VBP | Tag.VBZ | Tag.VBD;
const CLAUSE_START_TAGS = Tag.STOP | Tag.COMMA | Tag.QUOTE | Tag.CC | Tag.SUBORDINATOR | Tag.WH | Tag.UH;
const MAX_LOOKAHEAD_WORDS = 12;

const startsObject = ({ tag, form }: Word): boolean =>
  ((tag & OBJECT_START_TAGS) !== 0 && form !== "that") || OBJECT_PRONOUNS.has(form);

function getDemonstrativeTag({ form }: Word, previous: Word, next: Word): number {
  if (form === "that") {
    if (previous.tag & (NOUN_TAGS | Tag.PRONOUN)) return next.tag & (VERB_TAGS | Tag.RB) ? Tag.WH : Tag.SUBORDINATOR;
    const mayOpenClause = previous.tag & (VERB_TAGS | Tag.JJ | Tag.PRP | Tag.RB) && next.tag & MODIFIER_TAGS;
    if (mayOpenClause || next.tag & (Tag.PRP | Tag.PRONOUN | Tag.DT | Tag.POSSESSIVE) || next.form === "there")
      return Tag.SUBORDINATOR;
  }
  const isSingular = form === "this" || form === "that";
  if (isSingular ? next.tag === Tag.NNS : next.tag === Tag.VBZ) return isSingular ? Tag.PRONOUN : Tag.DT;
  return next.tag & MODIFIER_TAGS ? Tag.DT : Tag.PRONOUN;
}

function isInfinitiveMarker(words: readonly Word[], index: number): boolean {
  const verbIndex = findNonAdverbIndex(words, index + 1);
  const verb = getWord(words, verbIndex);
  if (verb.tag !== Tag.VB && verb.verbTag !== Tag.VB) return false;
  if (INFINITIVE_TAKING_WORDS.has(getWord(words, index - 1).form)) return true;
  return startsObject(getWord(words, verbIndex + 1)) || (verb.tag === Tag.VB && !DESTINATIONS.has(verb.form));
}

function resolveClosedClassTag(words: readonly Word[], index: number): number {
  const word = words[index]!;
  const { form, tag } = word;
  const previous = getWord(words, index - 1);
  const next = getWord(words, index + 1);
  switch (tag) {
    case Tag.DT:
      if (form === "the" || form === "a") return tag;
      if (DEMONSTRATIVES.has(form)) return getDemonstrativeTag(word, previous, next);
      if (form === "no" && !next.form) return Tag.UH;
      return previous.tag & (Tag.PRP | VERB_TAGS) && (form === "all" || form === "both") && next.tag & VERB_TAGS
        ? Tag.RB
        : tag;
    case Tag.POSSESSIVE:
      if (form === "his") return next.form && !(next.tag & (Tag.IN | Tag.CC)) ? tag : Tag.PRONOUN;
      return form === "her" && !(next.tag & (MODIFIER_TAGS | Tag.VBZ)) ? Tag.PRP : tag;
    case Tag.MD:
      return previous.tag === Tag.POSSESSIVE || previous.form === "a" || previous.form === "the" ? Tag.NN : tag;
    case Tag.IN:
      return form === "to" && isInfinitiveMarker(words, index) ? Tag.TO : tag;
    case Tag.RB: {
      if (form !== "there" || !(next.tag & FINITE_TAGS)) return tag;
      const isLocative =
        (previous.tag & (NOUN_TAGS | VERB_TAGS | Tag.IN) && !CLAUSE_TAKING_WORDS.has(previous.form)) ||
        /^(?:out|over|up|down)$/.test(previous.form);
      return isLocative ? tag : Tag.EX;
    }
    default:
      return tag;
  }
}

/** Whether a word after `index` in the same clause is most likely a finite verb. */
function hasLaterVerb(words: readonly Word[], index: number): boolean {
  for (let i = index + 1; i < index + MAX_LOOKAHEAD_WORDS && !(getWord(words, i).tag & CLAUSE_START_TAGS); i++)
    if (words[i]!.tag & FINITE_TAGS) return true;
  return false;
}

/** Whether the ambiguous word at `index` is the present-tense verb of the noun before it. */
function isVerbAfterNoun(words: readonly Word[], index: number, noun: Word, clauseHasVerb: boolean): boolean {
  const { tag, verbTag } = words[index]!;
  const next = getWord(words, index + 1);
  if (clauseHasVerb) return tag === verbTag && (startsObject(next) || next.form === "to");
  if (next.form === "of" || hasLaterVerb(words, index)) return tag === verbTag && startsObject(next);
  if (tag === verbTag) return verbTag === Tag.VBZ || noun.tag === Tag.NNS || startsObject(next) || next.tag === Tag.IN;
  if (verbTag === Tag.VB) return noun.tag === Tag.NNS && (startsObject(next) || (next.tag & (Tag.IN | Tag.RB)) !== 0);
  if (noun.tag === Tag.NNS) return false;
  // "A man rides" cannot be a compound noun, because the article is singular.
  let first = index - 1;
  while (first > index - 5 && getWord(words, first).tag & (Tag.NN | Tag.NNP | Tag.JJ)) first--;
  return startsObject(next) || /^an?$/.test(getWord(words, first).form);
}

/** Resolves a word that can be a verb. `governor` is the nearest word before it that is not an adverb. */
function resolveVerbTag(words: readonly Word[], index: number, governor: Word, clauseHasVerb: boolean): number {
  const { tag, verbTag, nounTag } = words[index]!;
  const previous = getWord(words, index - 1);
  const next = getWord(words, index + 1);
  const isInNounPhrase = (previous.tag & (Tag.DT | Tag.POSSESSIVE)) !== 0;
  const isSubjectPronoun =
    governor.tag === Tag.WH
      ? governor.form === "who" || governor.form === "which"
      : governor.tag & (Tag.PRP | Tag.PRONOUN) && (!clauseHasVerb || NOMINATIVE_PRONOUNS.has(governor.form));
  if (verbTag === Tag.VBG) {
    if (isInNounPhrase) return tag === verbTag && !(next.tag & NOUN_TAGS) ? Tag.NN : tag;
    return tag === Tag.NN &&
      (startsObject(next) || (governor.tag & FINITE_TAGS && next.tag === Tag.IN && next.form !== "of"))
      ? verbTag
      : tag;
  }
  if (verbTag & (Tag.VBD | Tag.VBN)) {
    if (isInNounPhrase) return tag === verbTag && verbTag === Tag.VBD ? Tag.NN : tag;
    return isSubjectPronoun || (governor.tag & NOUN_TAGS && startsObject(next)) ? verbTag : tag;
  }
  const nonVerbTag = tag === verbTag ? nounTag || tag : tag;
  if (isInNounPhrase || previous.tag === Tag.IN) return nonVerbTag;
  if (previous.tag & (Tag.JJ | Tag.CD))
    return startsObject(next) || (!clauseHasVerb && getWord(words, index - 2).tag === Tag.IN) ? tag : nonVerbTag;
  // An adverb such as "still" or "even" can be a verb too, but is not one before another verb.
  if (tag === Tag.RB) return startsObject(next) && governor.tag & (Tag.TO | Tag.MD) ? verbTag : tag;
  if (governor.tag & (Tag.TO | Tag.MD) || INFINITIVE_GOVERNORS.has(governor.form))
    return verbTag === Tag.VB ? verbTag : nonVerbTag;
  if (isSubjectPronoun) {
    const isThirdPerson = /^(?:s?he|it|this|that)$/.test(governor.form);
    const mayAgree = governor.tag === Tag.WH || (verbTag === Tag.VBZ) === isThirdPerson;
    return mayAgree &&
      !(clauseHasVerb && tag !== verbTag && !startsObject(next)) &&
      !(next.tag & FINITE_TAGS && tag !== verbTag)
      ? verbTag
      : tag;
  }
  if (governor.tag & NOUN_TAGS) return isVerbAfterNoun(words, index, governor, clauseHasVerb) ? verbTag : nonVerbTag;
  if (previous.tag & VERB_TAGS) return verbTag === Tag.VBZ && !startsObject(next) ? nonVerbTag : tag;
  return index === 0 && tag === Tag.NN && startsObject(next) ? verbTag : tag;
}

/** Whether the adjective at `index` ends a noun phrase, as in "rent a flat." */
function isPhraseHead(words: readonly Word[], index: number): boolean {
  const next = getWord(words, index + 1);
  return /^(?:an?|the)$/.test(getWord(words, index - 1).form) && (next.tag & (Tag.STOP | Tag.IN)) !== 0;
}

/** Sets the tag of each word of one sentence. */
export function assignTags(words: readonly Word[]): void {
  for (const word of words) {
    const { form, text } = word;
    if (!form) continue;
    if (word.isName) {
      word.tag = form.endsWith("'s") ? Tag.POSSESSIVE : Tag.NNP;
      continue;
    }
    const { form: internedForm, tag, verbTag, nounTag, isClosedClass, isKnown } = getLexeme(form);
    word.form = internedForm;
    word.nounTag = nounTag;
    word.tag = !isKnown && text[0] !== form[0] ? Tag.NNP : tag;
    word.verbTag = verbTag;
    word.isClosedClass = isClosedClass;
  }
  let clauseHasVerb = false;
  let governor = getWord(words, -1);
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!;
    if (word.isClosedClass) word.tag = resolveClosedClassTag(words, index);
    else if (word.tag === Tag.JJ && word.nounTag && isPhraseHead(words, index)) word.tag = word.nounTag;
    else if (word.verbTag) word.tag = resolveVerbTag(words, index, governor, clauseHasVerb);
    if (
      word.tag & (FINITE_TAGS | Tag.VB) ||
      (word.tag === Tag.VBN && (governor.tag === Tag.PRP || startsObject(getWord(words, index + 1))))
    )
      clauseHasVerb = true;
    else if (
      word.tag & (Tag.SUBORDINATOR | Tag.WH) ||
      (word.tag & (Tag.COMMA | Tag.CC) && getWord(words, index + 1).tag === Tag.PRP)
    )
      clauseHasVerb = false;
    if (!(word.tag & (Tag.RB | Tag.NOT))) governor = word;
  }
}
