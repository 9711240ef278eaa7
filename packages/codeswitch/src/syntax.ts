import { BARE_PLACES, type Condition, IRREGULAR_VERBS } from "@lectkit/tmsp-rules";
import {
  AUXILIARIES,
  BOUNDARY_TOKEN,
  CONJUNCTIONS,
  collectWords,
  createWordSet,
  isAuxiliary,
  isParticiple,
  isQuestion,
  MAX_LOOKAROUND_TOKENS,
  opensClause,
  skipAdverbs,
  WH_WORDS,
} from "./clause.ts";
import { isContractible } from "./copula.ts";
import { mayHaveSubjectGap } from "./gaps.ts";
import { endsInvertedSubject, findInvertedSubjectEnd } from "./inversion.ts";
import { getSubjectAgreement } from "./subject.ts";
import { isBaseVerb, isInflectedVerb, isKnownWord } from "./tagger.ts";
import { findNeighborIndex, type Token } from "./tokens.ts";

// The predicates for `when` and `unless`, computed from part-of-speech tags and a bounded window of words.

const SUBJECTS = createWordSet(
  "i you he she it we they y'all this that these those who which there everybody everyone nobody somebody someone",
);
/** These take an object and a bare verb, as in "let him have it". */
const CAUSATIVES = createWordSet("let let's lets make makes made help helps helped see saw hear heard watch watched");
/** A clause may follow these without "that". */
const REPORTING_VERBS = createWordSet("think know said say says hope guess believe");
const DETERMINERS = createWordSet("the my your his her our their its all every everything");
const NEGATIONS = createWordSet("not never cannot nobody");
const BASE_FORMS = new Set(IRREGULAR_VERBS.map(({ base }) => base));
/** After "to", these may be places as well as verbs. */
const PLACE_NOUNS = new Set([
  ...BARE_PLACES,
  ...createWordSet("work practice camp market sleep press trial rehab college sea"),
]);
/** Objects of *have* that are not possessed. */
const EVENT_NOUNS = createWordSet(`
  breakfast lunch dinner supper brunch coffee tea drink drinks meal picnic snack fun sex party conversation conversations
  discussion chat talk argument fight meeting look seat nap rest bath shower baby surgery race`);
/** Words whose -ing is not a verb suffix. */
const NON_VERB_ING_WORDS = createWordSet(
  "morning evening ceiling during pudding wedding clothing darling sterling herring awning inning earring icing lightning",
);
/** Words in -in that are not a clipped -ing form, although adding g yields a verb. */
const NON_VERB_IN_WORDS = createWordSet(
  "basin robin raisin ruin begin cabin coffin resin rosin satin latin login martin kevin marlin pepsin tannin gamin sarin lupin stearin rennin griffin puffin muffin coin chin",
);

/** Names that are also spelt like a verb's -ing or -in form. In lower case only their context shows a verb. */
const NAME_HOMOGRAPHS = createWordSet(`
  manning browning goring downing fielding canning flushing bunting fanning hawking corning harding golding viking
  cushing banting dunning nutting whiting dustin larkin harkin rankin marin`);
const PLACE_HOMOGRAPHS = createWordSet("reading barking tooting wheeling");
const INDEFINITES = createWordSet("any anything anyone anybody anywhere anymore ever no nothing nobody nowhere");
const MAX_CONJUNCTS = 4;

const isNominal = ({ pos }: Token): boolean => pos === "NOUN" || pos === "PROPN" || pos === "PRON" || pos === "NUM";

function isFiniteVerb(tokens: readonly Token[], first: number): boolean {
  const index = skipAdverbs(tokens, first, -1);
  const subject = tokens[index] ?? BOUNDARY_TOKEN;
  if (tokens[findNeighborIndex(tokens, first, -1)]?.word === "not" || subject.word.includes("'")) return false;
  if (!subject.word || !(isNominal(subject) || SUBJECTS.has(subject.word))) return false;
  if (subject.word === "that" || WH_WORDS.has(subject.word)) return true;
  // In "does the man have", the verb before the subject governs this one.
  const before = collectWords(tokens, index, -1, opensClause).find(
    ({ pos, word }) => pos === "VERB" || pos === "AUX" || AUXILIARIES.has(word) || word.includes("'"),
  );
  return !before || !(isAuxiliary(before) || CAUSATIVES.has(before.word));
}

function isBeforeObject(tokens: readonly Token[], last: number): boolean {
  const phrase = collectWords(
    tokens,
    last,
    1,
    ({ pos, word }) =>
      pos === "ADP" || pos === "CCONJ" || pos === "SCONJ" || word === "to" || word === "that" || WH_WORDS.has(word),
  );
  const [first] = phrase;
  if (!first || !/^(?:DET|NOUN|PROPN|NUM|ADJ|PRON)$/.test(first.pos) || isParticiple(first)) return false;
  // The tagger does not know every participle, but no adjective comes before a determiner or a pronoun.
  const mayBeParticiple = /[^e]ed$/.test(first.word) && !/^(?:red|bed|shed|hundred)$/.test(first.word);
  if (mayBeParticiple && (first.pos !== "ADJ" || phrase[1]?.pos !== "NOUN" || isBaseVerb(first.word.slice(0, -1))))
    return false;
  if (
    /^(?:i|you|he|she|we|they|me|him|us|them|it|both|each|yet)$/.test(first.word) ||
    (isParticiple(phrase[1] ?? BOUNDARY_TOKEN) && /^(?:all|long)$/.test(first.word))
  )
    return false;
  const head = phrase.findIndex(({ pos }, i) => pos === "NOUN" && phrase[i + 1]?.pos !== "NOUN");
  if (EVENT_NOUNS.has(phrase[head]?.word ?? "") || (phrase[head]?.word === "time" && phrase[0]!.word === "a"))
    return false;
  // As in "have the car washed".
  const wordAfterHead = phrase[head + 1];
  return !(
    head >= 0 &&
    wordAfterHead?.pos === "VERB" &&
    !wordAfterHead.word.endsWith("ing") &&
    !wordAfterHead.word.endsWith("s")
  );
}

/** The tagger guesses that an unknown word after "to" is a verb. Without an object, it may be a lower-case name. */
function isUnknownName(tokens: readonly Token[], index: number): boolean {
  const { word } = tokens[index]!;
  const next = tokens[findNeighborIndex(tokens, index, 1)] ?? BOUNDARY_TOKEN;
  return /[aeiouy].*ing$/.test(word) || (!isKnownWord(word) && !/^(?:DET|PRON)$/.test(next.pos));
}

function isBeforeVerb(tokens: readonly Token[], first: number, last: number): boolean {
  const index = skipAdverbs(tokens, last, 1);
  const { word, pos, isName } = tokens[index] ?? BOUNDARY_TOKEN;
  if (!word || isName) return false;
  if (/^wants?$/.test(tokens[first]!.word) && mayHaveSubjectGap(tokens, first, last)) return false;
  if (
    PLACE_NOUNS.has(word) &&
    tokens[last]!.word === "to" &&
    tokens[findNeighborIndex(tokens, last, -1)]?.word === "going"
  ) {
    const after = tokens[findNeighborIndex(tokens, index, 1)] ?? BOUNDARY_TOKEN;
    return /^(?:out|hard|well|it|him|her|them)$/.test(after.word);
  }
  return (
    word === "be" || BASE_FORMS.has(word) || (pos === "VERB" && !isInflectedVerb(word) && !isUnknownName(tokens, index))
  );
}

/** Whether the word at `index` follows a subject pronoun and a form of *be*, as a progressive does. */
function followsProgressiveBe(tokens: readonly Token[], index: number): boolean {
  const verbIndex = skipAdverbs(tokens, index, -1);
  const verb = tokens[verbIndex]?.word ?? "";
  const subject = tokens[findNeighborIndex(tokens, verbIndex, -1)]?.word ?? "";
  return (
    /^(?:are|were|am|be|been|ain't|i|we|they|he|she|keeps?|kept|start(?:s|ed)?|stop(?:s|ped)?)$|'(?:m|re)$|^s?he's$/.test(
      verb,
    ) ||
    (/^(?:is|was)$/.test(verb) && /^(?:i|he|she|we|you|they)$/.test(subject))
  );
}

function isIngForm(tokens: readonly Token[], index: number): boolean {
  const token = tokens[index]!;
  const surfaceForm = token.word;
  const clipped = surfaceForm.replace(/'$/, "");
  const word = clipped.endsWith("in") ? `${clipped}g` : clipped;
  if (NON_VERB_IN_WORDS.has(surfaceForm) || NON_VERB_ING_WORDS.has(word) || !/[aeiouy][^-]*ing$/.test(word.slice(-40)))
    return false;
  const lastPart = word.slice(word.lastIndexOf("-") + 1);
  if (NAME_HOMOGRAPHS.has(lastPart) || NAME_HOMOGRAPHS.has(surfaceForm)) return followsProgressiveBe(tokens, index);
  if (PLACE_HOMOGRAPHS.has(word) && /^(?:in|to|from|near)$/.test(tokens[index - 1]?.word ?? ""))
    return /^(?:DET|PRON|NOUN|ADJ)$/.test(tokens[index + 1]?.pos ?? "");
  if (word === "being" || isInflectedVerb(lastPart)) return true;
  // The tagger guesses that any unknown word in -ing is a verb, so its stem or its context must confirm that.
  const stem = lastPart.slice(0, -3);
  return (
    word === surfaceForm &&
    !word.endsWith("thing") &&
    token.pos === "VERB" &&
    (followsProgressiveBe(tokens, index) || [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1")].some(isBaseVerb))
  );
}

/** Returns the index of an indefinite that a conjunction or a list's comma joins to the one at `index`. */
function findPreviousConjunct(tokens: readonly Token[], index: number): number | undefined {
  const isIndefinite = (i: number): boolean => INDEFINITES.has(tokens[i]?.word ?? "");
  const findBefore = (start: number, test: (i: number) => boolean): number | undefined =>
    [1, 2, 3, 4]
      .map((distance) => start - distance)
      .find(
        (i) =>
          test(i) || !tokens[i]?.word || (isAuxiliary(tokens[i]!) && !/^(?:do|does|has|have)$/.test(tokens[i]!.word)),
      );
  const isCoordinator = (i: number): boolean => /^(?:or|nor|and|,)$/i.test(tokens[i]?.text ?? "");
  if (!isIndefinite(index)) return undefined;
  const coordinator = findBefore(index, (i) => isCoordinator(i) || SUBJECTS.has(tokens[i]?.word ?? ""));
  if (coordinator === undefined || !isCoordinator(coordinator)) return undefined;
  // A verb after it shows a new clause, as in "I didn't see anything, and nobody called".
  const next = tokens[skipAdverbs(tokens, index, 1)] ?? BOUNDARY_TOKEN;
  if (next.pos === "VERB" || next.pos === "AUX") return undefined;
  // In reverse, "no money, no problem" and "nothing and no fear" may each have their own negation.
  const isAnyForm = /^(?:any|ever)/.test(tokens[index]!.word);
  if (!isAnyForm && !/^n?or$/.test(tokens[coordinator]!.word)) return undefined;
  const conjunct = findBefore(coordinator - +(tokens[coordinator - 1]?.text === ","), isIndefinite);
  return conjunct !== undefined && isIndefinite(conjunct) ? conjunct : undefined;
}

/** Whether a negation precedes `tokens[index]` in its clause, or in the clause of a conjunct that it continues. */
function isNegated(tokens: readonly Token[], index: number): boolean {
  // In "anyone or anything" and "any food, any water or any rest", each conjunct has the negation of the first.
  let firstConjunct = index;
  for (let i = 0; i < MAX_CONJUNCTS; i++) firstConjunct = findPreviousConjunct(tokens, firstConjunct) ?? firstConjunct;
  return collectWords(
    tokens,
    firstConjunct,
    -1,
    (token) =>
      opensClause(token) || token.pos === "SCONJ" || /^(?:i|he|she|we|they|before|after|than)$/.test(token.word),
  ).some(({ word }) => NEGATIONS.has(word) || word.endsWith("n't"));
}

/** Each predicate takes the indices of the first and last tokens of a match. */
export const CONDITION_PREDICATES: Record<
  Condition,
  (tokens: readonly Token[], first: number, last: number) => boolean
> = {
  "clause-start": (tokens, first) => {
    const { word, pos } = tokens[findNeighborIndex(tokens, first, -1)] ?? BOUNDARY_TOKEN;
    return !word || CONJUNCTIONS.has(word) || word === "when" || pos === "INTJ" || REPORTING_VERBS.has(word);
  },
  finite: isFiniteVerb,
  contractible: isContractible,
  "before-object": (tokens, _, last) => isBeforeObject(tokens, last),
  "before-verb": isBeforeVerb,
  "before-participle": (tokens, _, last) => isParticiple(tokens[skipAdverbs(tokens, last, 1)] ?? BOUNDARY_TOKEN),
  negated: isNegated,
  "after-noun-comma": (tokens, first) =>
    tokens[first - 1]?.text === "," && /NOUN|PROPN/.test(tokens[first - 2]?.pos ?? ""),
  verbless: (tokens, _, last) => {
    const rest = collectWords(
      tokens,
      last,
      1,
      (token) => opensClause(token) || /^(?:i|he|she|we|they|to)$/.test(token.word),
    );
    const startsPhrase = (i: number): boolean => i === 0 || !isNominal(rest[i - 1]!);
    return !rest.some(
      (token, i) =>
        isAuxiliary(token) ||
        (token.pos === "VERB" && !token.word.endsWith("ing") && !(isParticiple(token) && startsPhrase(i))),
    );
  },
  subject: (tokens, first) => {
    const phrase = [
      tokens[first]!,
      ...collectWords(tokens, first, -1, (token) => opensClause(token) || REPORTING_VERBS.has(token.word)),
    ];
    const opener = phrase.at(-1)!;
    // A bare noun may be a verb that the tagger missed, as in "share the love".
    const hasDeterminer = opener.isName || SUBJECTS.has(opener.word) || DETERMINERS.has(opener.word);
    // After "and" or a comma, it may be one of a list.
    const before = tokens[tokens.indexOf(opener, Math.max(0, first - 2 * MAX_LOOKAROUND_TOKENS)) - 1] ?? BOUNDARY_TOKEN;
    const isListItem = /^(?:or|,|-)$/.test(before.text) && opener.word !== "which";
    return (
      hasDeterminer &&
      !isListItem &&
      !phrase.some(({ pos, word }) => pos === "VERB" || pos === "AUX" || /'(?!s$)/.test(word))
    );
  },
  "near-edit": (tokens, first) =>
    tokens
      .slice(Math.max(0, first - 2 * MAX_LOOKAROUND_TOKENS), first + 2 * MAX_LOOKAROUND_TOKENS)
      .some(({ rules }) => rules),
  question: (tokens, _, last) => isQuestion(tokens, last),
  "ing-form": isIngForm,
  "first-person-subject": (tokens, first) => getSubjectAgreement(tokens, first) === "first-person",
  "singular-subject": (tokens, first) => getSubjectAgreement(tokens, first) === "singular",
  "plural-subject": (tokens, first) => getSubjectAgreement(tokens, first) === "plural",
  inverted: (tokens, first) => findInvertedSubjectEnd(tokens, first) !== undefined,
  "inverted-subject": (tokens, _, last) => endsInvertedSubject(tokens, last),
};
