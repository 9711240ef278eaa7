import { draw, seedOf } from "@lectkit/random";
import type { Pattern, Rule } from "@lectkit/tmsp-rules";
import { isTemplate, parseTemplate } from "@lectkit/tmsp-rules/internal";
import { matchCase } from "../casing.ts";
import { parseTokens } from "../parser/parse.ts";
import { Flag, getWord, Tag, type Word } from "../parser/word.ts";
import { compilePattern } from "../patterns.ts";
import { isInAllCapsRun } from "../protect.ts";
import type { CompiledStage, StageOptions } from "../stage.ts";
import { Token } from "../tokens.ts";
import { compileTemplate } from "./matcher.ts";
import { capitalizeText, expandReplacement, type Replacement, requiresCapital } from "./replacement.ts";

interface ParsedText {
  source: string;
  tokens: readonly Token[];
  words: readonly Word[];
}

interface Match extends Replacement {
  /** The indices of the words that must stay unchanged for the match's conditions to hold. */
  contextIndices: number[];
}

/** A template or a word pattern, behind one interface. */
interface SiteMatcher {
  /** The forms at which it may match. If undefined, any form with a tag in `tagMask`. */
  forms: Iterable<string> | undefined;
  tagMask: number;
  /** The flags that the first word must have. */
  requiredFlags: number;
  match(text: ParsedText, index: number): Match | undefined;
}

interface RankedMatcher extends SiteMatcher {
  ruleId: string;
  rank: number;
  rate: number;
  /** Patterns of one rule with the same replacement share a random draw, and others are independent. */
  salt: number;
}

type RankedMatch = Match & { matcher: RankedMatcher };

/** The tags of a contraction, or of its host. */
const CONTRACTION_TAGS = Tag.PRP | Tag.PRONOUN | Tag.POSSESSIVE | Tag.WH | Tag.EX | Tag.OTHER;
const CONTEXT_LOCK = 1;
const EDIT_LOCK = 2;

function createTemplateMatcher({ from, to }: Pattern): SiteMatcher {
  const { forms, tagMask, requiredFlags, match } = compileTemplate(parseTemplate(from, to));
  const replacementText = to.replace(/\bi\b/g, "I");
  return {
    forms,
    tagMask,
    requiredFlags,
    match({ source, tokens, words }, index) {
      const result = match(words, index);
      const replacement = result && expandReplacement(replacementText, source, words, result.boundaries);
      if (!replacement) return undefined;
      const { first, last, text } = replacement;
      const isAllCaps =
        isInAllCapsRun(tokens, words[first]!.tokenIndex) &&
        !/\p{Ll}/u.test(source.slice(words[first]!.start, getWord(words, last + 1).end || words[last]!.end));
      return { first, last, text: isAllCaps ? text.toUpperCase() : text, contextIndices: result.contextIndices };
    },
  };
}

/** Returns the tags that a word with this `ending` can have. */
function getEndingTags(ending: string): number {
  if (ending.startsWith("'")) return CONTRACTION_TAGS;
  return /^[a-z]*s$/.test(ending) ? Tag.VBZ | Tag.NNS : -1;
}

function createWordPatternMatcher(rule: Rule, pattern: Pattern): SiteMatcher {
  const { head, isEnding, length, match } = compilePattern(rule, pattern);
  return {
    // A contraction is indexed by its host.
    forms: isEnding ? undefined : new Set([head, head.split("'")[0]!]),
    tagMask: getEndingTags(head),
    requiredFlags: 0,
    match({ source, tokens, words }, first) {
      const { tokenIndex, isClitic } = words[first]!;
      const form = tokens[tokenIndex]!.word;
      if (isClitic || !(isEnding ? form.length > head.length && form.endsWith(head) : form === head)) return undefined;
      const replacement = match(tokens, tokenIndex);
      if (!replacement) return undefined;
      let last = first;
      while (last + 1 < words.length && words[last + 1]!.tokenIndex < tokenIndex + length) last++;
      while (words[last]!.tokenIndex < 0) last--;
      const contextIndices = [...(pattern.previous ? [first - 1] : []), ...(pattern.next ? [last + 1] : [])];
      return { first, last, text: matchCase(replacement, source, tokens, tokenIndex).join(" "), contextIndices };
    },
  };
}

/** Returns the matches that take effect, by the index of their first word. */
function resolveConflicts(matches: RankedMatch[], wordCount: number): RankedMatch[] {
  if (matches.length === 1) return matches;
  const locks = new Uint8Array(wordCount);
  return matches
    .sort((a, b) => a.matcher.rank - b.matcher.rank || a.first - b.first)
    .filter(({ first, last, contextIndices }) => {
      for (let index = first; index <= last; index++) if (locks[index]) return false;
      if (contextIndices.some((index) => locks[index] === EDIT_LOCK)) return false;
      for (const index of contextIndices) locks[index] = CONTEXT_LOCK;
      locks.fill(EDIT_LOCK, first, last + 1);
      return true;
    })
    .sort((a, b) => a.first - b.first);
}

/** Returns a token for each space-separated part of `text`, all with the span [`start`, `end`). */
function createEditedTokens(
  text: string,
  start: number,
  end: number,
  ruleId: string,
  original: ParsedText["tokens"],
): Token[] {
  return text.split(" ").map((part) => {
    const copied = original.find((token) => token.text === part);
    // A word with punctuation attached is protected from later stages.
    const token = new Token(copied?.word ?? (/^[a-z'-]+$/i.test(part) ? part.toLowerCase() : ""), part, start, end);
    token.tag = () => (copied ?? original[0]!).pos;
    token.isName = copied?.isName ?? false;
    token.rules = [ruleId];
    token.isDeleted = part === "";
    return token;
  });
}

function applyMatches({ tokens, words }: ParsedText, matches: readonly RankedMatch[]): Token[] {
  const result: Token[] = [];
  let tokenIndex = 0;
  for (const [position, { first, last, text, matcher }] of matches.entries()) {
    const firstWord = words[first]!;
    let endIndex = words[last]!.tokenIndex + 1;
    let replacement = text;
    // If the first word of a sentence is deleted, the next takes its capital.
    if (text === "" && requiresCapital(firstWord) && getWord(words, last + 1).flags & Flag.WORD) {
      const nextMatch = matches[position + 1];
      if (nextMatch?.first === last + 1) nextMatch.text = capitalizeText(nextMatch.text);
      else if (!tokens[endIndex]!.isName) replacement = capitalizeText(tokens[endIndex++]!.text);
    }
    while (tokenIndex < firstWord.tokenIndex) result.push(tokens[tokenIndex++]!);
    const original = tokens.slice(tokenIndex, endIndex);
    result.push(...createEditedTokens(replacement, firstWord.start, original.at(-1)!.end, matcher.ruleId, original));
    tokenIndex = endIndex;
  }
  while (tokenIndex < tokens.length) result.push(tokens[tokenIndex++]!);
  return result;
}

/**
 * Compiles a stage that has templates. Every pattern is matched against the same parse of the source. In order of
 * precedence, a match takes effect unless it edits a word that an earlier one edits or depends on, or depends on a word
 * that an earlier one edits. So the conditions of each edit still hold in the output.
 */
export function compileTemplateStage(rules: readonly Rule[], { natural, density }: StageOptions): CompiledStage {
  const matchers = rules
    .flatMap((rule) => rule.patterns.map((pattern) => ({ rule, pattern })))
    .map(({ rule, pattern }, rank): RankedMatcher => {
      const { forms, tagMask, requiredFlags, match } = isTemplate(pattern.from)
        ? createTemplateMatcher(pattern)
        : createWordPatternMatcher(rule, pattern);
      const rate = natural ? (pattern.rate ?? 1) : 1;
      return {
        forms,
        tagMask,
        requiredFlags,
        match,
        ruleId: rule.id,
        rank,
        rate,
        salt: seedOf(`${rule.id} ${pattern.to}`, 0),
      };
    });
  const matchersByForm = new Map<string, RankedMatcher[]>();
  for (const matcher of matchers)
    for (const form of matcher.forms ?? []) matchersByForm.set(form, [...(matchersByForm.get(form) ?? []), matcher]);
  const matchersByTagIndex = Object.values(Tag).map((tag) =>
    matchers.filter(({ forms, tagMask }) => !forms && tagMask & tag),
  );

  return (source, tokens, seed) => {
    const words = parseTokens(source, tokens);
    const text: ParsedText = { source, tokens, words };
    const matches: RankedMatch[] = [];
    const collectMatches = (candidates: readonly RankedMatcher[] | undefined, index: number): void => {
      if (!candidates) return;
      const { flags, start } = words[index]!;
      for (const matcher of candidates) {
        if ((flags & matcher.requiredFlags) !== matcher.requiredFlags) continue;
        if (matcher.rate < 1 && draw(seed ^ matcher.salt, 2 * start + 1) >= matcher.rate) continue;
        const match = matcher.match(text, index);
        if (match)
          matches.push({
            first: match.first,
            last: match.last,
            text: match.text,
            contextIndices: match.contextIndices,
            matcher,
          });
      }
    };
    for (let index = 0; index < words.length; index++) {
      const { form, tag, start } = words[index]!;
      if (!form || (density < 1 && draw(seed, 2 * start) >= density)) continue;
      collectMatches(matchersByForm.get(form), index);
      collectMatches(matchersByTagIndex[31 - Math.clz32(tag)], index);
    }
    return matches.length > 0 ? applyMatches(text, resolveConflicts(matches, words.length)) : tokens;
  };
}
