import { BOUNDARY_TOKEN, collectWords, createWordSet, isAuxiliary, skipAdverbs } from "./clause.ts";
import type { Token } from "./tokens.ts";

// "Want to" cannot contract across the gap of an extracted subject: the guy I want _ to win.

const ARGUMENT_WH_WORDS = createWordSet("who whom whose which what whoever whomever whichever whatever");
/** A relative clause on these is adverbial, and has no gap of an argument. */
const ADJUNCT_NOUNS = createWordSet(
  "time times day days night year week weekend morning moment minute way reason place today tonight tomorrow",
);
/** After a causative, as in "what makes you want to go", nothing is extracted from the clause of "want". */
const CLAUSE_BOUNDARIES = createWordSet(
  "and but or so because if unless although though since when where why while make makes made",
);
/** If one of these lacks its object, the gap is that object. */
const TRANSITIVE_VERBS = createWordSet(`
  do be have get make take give say tell ask know see hear meet buy use find keep bring send discuss mention add
  share show achieve avoid thank visit marry hire invite wear eat drink read watch try`);
const SUBJECT_WORDS = createWordSet("i you he she it we they y'all everyone everybody nobody someone somebody");
const DETERMINERS = createWordSet("the a an my your his her our their most many some");

/** Whether a relative clause or a question has extracted a noun phrase from the clause of the verb at `index`. */
function hasFiller(tokens: readonly Token[], index: number): boolean {
  const words = collectWords(tokens, index, -1, ({ word }) => CLAUSE_BOUNDARIES.has(word));
  const isHeadNoun = (token = BOUNDARY_TOKEN): boolean =>
    !ADJUNCT_NOUNS.has(token.word) &&
    !TRANSITIVE_VERBS.has(token.word) &&
    (/^(?:NOUN|PROPN)$/.test(token.pos) || /^(?:ones?|those|(?:some|any|every)(?:one|body|thing))$/.test(token.word));
  let hasSubject = false;
  return words.some((token, i) => {
    if (hasSubject && ARGUMENT_WH_WORDS.has(token.word)) return true;
    if (hasSubject && token.word === "that") return isHeadNoun(words[i + 1]);
    const startsSubject = SUBJECT_WORDS.has(token.word) || token.isName || (hasSubject && DETERMINERS.has(token.word));
    hasSubject ||= startsSubject || /^(?:NOUN|PROPN)$/.test(token.pos) || token.word.includes("'");
    // A contact clause, as in "the guy I want". A phrase after a fronted preposition is not its head.
    return (
      startsSubject &&
      isHeadNoun(words[i + 1]) &&
      !(token.isName && words[i + 1]!.isName) &&
      words.at(-1)!.pos !== "ADP"
    );
  });
}

/** Whether the infinitive after "want to", which ends at `last`, may have an extracted subject of its own. */
export function mayHaveSubjectGap(tokens: readonly Token[], first: number, last: number): boolean {
  if (!hasFiller(tokens, first)) return false;
  const verbIndex = skipAdverbs(tokens, last, 1);
  const [next = BOUNDARY_TOKEN, afterNext] = collectWords(tokens, verbIndex, 1, isAuxiliary);
  const hasStrandedPreposition = /^(?:to|about|with|for|at|from)$/.test(next.word) && !afterNext;
  const verb = tokens[verbIndex]!.word;
  const hasComplement = /^(?:DET|NOUN|PROPN|PRON|NUM|ADJ)$/.test(next.pos) || (verb === "be" && next.word !== "");
  return !hasStrandedPreposition && (!TRANSITIVE_VERBS.has(verb) || hasComplement);
}
