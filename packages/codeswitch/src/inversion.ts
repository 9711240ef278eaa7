import { BOUNDARY_TOKEN, collectWords, createWordSet, isQuestion, opensClause, skipAdverbs } from "./clause.ts";
import { isBaseVerb } from "./tagger.ts";
import type { Token } from "./tokens.ts";

// Negative inversion (Green 2002): a statement that opens with a negated auxiliary and then a negative subject.

const NEGATIVE_PRONOUNS = createWordSet("nobody nothing none");
const LOCATIVES = createWordSet("here there home around");
const MAX_SUBJECT_WORDS = 6;

/** If an inverted auxiliary is at `index`, returns the index of the last word before its predicate. */
export function findInvertedSubjectEnd(tokens: readonly Token[], index: number): number | undefined {
  const auxiliary = tokens[index]!.word;
  const [opener, ...rest] = collectWords(
    tokens,
    index,
    1,
    (token) => opensClause(token) || /^(?:i|he|she|we|they|to)$/.test(token.word),
  );
  const previous = tokens[index - 1] ?? BOUNDARY_TOKEN;
  const isPronoun = NEGATIVE_PRONOUNS.has(opener?.word ?? "");
  if (!(isPronoun || opener?.word === "no") || isQuestion(tokens, index)) return undefined;
  // Otherwise the subject comes first, as in "it ain't nothing".
  if (previous.word && !opensClause(previous) && !/^(?:VERB|INTJ|ADV)$/.test(previous.pos)) return undefined;
  if (/^(?:there|here|who|which|really|just|still)$/.test(previous.word)) return undefined;
  const isCopula = /^(?:ai|was|were|is)n't$/.test(auxiliary);
  const predicateOffset = rest.slice(0, MAX_SUBJECT_WORDS).findIndex((token, i) => {
    const before = rest[i - 1] ?? opener!;
    // A determiner or a preposition needs a noun after it.
    if (/^(?:no|of|the|my|your|his|our|their|this|these|those|in|on|at|from)$/.test(before.word)) return false;
    if (token.word === "else" || token.word === "of") return false;
    if (!isCopula)
      return token.pos === "AUX" || token.pos === "VERB" || token.word === "like" || isBaseVerb(token.word);
    const followsPronoun = NEGATIVE_PRONOUNS.has(before.word) || /^(?:one|else)$/.test(before.word);
    return /^(?:VERB|AUX)$/.test(token.pos) || (followsPronoun && (token.pos === "ADJ" || LOCATIVES.has(token.word)));
  });
  if (predicateOffset < 0) return undefined;
  const predicateIndex = index + 2 + predicateOffset;
  // "Do" leaves no auxiliary, so its adverbs stay before the verb that takes the tense.
  return /^d/.test(auxiliary)
    ? predicateIndex - 1
    : Math.max(index + (rest[0]!.word === "else" ? 2 : 1), skipAdverbs(tokens, predicateIndex, -1));
}

/** Whether `tokens[index]` is the last word before the predicate of a negative inversion. */
export function endsInvertedSubject(tokens: readonly Token[], index: number): boolean {
  for (let i = index - 1; i >= 0 && i >= index - MAX_SUBJECT_WORDS - 1; i--)
    if (tokens[i]!.word.endsWith("n't")) return findInvertedSubjectEnd(tokens, i) === index;
  return false;
}
