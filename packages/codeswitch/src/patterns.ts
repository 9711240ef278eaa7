import type { Pattern, Rule, WordTest } from "@lectkit/tmsp-rules";
import { isTemplate } from "@lectkit/tmsp-rules/internal";
import { CONDITION_PREDICATES } from "./syntax.ts";
import { isKnownWord } from "./tagger.ts";
import { findNeighborIndex, type Token } from "./tokens.ts";
import { inflectVerb } from "./verbs.ts";

/** The most words that `earlier` and `later` scan, which keeps time linear in unpunctuated text. */
const MAX_CLAUSE_SCAN_WORDS = 12;
const CLAUSE_OPENERS = new Set(["but", "because", "if", "although", "unless", "while"]);

export interface Matcher {
  rule: string;
  pattern: Pattern;
  /** The first word, or the ending that it must have. */
  head: string;
  isEnding: boolean;
  /** The number of words that it replaces. */
  length: number;
  /** Returns the replacement if the pattern matches at `tokens[index]`, whose word must already match `head`. */
  match(tokens: readonly Token[], index: number): string[] | undefined;
}

type TokenPredicate = (tokens: readonly Token[], index: number) => boolean;
type MatchPredicate = (tokens: readonly Token[], first: number, last: number) => boolean;

function compileTest(test: WordTest): TokenPredicate {
  const [words, except] = [new Set(test.words), new Set(test.except)];
  const acceptsAnyWord = !test.words && !test.endings;
  const hasEnding = (word: string, endings?: string[]): boolean =>
    endings?.some((ending) => word.endsWith(ending)) ?? false;
  const [previous, next] = [test.previous, test.next].map((nestedTest) => nestedTest && compileTest(nestedTest));
  return (tokens, index) => {
    const word = tokens[index]?.word;
    return (
      !!word &&
      !except.has(word) &&
      (words.has(word) ||
        ((acceptsAnyWord || hasEnding(word, test.endings)) && !hasEnding(word, test.exceptEndings))) &&
      (test.pos?.includes(tokens[index]!.pos) ?? true) &&
      (previous?.(tokens, findNeighborIndex(tokens, index, -1)) ?? true) &&
      (next?.(tokens, findNeighborIndex(tokens, index, 1)) ?? true)
    );
  };
}

function anyInClause(tokens: readonly Token[], index: number, step: 1 | -1, test: TokenPredicate): boolean {
  for (
    let i = findNeighborIndex(tokens, index, step), remaining = MAX_CLAUSE_SCAN_WORDS;
    remaining > 0;
    i = findNeighborIndex(tokens, i, step), remaining--
  ) {
    const word = tokens[i]?.word;
    if (!word) return false;
    if (test(tokens, i)) return true;
    if (CLAUSE_OPENERS.has(word)) return false;
  }
  return false;
}

/** For each test field of a pattern, applies a token predicate at the corresponding position. */
const PREDICATE_BUILDERS = {
  word: (test: TokenPredicate): MatchPredicate => test,
  previous:
    (test: TokenPredicate): MatchPredicate =>
    (tokens, first) =>
      test(tokens, findNeighborIndex(tokens, first, -1)),
  next:
    (test: TokenPredicate): MatchPredicate =>
    (tokens, _, last) =>
      test(tokens, findNeighborIndex(tokens, last, 1)),
  unlessPrevious:
    (test: TokenPredicate): MatchPredicate =>
    (tokens, first) =>
      !test(tokens, findNeighborIndex(tokens, first, -1)),
  unlessNext:
    (test: TokenPredicate): MatchPredicate =>
    (tokens, _, last) =>
      !test(tokens, findNeighborIndex(tokens, last, 1)),
  earlier:
    (test: TokenPredicate): MatchPredicate =>
    (tokens, first) =>
      anyInClause(tokens, first, -1, test),
  later:
    (test: TokenPredicate): MatchPredicate =>
    (tokens, _, last) =>
      anyInClause(tokens, last, 1, test),
  unlessEarlier:
    (test: TokenPredicate): MatchPredicate =>
    (tokens, first) =>
      !anyInClause(tokens, first, -1, test),
};
const TEST_FIELDS = Object.keys(PREDICATE_BUILDERS) as (keyof typeof PREDICATE_BUILDERS)[];

const usesTag = (test?: WordTest): boolean => !!test && (!!test.pos || usesTag(test.previous) || usesTag(test.next));

export const hasTemplate = ({ patterns }: Rule): boolean => patterns.some(({ from }) => isTemplate(from));

export function needsTagger(rule: Rule): boolean {
  return (
    hasTemplate(rule) ||
    rule.patterns.some(
      (pattern) =>
        pattern.when || pattern.unless || pattern.respellsWord || TEST_FIELDS.some((field) => usesTag(pattern[field])),
    )
  );
}

/** Returns the index of the last of `length` words that start at `index`. */
export function findLastIndex(tokens: readonly Token[], index: number, length: number): number {
  let last = index;
  for (let i = 1; i < length; i++) last = findNeighborIndex(tokens, last, 1);
  return last;
}

export function compilePattern(rule: Rule, pattern: Pattern): Matcher {
  const [first, ...rest] = pattern.from.split(" ") as [string, ...string[]];
  const isEnding = first.startsWith("*");
  const head = isEnding ? first.slice(1) : first;
  const replacement = pattern.to ? pattern.to.split(" ") : [];
  // A name may lose its 's, and nothing else.
  const preservesName = isEnding && /^(?:'|$)/.test(head);
  const predicates: MatchPredicate[] = [
    ...TEST_FIELDS.toSorted((a, b) => +usesTag(pattern[a]) - +usesTag(pattern[b])).flatMap((field) =>
      pattern[field] ? PREDICATE_BUILDERS[field](compileTest(pattern[field])) : [],
    ),
    ...(pattern.when ?? []).map((condition) => CONDITION_PREDICATES[condition]),
    ...(pattern.unless ?? []).map(
      (condition): MatchPredicate =>
        (...matchArguments) =>
          !CONDITION_PREDICATES[condition](...matchArguments),
    ),
  ];

  return {
    rule: rule.id,
    pattern,
    head,
    isEnding,
    length: 1 + rest.length + (pattern.inflectNext ? 1 : 0),
    match(tokens, index) {
      if (tokens[index]!.isName && !preservesName) return undefined;
      let last = index;
      for (const expected of rest) {
        last = findNeighborIndex(tokens, last, 1);
        if (tokens[last]?.word !== expected || tokens[last]!.isName) return undefined;
      }
      for (const predicate of predicates) if (!predicate(tokens, index, last)) return undefined;
      const nextWord = tokens[findNeighborIndex(tokens, last, 1)]?.word;
      if (pattern.inflectNext && !nextWord) return undefined;
      const words = pattern.inflectNext ? [...replacement, inflectVerb(nextWord!, pattern.inflectNext)] : replacement;
      if (!isEnding) return words;
      const stem = tokens[index]!.word.slice(0, -head.length || undefined);
      if (pattern.stemHasVowel && !/[aeiouy]/.test(stem.slice(stem.lastIndexOf("-") + 1))) return undefined;
      const expandedWords = words.map((part) => (part.startsWith("*") ? stem + part.slice(1) : part));
      const isRespelling = (): boolean => isKnownWord(tokens[index]!.word) && !isKnownWord(expandedWords[0]!);
      return !pattern.respellsWord || isRespelling() ? expandedWords : undefined;
    },
  };
}
