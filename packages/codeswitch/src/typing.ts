import { draw, seedOf } from "@lectkit/random";
import type { Rule } from "@lectkit/tmsp-rules";
import { createWordSet } from "./clause.ts";
import { compilePattern, type Matcher } from "./patterns.ts";
import type { CompiledStage, StageOptions } from "./stage.ts";
import { Token } from "./tokens.ts";

const ABBREVIATIONS = createWordSet("mr mrs ms dr prof st jr sr vs etc inc corp ltd co no mt ft gen gov sen rep rev");

/**
 * Whether `tokens[index]` is a single punctuation mark that ends a word. That excludes marks in numbers, abbreviations,
 * character references, emoticons and ellipses, and those after a link, a handle or code.
 */
function isFreeMark(source: string, tokens: readonly Token[], index: number): boolean {
  const [previous, { text, start, end }, next] = [tokens[index - 1], tokens[index]!, tokens[index + 1]];
  if (!previous?.word || /\S/.test(source[end] ?? "") || /[&#]/.test(source[previous.start - 1] ?? "")) return false;
  if (next?.text === text || (/\d/.test(source[start - 1]!) && /^\d/.test(next?.text ?? ""))) return false;
  const previousSource = source.slice(previous.start, previous.end).toLowerCase();
  return text !== "." || !(previousSource.length === 1 || ABBREVIATIONS.has(previousSource));
}

/** Whether only the first letter is a capital, and the word is not a name. */
const isLowerable = ({ word, text, isName }: Token): boolean =>
  !isName && word !== "" && word[0] !== text[0] && !/.\p{Lu}/u.test(text);

/**
 * Compiles the typing stage, whose patterns replace a punctuation mark or lower-case a word. A writer's habit holds
 * throughout a post, so each rule has one random draw per text, not one per match site.
 */
export function compileTypingStage(rules: readonly Rule[], { natural, density }: StageOptions): CompiledStage {
  const matchers = rules.flatMap((rule) => rule.patterns.map((pattern) => compilePattern(rule, pattern)));
  const matchersByMark = Map.groupBy(matchers, ({ pattern }) => (pattern.lowerCase ? "" : pattern.from));

  function selectMatcher(candidates: Matcher[], tokens: Token[], index: number, seed: number): Matcher | undefined {
    let cumulativeRate = 0;
    return candidates.find(({ rule, pattern, match }) => {
      if (!match(tokens, index)) return false;
      cumulativeRate += pattern.rate ?? 1;
      return !natural || draw(seedOf(rule, seed), 0) < cumulativeRate;
    });
  }

  return (source, tokens, seed) =>
    tokens.map((token, index) => {
      const { word, text, start, end } = token;
      const candidates = token.isDeleted ? undefined : matchersByMark.get(word ? "" : text);
      if (!candidates || !(word ? isLowerable(token) : isFreeMark(source, tokens, index))) return token;
      const matcher = draw(seed, start) < density && selectMatcher(candidates, tokens, index, seed);
      if (!matcher) return token;
      const newToken = new Token(word, word ? text.toLowerCase() : matcher.pattern.to, start, end);
      newToken.rules = [...(token.rules ?? []), matcher.rule];
      newToken.isDeleted = newToken.text === "";
      return newToken;
    });
}
