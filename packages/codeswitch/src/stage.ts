import { draw } from "@lectkit/random";
import type { Rule } from "@lectkit/tmsp-rules";
import { matchCase } from "./casing.ts";
import { compilePattern, findLastIndex, type Matcher } from "./patterns.ts";
import { Token } from "./tokens.ts";

export interface StageOptions {
  /** Whether a pattern fires at its `rate`, or always. */
  natural: boolean;
  /** The fraction of words at which patterns are tried. */
  density: number;
  keepsCase: boolean;
}

export type CompiledStage = (source: string, tokens: Token[], seed: number) => Token[];

const matchesHead = (word: string, { head, isEnding }: Matcher): boolean =>
  isEnding ? word.length > head.length && word.endsWith(head) : word === head;

/** Returns a lookup from a word to the patterns that may start at it, in order of precedence. */
function buildMatcherIndex(rules: readonly Rule[]): (word: string) => Matcher[] | undefined {
  const matchers = rules
    .flatMap((rule) => rule.patterns.map((pattern) => compilePattern(rule, pattern)))
    .sort((a, b) => b.length - a.length || +a.isEnding - +b.isEnding);
  const ranks = new Map(matchers.map((matcher, rank) => [matcher, rank]));
  const endings = matchers.filter(({ isEnding }) => isEnding);
  const byWord = new Map<string, Matcher[]>();
  for (const matcher of matchers.filter(({ isEnding }) => !isEnding)) {
    if (!byWord.has(matcher.head))
      byWord.set(
        matcher.head,
        endings.filter((ending) => matchesHead(matcher.head, ending)),
      );
    byWord.get(matcher.head)!.push(matcher);
  }
  for (const wordMatchers of byWord.values()) wordMatchers.sort((a, b) => ranks.get(a)! - ranks.get(b)!);
  const wildcardMatchers = endings.filter(({ head }) => !head);
  const byLastLetter = new Map(
    endings.map(({ head }) => [
      head.at(-1),
      endings.filter((other) => !other.head || other.head.at(-1) === head.at(-1)),
    ]),
  );
  return (word) =>
    byWord.get(word) ?? byLastLetter.get(word.at(-1)) ?? (wildcardMatchers.length > 0 ? wildcardMatchers : undefined);
}

/**
 * Compiles one greedy left-to-right pass. Of the patterns that match at a word, the longest wins, then a whole word
 * over an ending, then the earlier rule. Conditions are evaluated on the stage's input tokens.
 */
export function compileStage(rules: readonly Rule[], { natural, density, keepsCase }: StageOptions): CompiledStage {
  const getCandidates = buildMatcherIndex(rules);

  function selectMatch(tokens: Token[], index: number, seed: number): [Matcher, string[]] | undefined {
    const { word, start } = tokens[index]!;
    const candidates = word ? getCandidates(word) : undefined;
    if (!candidates || (density < 1 && draw(seed, 2 * start) >= density)) return undefined;
    // All matching patterns share one random draw, so each spelling of a word is selected at its own rate.
    let remainingProbability = natural ? draw(seed, 2 * start + 1) : 0;
    let lastSkipped: Matcher | undefined;
    for (const matcher of candidates) {
      const isRepeat = lastSkipped?.rule === matcher.rule && lastSkipped.pattern.to === matcher.pattern.to;
      const words = !isRepeat && matchesHead(word, matcher) && matcher.match(tokens, index);
      if (!words) continue;
      remainingProbability -= natural ? (matcher.pattern.rate ?? 1) : 1;
      if (remainingProbability < 0) return [matcher, words];
      lastSkipped = matcher;
    }
    return undefined;
  }

  return (source, tokens, seed) => {
    const result: Token[] = [];
    for (let index = 0; index < tokens.length; index++) {
      const token = tokens[index]!;
      const selection = selectMatch(tokens, index, seed);
      if (!selection) {
        result.push(token);
        continue;
      }
      const [matcher, words] = selection;
      const last = findLastIndex(tokens, index, matcher.length);
      const replaced = tokens.slice(index, last + 1);
      const ruleIds = [matcher.rule];
      for (let i = last; i >= index; i--) if (tokens[i]!.rules) ruleIds.unshift(...tokens[i]!.rules!);
      const texts = keepsCase ? matchCase(words, source, tokens, index) : words;
      for (let i = 0; i < Math.max(1, words.length); i++) {
        const newToken = new Token(words[i] ?? "", texts[i] ?? "", token.start, tokens[last]!.end);
        const sourceToken = replaced.find(({ word }) => word === newToken.word) ?? token;
        newToken.tag = () => sourceToken.pos;
        newToken.isName = token.isName && i === 0;
        newToken.rules = ruleIds;
        newToken.isDeleted = words.length === 0;
        result.push(newToken);
      }
      index = last;
    }
    return result;
  };
}
