import { PARTICIPLES } from "@lectkit/tmsp-rules";
import { isInflectedVerb } from "./tagger.ts";
import { findNeighborIndex, Token } from "./tokens.ts";

// Clause traversal. Each scan is bounded by MAX_LOOKAROUND_TOKENS, which keeps time linear in unpunctuated text.

export const MAX_LOOKAROUND_TOKENS = 12;
export const createWordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** The sentinel for an index outside the token list. */
export const BOUNDARY_TOKEN: Token = new Token("", "", 0, 0);
export const WH_WORDS = createWordSet("what where when why how who whom whose which whatever wherever whoever however");
export const CONJUNCTIONS = createWordSet(
  "and but or so because cuz if unless while although though since until that whether then",
);
export const AUXILIARIES = createWordSet(
  "do does did can cannot could may might must shall should will would have has had am is are was were",
);
const VERB_PREFIX = /^(?:re|un|mis|out|over|under|with)(?=.{4})/;
const PARTICIPLE_SET = new Set([
  ...PARTICIPLES,
  ...createWordSet("proven sewn sown mown burnt learnt dreamt spelt spilt borne sped fled forbidden woven shrunk"),
]);

const isAdverb = ({ pos, word }: Token): boolean =>
  (pos === "ADV" && !WH_WORDS.has(word) && word !== "there" && word !== "here") || word === "not";
export const isParticiple = ({ word }: Token): boolean =>
  PARTICIPLE_SET.has(word) ||
  PARTICIPLE_SET.has(word.replace(VERB_PREFIX, "")) ||
  (word.endsWith("ed") && isInflectedVerb(word));
export const isAuxiliary = ({ word }: Token): boolean => AUXILIARIES.has(word) || /n't$|'(?:ll|d)$/.test(word);
export const opensClause = ({ word }: Token): boolean => CONJUNCTIONS.has(word) || WH_WORDS.has(word);

/** Returns the index of the nearest token that is not an adverb, skipping at most three. */
export function skipAdverbs(tokens: readonly Token[], index: number, step: 1 | -1): number {
  let i = findNeighborIndex(tokens, index, step);
  for (let remaining = 3; remaining > 0 && tokens[i] && isAdverb(tokens[i]!); remaining--)
    i = findNeighborIndex(tokens, i, step);
  return i;
}

/** Returns the words in the direction `step`, nearest first, up to punctuation or a token that `isBoundary` accepts. */
export function collectWords(
  tokens: readonly Token[],
  index: number,
  step: 1 | -1,
  isBoundary: (token: Token) => boolean = () => false,
): Token[] {
  const words: Token[] = [];
  for (
    let i = findNeighborIndex(tokens, index, step);
    words.length < MAX_LOOKAROUND_TOKENS && tokens[i]?.word && !isBoundary(tokens[i]!);
    i = findNeighborIndex(tokens, i, step)
  )
    words.push(tokens[i]!);
  return words;
}

export function isQuestion(tokens: readonly Token[], last: number): boolean {
  return (
    tokens.slice(last + 1, last + 4 * MAX_LOOKAROUND_TOKENS).find(({ word, text }) => !word && /^[.!?]$/.test(text))
      ?.text === "?"
  );
}
