import { mapInterruptibly } from "@lectkit/jobs/internal";
import { countDocumentFrequencies } from "./words.ts";

export interface Shortcut {
  /** In words, such as `any of sarcasm, irony`. */
  cue: string;
  words: string[];
  /** Whether the label goes with a post that has one of the words, or with one that has none. */
  when: "present" | "absent";
  label: string;
  /** Of that label, when it is predicted by the cue alone: on training and validation rows, and on validation alone. */
  f1: number;
  heldOutF1: number;
}

interface Post {
  texts: string[];
  label: string;
}

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const MAX_WORD_COUNT = 5;
const MAX_SHORTCUT_COUNT = 5;
/** The most frequent words are the candidates. */
const CANDIDATE_WORD_COUNT = 3000;
const MIN_POST_COUNT = 10;
/** The F1 gain that another word must bring. */
const MIN_F1_GAIN = 0.01;
/** On a scale from a constant prediction's F1 (0) to a perfect F1 (1). A cue must reach it on validation rows too. */
const MIN_NORMALIZED_F1 = 1 / 3;
/** A cue this long is masked inside longer words too, as hashtags run words together. */
const MIN_SUBSTRING_LENGTH = 5;

const normalizeText = (text: string): string => text.normalize("NFC").toLowerCase();
const extractWords = (text: string): Set<string> =>
  new Set(normalizeText(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")).match(WORD));

/** Deletes the words, with any # or @ before them. A placeholder would show where they had been. */
export function createMasker(words: readonly string[]): (text: string) => string {
  if (words.length === 0) return (text) => text;
  const containsMaskedWord = (token: string): boolean => {
    const [normalizedToken, parts] = [normalizeText(token), extractWords(token)];
    return words.some(
      (word) => parts.has(word) || (word.length >= MIN_SUBSTRING_LENGTH && normalizedToken.includes(word)),
    );
  };
  return (text) =>
    text.replace(/ ?[#@]?[\p{L}\p{M}\p{N}_]+/gu, (token) => (containsMaskedWord(token) ? "" : token)).trim();
}

interface Row {
  words: Set<string>;
  label: string;
}
type Cue = Pick<Shortcut, "words" | "when" | "label">;

function computeCueF1(rows: readonly Row[], { words, when, label }: Cue): number {
  const predictedRows = rows.filter((row) => words.some((word) => row.words.has(word)) === (when === "present"));
  const countLabelled = (subset: readonly Row[]): number => subset.filter((row) => row.label === label).length;
  return (2 * countLabelled(predictedRows)) / (countLabelled(rows) + predictedRows.length) || 0;
}

/** The cue's F1 on the scale of `MIN_NORMALIZED_F1`. */
function computeStrength(rows: readonly Row[], cue: Cue): number {
  const constantF1 = computeCueF1(rows, { ...cue, words: [], when: "absent" });
  return (computeCueF1(rows, cue) - constantF1) / (1 - constantF1);
}

/** Greedily adds the word with the highest F1 gain. */
function growCue(rows: readonly Row[], postings: Map<string, number[]>, label: string, when: Cue["when"]): Cue {
  const labelCount = rows.filter((row) => row.label === label).length;
  const covered = new Uint8Array(rows.length);
  const words: string[] = [];
  let best = { word: "", f1: 0, matchCount: 0, labelledMatchCount: 0 };
  while (words.length < MAX_WORD_COUNT) {
    const previous = best;
    for (const [word, posts] of postings) {
      let { matchCount, labelledMatchCount } = previous;
      for (const post of posts) {
        if (covered[post]) continue;
        matchCount++;
        if (rows[post]!.label === label) labelledMatchCount++;
      }
      const f1 =
        when === "present"
          ? (2 * labelledMatchCount) / (labelCount + matchCount)
          : (2 * (labelCount - labelledMatchCount)) / (labelCount + rows.length - matchCount);
      if (f1 > best.f1) best = { word, f1, matchCount, labelledMatchCount };
    }
    if (best.f1 < previous.f1 + MIN_F1_GAIN) break;
    words.push(best.word);
    for (const post of postings.get(best.word)!) covered[post] = 1;
  }
  return { words, when, label };
}

/**
 * Small sets of words whose presence or absence predicts one of `labels`, strongest first. The search sees `training`
 * alone. Each set's words are then removed, so the next is independent of it.
 */
export async function findShortcuts(
  training: readonly Post[],
  validation: readonly Post[],
  labels: readonly string[],
  signal?: AbortSignal,
): Promise<Shortcut[]> {
  const createRows = (posts: readonly Post[]): Promise<Row[]> =>
    mapInterruptibly(posts, ({ texts, label }) => ({ words: extractWords(texts.join(" ")), label }), signal);
  const [trainingRows, validationRows] = [await createRows(training), await createRows(validation)];
  const frequentWords = [...countDocumentFrequencies(trainingRows.map(({ words }) => words))]
    .filter(([, posts]) => posts >= MIN_POST_COUNT)
    .sort((a, b) => b[1] - a[1])
    .slice(0, CANDIDATE_WORD_COUNT);
  const postings = new Map(frequentWords.map(([word]): [string, number[]] => [word, []]));
  for (const [post, { words }] of trainingRows.entries()) for (const word of words) postings.get(word)?.push(post);

  const shortcuts: Shortcut[] = [];
  while (shortcuts.length < MAX_SHORTCUT_COUNT) {
    const findStrongCues = (label: string): { cue: Cue; strength: number }[] =>
      [growCue(trainingRows, postings, label, "present"), growCue(trainingRows, postings, label, "absent")]
        .map((cue) => ({ cue, strength: computeStrength(trainingRows, cue) }))
        .filter(
          (candidate) =>
            candidate.strength >= MIN_NORMALIZED_F1 &&
            computeStrength(validationRows, candidate.cue) >= MIN_NORMALIZED_F1,
        );
    const [strongest] = (await mapInterruptibly(labels, findStrongCues, signal))
      .flat()
      .sort((a, b) => b.strength - a.strength);
    if (!strongest) break;
    const { cue } = strongest;
    for (const word of cue.words) postings.delete(word);
    shortcuts.push({
      cue: `${cue.when === "present" ? "any" : "none"} of ${cue.words.join(", ")}`,
      ...cue,
      f1: computeCueF1([...trainingRows, ...validationRows], cue),
      heldOutF1: computeCueF1(validationRows, cue),
    });
  }
  return shortcuts.sort((a, b) => b.f1 - a.f1);
}
