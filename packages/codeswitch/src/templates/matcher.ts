import type { Alternation, Template, TemplateElement } from "@lectkit/tmsp-rules/internal";
import { getVerbForm } from "../morphology.ts";
import { Flag, getWord, Tag, type Word } from "../parser/word.ts";

/** A compiled `Alternation`. */
interface Condition {
  isNegated: boolean;
  forms: Set<string> | undefined;
  tagMask: number;
  flagMask: number;
}

/** A compiled `TemplateElement`. All have the same fields, so that the matching loop is monomorphic. */
interface Element {
  kind: TemplateElement["kind"];
  conditions: Condition[];
  minCount: number;
  maxCount: number;
}

export interface TemplateMatch {
  /** The word index at which each replaced element starts, and then the index after the last. */
  boundaries: number[];
  /** The indices of the context words that the match depends on. Words that `*` and `+` skip are not among them. */
  contextIndices: number[];
}

export interface TemplateMatcher {
  /** The forms that the first replaced word may have. If undefined, any form with a tag in `tagMask`. */
  forms: ReadonlySet<string> | undefined;
  tagMask: number;
  /** The flags that the first replaced word must have. */
  requiredFlags: number;
  match(words: readonly Word[], index: number): TemplateMatch | undefined;
}

const VERB_INFLECTIONS = ["base", "third", "past", "participle", "ing"] as const;
const ANY_TAG = -1;

function compileCondition({ isNegated, alternatives }: Alternation): Condition {
  const condition: Condition = { isNegated, forms: undefined, tagMask: 0, flagMask: 0 };
  for (const name of alternatives) {
    if (Object.hasOwn(Tag, name)) condition.tagMask |= Tag[name as keyof typeof Tag];
    else if (Object.hasOwn(Flag, name)) condition.flagMask |= Flag[name as keyof typeof Flag];
    else {
      condition.forms ??= new Set();
      if (!name.startsWith("@")) condition.forms.add(name);
      else
        for (const inflection of VERB_INFLECTIONS)
          condition.forms.add(getVerbForm(name.slice(1), inflection) ?? name.slice(1));
    }
  }
  return condition;
}

/** Conditions on masks are cheaper than those on forms, so they are tested first. */
const compileElement = (element: TemplateElement): Element => ({
  kind: element.kind,
  conditions:
    "conditions" in element ? element.conditions.map(compileCondition).sort((a, b) => +!!a.forms - +!!b.forms) : [],
  minCount: element.kind === "word" ? element.minCount : 1,
  maxCount: element.kind === "word" ? element.maxCount : 1,
});

function satisfiesConditions(word: Word, conditions: readonly Condition[]): boolean {
  for (let i = 0; i < conditions.length; i++) {
    const { isNegated, forms, tagMask, flagMask } = conditions[i]!;
    const holds = (word.tag & tagMask) !== 0 || (word.flags & flagMask) !== 0 || forms?.has(word.form) === true;
    if (holds === isNegated) return false;
  }
  return true;
}

/** Returns the number of words in the phrase that has one edge at `index` and extends in the direction `step`, or 0. */
function getPhraseLength(
  words: readonly Word[],
  index: number,
  step: 1 | -1,
  startFlag: number,
  endFlag: number,
): number {
  if (!(getWord(words, index).flags & (step === 1 ? startFlag : endFlag))) return 0;
  let length = 1;
  while (!(words[index + step * (length - 1)]!.flags & (step === 1 ? endFlag : startFlag))) length++;
  return length;
}

/** Returns the most words that `element` can match from `index` in the direction `step`, or -1 if it fails. */
function getMaxLength(element: Element, words: readonly Word[], index: number, step: 1 | -1): number {
  const word = getWord(words, index);
  switch (element.kind) {
    case "word": {
      let length = 0;
      // Outside the text, every word is a STOP.
      while (
        length < element.maxCount &&
        satisfiesConditions(getWord(words, index + step * length), element.conditions)
      )
        length++;
      return length >= element.minCount ? length : -1;
    }
    case "exclusion":
      return satisfiesConditions(word, element.conditions) ? -1 : 0;
    case "NP":
      return getPhraseLength(words, index, step, Flag.NP_START, Flag.NP_END) || -1;
    case "SUBJECT":
      return getPhraseLength(words, index, step, Flag.SUBJECT_START, Flag.SUBJECT_END) || -1;
    case "START":
      return getWord(words, step === 1 ? index : index + 1).flags & Flag.FIRST ? 0 : -1;
    case "END":
      return word.tag === Tag.STOP ? 0 : -1;
    case "BREAK":
      return word.tag & (Tag.STOP | Tag.COMMA) ? 0 : -1;
  }
}

/** Matches `elements` from `position` on, greedily and with backtracking, and stores their lengths in `lengths`. */
function matchElements(
  elements: readonly Element[],
  position: number,
  words: readonly Word[],
  index: number,
  step: 1 | -1,
  lengths: Int32Array,
): boolean {
  if (position === elements.length) return true;
  const element = elements[position]!;
  const maxLength = getMaxLength(element, words, index, step);
  const minLength = element.kind === "word" ? element.minCount : Math.max(0, maxLength);
  for (let length = maxLength; length >= minLength; length--) {
    lengths[position] = length;
    if (matchElements(elements, position + 1, words, index + step * length, step, lengths)) return true;
  }
  return false;
}

function getRequiredFlags({ kind, conditions }: Element): number {
  if (kind !== "word") return kind === "NP" ? Flag.NP_START : Flag.SUBJECT_START;
  const isSingleFlag = ({ isNegated, forms, tagMask, flagMask }: Condition): boolean =>
    !isNegated && !forms && !tagMask && (flagMask & (flagMask - 1)) === 0;
  return conditions.filter(isSingleFlag).reduce((flags, { flagMask }) => flags | flagMask, 0);
}

export function compileTemplate({ before, replaced, after }: Template): TemplateMatcher {
  const backward = before.map(compileElement).reverse();
  const forward = [...replaced, ...after].map(compileElement);
  const [backwardLengths, forwardLengths] = [new Int32Array(backward.length), new Int32Array(forward.length)];
  const required = forward[0]!.conditions.filter(({ isNegated, flagMask }) => !isNegated && !flagMask);
  return {
    forms: required.find(({ tagMask }) => !tagMask)?.forms,
    tagMask: required.find(({ forms }) => !forms)?.tagMask ?? ANY_TAG,
    requiredFlags: getRequiredFlags(forward[0]!),
    match(words, index) {
      if (
        !matchElements(backward, 0, words, index - 1, -1, backwardLengths) ||
        !matchElements(forward, 0, words, index, 1, forwardLengths)
      )
        return undefined;
      const match: TemplateMatch = { boundaries: [index], contextIndices: [] };
      let cursor = index - 1;
      for (const [position, { maxCount }] of backward.entries()) {
        if (maxCount === 1 && backwardLengths[position]! > 0) match.contextIndices.push(cursor);
        cursor -= backwardLengths[position]!;
      }
      cursor = index;
      for (const [position, { maxCount }] of forward.entries()) {
        const length = forwardLengths[position]!;
        if (position < replaced.length) match.boundaries.push(cursor + length);
        else if (maxCount === 1 && length > 0) match.contextIndices.push(cursor);
        cursor += length;
      }
      return match;
    },
  };
}
