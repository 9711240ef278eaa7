import { IRREGULAR_VERBS } from "@lectkit/tmsp-rules";
import { createWordSet } from "../clause.ts";
import { findPhraseEnd } from "./phrases.ts";
import { CLAUSE_TAKING_WORDS, NOMINATIVE_PRONOUNS } from "./tags.ts";
import { Flag, findNonAdverbIndex, getWord, Tag, VERB_TAGS, type Word } from "./word.ts";

// Finds subjects, finite verbs and auxiliaries. Where the structure is uncertain it marks nothing, so no rule fires.

const BE_FORMS = createWordSet("am is are was were be been isn't aren't wasn't weren't");
const HAVE_FORMS = createWordSet("have has had haven't hasn't hadn't");
const DO_FORMS = createWordSet("do does did don't doesn't didn't");
const IRREGULAR_PAST_FORMS = new Set(IRREGULAR_VERBS.map(({ past }) => past));
const NON_THIRD_PRONOUNS = createWordSet("i you we they these those");
const NON_SUBJECT_PRONOUN = /^(?:me|him|her|us|them|.*sel(?:f|ves))$/;
const CLAUSE_OPENER_TAGS = Tag.STOP | Tag.COMMA | Tag.QUOTE | Tag.CC | Tag.SUBORDINATOR | Tag.WH | Tag.UH;
const MAX_SUBJECT_PHRASES = 4;

const isAuxiliaryForm = ({ form, tag }: Word): boolean =>
  tag === Tag.MD || BE_FORMS.has(form) || HAVE_FORMS.has(form) || DO_FORMS.has(form);

function markSubject(words: readonly Word[], first: number, last: number): void {
  for (let index = first; index <= last; index++) words[index]!.flags |= Flag.IN_SUBJECT;
  words[first]!.flags |= Flag.SUBJECT_START;
  words[last]!.flags |= Flag.SUBJECT_END;
}

/** Returns the finite tag that the word at `verbIndex` has after a subject with this `head`, or 0 if it has none. */
function getFiniteTag(words: readonly Word[], verbIndex: number, head: Word, isPlural: boolean): number {
  const { tag, form } = getWord(words, verbIndex);
  if (tag & (Tag.MD | Tag.VBD)) return tag;
  if (tag === Tag.VBZ) return isPlural && head.tag !== Tag.EX ? 0 : tag;
  if (tag === Tag.VBP) return isPlural ? tag : 0;
  if (!(tag & (Tag.VB | Tag.VBN)) || form === "be") return 0;
  const isPastForm = form.endsWith("ed") ? tag === Tag.VBN : IRREGULAR_PAST_FORMS.has(form);
  // The tense of "we put" is unknown.
  if (tag === Tag.VB) return isPlural && !isPastForm ? Tag.VBP : 0;
  // After a noun, "dressed in black" may be a reduced relative clause, but "dressed the child" is not.
  const next = getWord(words, verbIndex + 1);
  const hasComplement = next.tag & (Tag.DT | Tag.POSSESSIVE | Tag.PRP) || next.form === "that";
  return isPastForm && (head.tag === Tag.PRP || hasComplement) ? Tag.VBD : 0;
}

/** Marks the subject that starts at `first` and its verb, if there is one. Returns the last index that it marked. */
function markClause(words: readonly Word[], first: number): number {
  let last = words[first]!.tag === Tag.EX ? first : findPhraseEnd(words, first);
  if (last < 0 || NON_SUBJECT_PRONOUN.test(words[last]!.form)) return first;
  const head = words[last]!;
  let isPlural = !!(head.tag & (Tag.NNS | Tag.EX)) || NON_THIRD_PRONOUNS.has(head.form);
  // After a comma or a conjunction, a noun phrase may belong to the clause before, so nothing is attached to it.
  const mayExtend = first === 0 || words[first - 1]!.tag & (Tag.SUBORDINATOR | Tag.QUOTE);
  for (let count = 1; mayExtend && count < MAX_SUBJECT_PHRASES; count++) {
    const link = getWord(words, last + 1);
    const isCoordinated = link.form === "and";
    const end = isCoordinated || (link.tag === Tag.IN && head.tag !== Tag.PRP) ? findPhraseEnd(words, last + 2) : -1;
    if (end < 0 || (!isCoordinated && NOMINATIVE_PRONOUNS.has(words[end]!.form))) break;
    isPlural ||= isCoordinated && count === 1;
    last = end;
  }
  const verbIndex = findNonAdverbIndex(words, last + 1);
  const finiteTag = getFiniteTag(words, verbIndex, head, isPlural);
  if (!finiteTag) return first;
  markSubject(words, first, last);
  words[verbIndex]!.tag = finiteTag;
  words[verbIndex]!.flags |= Flag.FINITE;
  return verbIndex;
}

/** Marks the auxiliary that opens a direct question, and its subject. Returns the subject's last index, or -1. */
function markInversion(words: readonly Word[]): number {
  let index = 0;
  if (words[0]!.tag & (Tag.CC | Tag.UH) || words[0]!.form === "so") index = getWord(words, 1).tag === Tag.COMMA ? 2 : 1;
  const opener = getWord(words, index);
  if (opener.tag === Tag.WH) {
    index++;
    if (opener.form === "how" && getWord(words, index).tag & (Tag.JJ | Tag.RB)) index++;
    if (getWord(words, index).tag & (Tag.NN | Tag.NNS)) index++;
  }
  const auxiliary = getWord(words, index);
  const last = findPhraseEnd(words, index + 1);
  if (!isAuxiliaryForm(auxiliary) || last < 0 || NON_SUBJECT_PRONOUN.test(words[last]!.form)) return -1;
  // In "who has the key", the wh-word is the subject.
  if (opener.tag === Tag.WH && words[last]!.tag !== Tag.PRP && !(getWord(words, last + 1).tag & VERB_TAGS)) return -1;
  auxiliary.flags |= Flag.FINITE | Flag.INVERTED;
  markSubject(words, index + 1, last);
  return last;
}

/** Flags the word at `index` as an auxiliary if a verb in the form that it governs follows, and retags that verb. */
function markAuxiliary(words: readonly Word[], index: number): void {
  const auxiliary = words[index]!;
  const isInverted = auxiliary.flags & Flag.INVERTED;
  const verb = getWord(words, findNonAdverbIndex(words, (isInverted ? findPhraseEnd(words, index + 1) : index) + 1));
  if (auxiliary.form === "'s") {
    // "He's gone" is ambiguous, and keeps the form 's.
    if (verb.form === "been" || verb.form === "got") auxiliary.form = "has";
    else if (verb.tag !== Tag.VBN && !verb.form.endsWith("ed")) auxiliary.form = "is";
  }
  if (BE_FORMS.has(auxiliary.form)) {
    if (!(verb.tag & (Tag.VBG | Tag.VBN))) return;
  } else if (HAVE_FORMS.has(auxiliary.form)) {
    if (verb.tag !== Tag.VBN && !/^(?:had|got|come|become|run)$/.test(verb.form)) return;
    verb.tag = Tag.VBN;
  } else {
    const requiresVerb = auxiliary.tag === Tag.MD || auxiliary.form.endsWith("n't") || isInverted;
    const mayBeVerb = requiresVerb && verb.tag & (Tag.NN | Tag.IN | Tag.JJ) && verb.verbTag === Tag.VB;
    if (verb.tag !== Tag.VB && !mayBeVerb) return;
    verb.tag = Tag.VB;
  }
  auxiliary.flags |= Flag.AUXILIARY;
}

/** Flags the subjects, finite verbs and auxiliaries of one sentence. */
export function markClauses(words: readonly Word[], isQuestion: boolean): void {
  for (let index = isQuestion ? markInversion(words) + 1 : 0; index < words.length; index++) {
    const word = words[index]!;
    if (!(word.flags & Flag.NP_START) && word.tag !== Tag.EX) continue;
    const previous = getWord(words, index - 1);
    const isSubjectPosition =
      previous.tag & CLAUSE_OPENER_TAGS ||
      CLAUSE_TAKING_WORDS.has(previous.form) ||
      word.tag === Tag.EX ||
      (NOMINATIVE_PRONOUNS.has(word.form) && !isAuxiliaryForm(previous)) ||
      (word.tag === Tag.PRP && !(previous.tag & (Tag.IN | VERB_TAGS)));
    if (isSubjectPosition) index = markClause(words, index);
  }
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!;
    if (word.isClosedClass && word.tag & VERB_TAGS && (word.form === "'s" || isAuxiliaryForm(word)))
      markAuxiliary(words, index);
  }
}
