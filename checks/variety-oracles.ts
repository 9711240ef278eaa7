// For each rule that depends on a parse, the structure that it assumes, as a predicate on Universal Dependencies gold
// syntax. An edit is allowed if one of the words that it replaces satisfies its rule's predicate.

/** Adds `parent`, `children`, `previous` and `next` to the words of a sentence from `readTreebank`. */
export function linkWords(words) {
  for (const word of words) {
    word.parent = words[word.head - 1];
    word.children = words.filter(({ head }) => head === word.id);
    word.previous = words[word.id - 2];
    word.next = words[word.id];
  }
}

const hasRelation = (word, pattern) => pattern.test(word?.relation ?? "");
const findChild = (word, pattern) => word?.children.find((child) => hasRelation(child, pattern));
const isVerb = (word) => /^(VERB|AUX)$/.test(word?.upos);
const isFiniteVerb = (word) => /^(VB[DPZ]|MD)$/.test(word.xpos);
/** The word that heads the clause of a verb: itself, or the predicate of an auxiliary or a copula. */
const getPredicate = (word) => (hasRelation(word, /^(aux|cop)/) ? word.parent : word);
const getSubject = (word) => findChild(getPredicate(word), /^expl/) ?? findChild(getPredicate(word), /subj/);
const followsSubject = (word) => isFiniteVerb(word) && getSubject(word)?.id < word.id;
const isInverted = (word) => isFiniteVerb(word) && getSubject(word)?.id > word.id;
const isMainClause = (word) => hasRelation(getPredicate(word), /^(root|parataxis|conj)/);
const isSubject = (word) => hasRelation(word, /subj|^expl/);
const isPlural = (word) => /^NNP?S$/.test(word?.xpos);
const isPerfectHave = (word) => word.lemma === "have" && word.relation === "aux";
const isNegated = (word) =>
  word?.children.some(
    ({ lemma, children }) =>
      /^(not|never|no|nobody)$/.test(lemma) || children.some((child) => child.lemma === "no" || child.lemma === "not"),
  );
const getAncestors = (word) => (word.parent ? [word.parent, ...getAncestors(word.parent)] : []);
const hasDescendant = (word, pattern) =>
  word.children.some((child) => pattern.test(child.word) || hasDescendant(child, pattern));

const isExistential = (word) => word.word === "there" && word.relation === "expl";
const isQuestionTag = (word) => hasRelation(word, /^(discourse|parataxis)/);
const isMovableObject = (word) =>
  hasRelation(word, /^(obj|obl)/) && word.parent.relation === "root" && !findChild(word, /^(acl|nmod$|conj)/);
const isPastWithTime = (word) => word.xpos === "VBD" && hasDescendant(getPredicate(word), /^(yesterday|ago|last)$/);
const isPresentMainVerb = (word) => /^VB[PZ]$/.test(word.xpos) && word.upos === "VERB" && followsSubject(word);
const isCoordinatedSubject = (word) => word.word === "i" && word.relation === "conj" && isSubject(word.parent);
const isAddressee = (word) =>
  word.word === "you" &&
  (word.next?.word !== "guys" ||
    word.next.head === word.id ||
    word.head === word.next.id ||
    word.next.relation === "vocative");
const isPluralHead = (word) => isPlural(word) && word.relation !== "compound";
const isDeterminer = (word) => word.relation === "det" && /^(NOUN|PROPN)$/.test(word.parent.upos);
const isPluralDeterminer = (word) => word.relation === "det" && isPlural(word.parent);
const isSingularArticle = (word) => word.relation === "det" && /^(a|an|the)$/.test(word.word) && !isPlural(word.parent);
const isInfinitiveMarker = (word) => word.xpos === "TO";
const isDegreeAdverb = (word) => word.relation === "advmod" && /^(ADJ|ADV)$/.test(word.parent.upos);
const isSubjectRelative = (word) => /^(who|which)$/.test(word.word) && hasRelation(word.parent, /relcl/);
const isProspective = (word) => /^(about|preparing|going)$/.test(word.word) && word.next?.xpos === "TO";
/** Present "be" between its subject and its predicate, where SAE could contract it. */
const isContractibleBe = (word) =>
  word.lemma === "be" &&
  followsSubject(word) &&
  (word.head > word.id || word.upos === "VERB") &&
  !isExistential(getSubject(word));

export const ORACLES = {
  // Questions
  "wh-question": isInverted,
  "yes-no-question": isInverted,
  "can-or-not": isInverted,
  "embedded-inversion": (word) => followsSubject(word) && hasRelation(getPredicate(word), /^(ccomp|acl:relcl|advcl)/),
  "tag-isnt-it": isQuestionTag,
  "tag-is-it": isQuestionTag,
  "doubled-wh": isPluralDeterminer,
  "who-all": (word) => word.upos === "PRON" && isMainClause(word.parent ?? word),
  "question-particle": (word) =>
    [word, ...getAncestors(word)].some(({ children }) => children.some(isInverted)) ||
    getAncestors(word).some(isInverted),
  // Clauses
  fronting: isMovableObject,
  "object-dislocation": isMovableObject,
  "subject-dislocation": isSubject,
  "final-there": isExistential,
  "existential-have": isExistential,
  "existential-got": isExistential,
  "existential-it": isExistential,
  "plural-theres": isExistential,
  resumptive: (word) =>
    isSubjectRelative(word) || (hasRelation(word, /relcl/) && /^(that|which)$/.test(findChild(word, /^obj/)?.word)),
  "human-which": isSubjectRelative,
  "nonrestrictive-that": isSubjectRelative,
  "correlative-conjunction": (word) => isSubject(word) && findChild(word.parent, /^advcl/)?.id < word.id,
  "want-that": isInfinitiveMarker,
  "bare-infinitive": isInfinitiveMarker,
  "verb-chain": isInfinitiveMarker,
  "causative-to": (word) => word.xpos === "VB" && hasRelation(getPredicate(word), /^[xc]comp/),
  "imperative-subject": (word) => word.xpos === "VB" && !getSubject(word),
  "focus-itself": (word) => hasRelation(word, /^(obl|nmod|advmod|root)/),
  "focus-only": (word) => hasRelation(word, /^(obl|nmod|advmod|root)/),
  "particle-lah": (word) =>
    [word, ...getAncestors(word)].some((head) => followsSubject(head) || head.children.some(followsSubject)),
  "quotative-like": (word) => word.xpos === "VBD" && findChild(word, /^(ccomp|parataxis)/)?.id > word.id,
  // Tense and aspect
  "perfect-already": (word) => isPerfectHave(word) && !isNegated(word.parent),
  "experiential-ever": (word) => isPerfectHave(word) && !isNegated(word.parent),
  "present-for-perfect": (word) => isPerfectHave(word) && hasDescendant(word.parent, /^(since|for)$/),
  "past-for-perfect": (word) => isPerfectHave(word) && isFiniteVerb(word),
  "zero-have": (word) => isPerfectHave(word) && isFiniteVerb(word),
  "aint-have": (word) => isPerfectHave(word) && isFiniteVerb(word),
  "completive-done": (word) => isPerfectHave(word) && isFiniteVerb(word),
  "had-done": isPerfectHave,
  "unmarked-irregular-past": isPastWithTime,
  "unmarked-regular-past": isPastWithTime,
  "perfect-for-past": isPastWithTime,
  "regular-past": (word) => word.xpos === "VBD",
  "past-for-participle": (word) => word.xpos === "VBN" && word.children.some(isPerfectHave),
  "dynamic-gotten": (word) => word.xpos === "VBN" && word.children.some(isPerfectHave),
  "possessive-gotten": (word) => word.children.some(isPerfectHave) && !!findChild(word, /^obj/),
  "habitual-progressive": isPresentMainVerb,
  "stative-progressive": isPresentMainVerb,
  "present-for-future": (word) => word.lemma === "will" && followsSubject(word),
  "polite-would": (word) => word.lemma === "will" && followsSubject(word),
  "present-modal": (word) => word.xpos === "MD" && /^(wish|hope)$/.test(word.parent.parent?.lemma),
  "go-future": isProspective,
  "come-future": isProspective,
  "fixing-to": isProspective,
  // Verbs
  "zero-be-gonna": isContractibleBe,
  "zero-be-progressive": isContractibleBe,
  "zero-be-adjective": isContractibleBe,
  "zero-be-noun": isContractibleBe,
  "zero-be-locative": isContractibleBe,
  "zero-third-s": (word) => word.xpos === "VBZ",
  "plural-subject-s": (word) =>
    word.xpos === "VBP" && (getSubject(word)?.upos !== "PRON" || !!findChild(getSubject(word), /^conj/)),
  "need-participle": (word) => word.word === "be" && word.parent.xpos === "VBN",
  "a-prefixing": (word) => word.xpos === "VBG" && word.upos === "VERB",
  "negative-concord": (word) => getAncestors(word).some(isNegated) || isNegated(word),
  // Pronouns
  "coordinate-me": isCoordinatedSubject,
  "coordinate-myself": isCoordinatedSubject,
  "you-all": isAddressee,
  "you-people": isAddressee,
  "pronoun-all": isSubject,
  "zero-dummy-it": isSubject,
  "zero-it-extraposed": (word) => word.word === "it" && isSubject(word),
  "zero-it-referential": (word) => word.word === "it" && isSubject(word),
  "zero-subject": (word) => word.upos === "PRON" && isSubject(word),
  "zero-object": (word) => word.relation === "obj",
  // Nouns
  "f-plural": isPlural,
  "plural-mass-noun": (word) => word.xpos === "NN" && word.relation !== "compound" && !isSubject(word),
  "quantified-singular": (word) => isPluralHead(word) && !!findChild(word, /^(nummod|amod)/),
  "unmarked-human-plural": isPluralHead,
  "unmarked-nonhuman-plural": isPluralHead,
  "singular-demonstrative": isPluralDeterminer,
  "demonstrative-them": isPluralDeterminer,
  "demonstrative-article": isDeterminer,
  "this-here": isDeterminer,
  "indefinite-one": isSingularArticle,
  "zero-indefinite-article": isSingularArticle,
  "zero-definite-article": isSingularArticle,
  yonder: (word) => word.xpos === "RB",
  // Adverbials
  "zero-preposition": (word) => word.relation === "case",
  "comparative-much": isDegreeAdverb,
  "very-much": isDegreeAdverb,
  "too-very": isDegreeAdverb,
  "degree-real": isDegreeAdverb,
  "focus-like": (word) => word.relation === "advmod" && /^(ADJ|ADV|NUM|VERB)$/.test(word.parent.upos),
  "analytic-comparative": (word) => /^(JJ|RB)[RS]$/.test(word.xpos),
  "flat-adverb": (word) => word.relation === "advmod" && isVerb(word.parent),
};
