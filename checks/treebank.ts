import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/** The sentences of a CoNLL-U file. Each word has its span in the text; the parts of "he's" have their own. */
export function readTreebank(path) {
  const blocks = gunzipSync(readFileSync(path)).toString().trim().split("\n\n");
  return blocks.map((block) => {
    const text = /^# text = (.*)$/m.exec(block)[1];
    let end = 0;
    const words = [...block.matchAll(/^\d+\t.*$/gm)].map(([line]) => {
      const [id, form, lemma, upos, xpos, , head, relation] = line.split("\t");
      const start = Math.max(end, text.indexOf(form, end));
      end = start + form.length;
      const word = form.toLowerCase().replace("’", "'");
      return { id: +id, word, lemma: lemma.toLowerCase(), upos, xpos, head: +head, relation, start, end };
    });
    return { text, words };
  });
}

const listDependents = (words, head, relation) =>
  words.filter((word) => word.head === head.id && relation.test(word.relation));

/**
 * Labov's condition, read from gold syntax: a present "is" or "are" that is a copula or an auxiliary, stands before its
 * predicate and after its subject or a wh-word, and whose subject is not one that keeps the verb.
 */
export function mayDropBe(word, words) {
  if (word.lemma !== "be" || !/^(is|are|'s|'re)$/.test(word.word) || !/^(cop|aux)/.test(word.relation)) return false;
  const predicate = words[word.head - 1];
  const subjects = listDependents(words, predicate, /^[nc]subj|^expl/);
  const before = words[word.id - 2];
  if (predicate.id < word.id || !before || subjects.length === 0) return false;
  if (subjects.some((subject) => /^(it|that|what|there|i)$/.test(subject.word))) return false;
  // "Isn't" has its contraction already, and nothing contracts across a pause or a conjunction.
  if (words[word.id]?.word === "n't" || before.word === "," || before.upos === "CCONJ") return false;
  return subjects.some(({ id }) => id < word.id) || /^W/.test(before.xpos);
}

/** The suffix -ing, on a verb or on a noun or an adjective that is made from one. Never on a name. */
export const mayDropG = ({ word, upos }) =>
  /[aeiouy].*ing$/.test(word) && /^(VERB|AUX|NOUN|ADJ|ADP|SCONJ|ADV)$/.test(upos);
export const isIngVerb = ({ word, xpos }) => xpos === "VBG" && word.endsWith("ing");

export const isFutureGoing = (word, words) =>
  word.word === "going" && words[word.id]?.word === "to" && listDependents(words, word, /^xcomp/).length > 0;

export const isPossessiveHave = (word, words) =>
  /^(have|has)$/.test(word.word) &&
  /^VB[PZ]$/.test(word.xpos) &&
  word.upos === "VERB" &&
  listDependents(words, word, /^obj/).length > 0;

/** How many of a rule's edits fall on a word that `allows`, and how many of the words that it `seeks` are edited. */
export function scoreRuleEdits(sentences, switcher, allows, seeks) {
  const counts = { edits: 0, allowed: 0, places: 0, found: 0 };
  const within = (word, { source }) => word.start >= source[0] && word.end <= source[1];
  for (const { text, words } of sentences) {
    const { edits } = switcher.switch(text);
    const places = words.filter((word) => seeks(word, words));
    counts.edits += edits.length;
    counts.allowed += edits.filter((edit) => words.some((word) => within(word, edit) && allows(word, words))).length;
    counts.places += places.length;
    counts.found += places.filter((word) => edits.some((edit) => within(word, edit))).length;
  }
  return counts;
}
