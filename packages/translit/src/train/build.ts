import { encodeModel } from "@lectkit/model-file";
import { createCandidateGenerator } from "../candidates.ts";
import { FORMAT, type TransliteratorFile } from "../format.ts";
import { createWordTransliterator } from "../readings.ts";
import type { Pair } from "./align.ts";
import { type EnglishWord, transliterateByPronunciation } from "./english.ts";
import { trainJointModel, trainNgrams } from "./ngrams.ts";
import { fitWeights } from "./ranking.ts";
import { buildWordList } from "./words.ts";

export interface Sources {
  /** Latin spellings of Devanagari words, each with an integer count as its weight. */
  pairs: readonly Pair[];
  /** Held-out pairs for fitting the ranking weights. The final model is then trained on them too. */
  heldOut: readonly Pair[];
  /** Each Devanagari word's probability. */
  shares: ReadonlyMap<string, number>;
  sentences: readonly string[][];
  english: ReadonlyMap<string, EnglishWord>;
  /** Lines of a chat spelling followed by its expansions. */
  shorthand: string;
  /** Lower-case words that are read letter by letter when they are in capitals. */
  initialisms?: readonly string[];
  /** The word that each Latin spelling usually stands for in conversation. It is preferred in words tagged `hi`. */
  conversational?: ReadonlyMap<string, string>;
}

const JOINT_MODEL_OPTIONS = { order: 6, pruning: 4 };
/** Context can overrule a spelling below this probability, so a conversational one is stored although it ranks first. */
const MIN_CONFIDENT_PROBABILITY = 0.7;
const LETTER_MODEL_OPTIONS = { order: 5, pruning: 6 };

/** Removes the differences between accepted spellings of a word: the nukta, nasals, and the glide before a vowel. */
function removeSpellingVariation(word: string): string {
  return word
    .replace(/(?<![डढ])़/g, "")
    .replace(/ँ|[ङञणनम]्(?=[क-म])/g, "ं")
    .replace(/ये|(?<=[ाि])वे/g, "ए")
    .replaceAll("यी", "ई");
}

/** Trains a transliterator, and returns the bytes of its model file. */
export function buildTransliterator(sources: Sources): Uint8Array {
  const { pairs, heldOut, shares, sentences, english, shorthand, initialisms = [], conversational = [] } = sources;
  const words = buildWordList(shares, sentences);
  const trainModels = (trainingPairs: readonly Pair[]): Omit<TransliteratorFile, "weights" | "shorthand"> => {
    const joint = trainJointModel(trainingPairs, JOINT_MODEL_OPTIONS);
    const letters = trainNgrams(
      trainingPairs.map(({ target, weight }) => [target, weight]),
      LETTER_MODEL_OPTIONS,
    );
    return { joint, letters, words, english: transliterateByPronunciation(english, trainingPairs, joint, words) };
  };
  const generateCandidates = createCandidateGenerator(trainModels(pairs));
  // Frequent words weigh more, but sublinearly, so that a few of them do not dominate.
  const computeExampleWeight = ({ target, weight }: Pair): number =>
    weight * (1 + (1e6 * (shares.get(target) ?? 0)) ** 0.35);
  const weights = fitWeights(
    heldOut.map((pair) => ({
      candidates: generateCandidates(pair.source),
      target: pair.target,
      weight: computeExampleWeight(pair),
    })),
  );
  const file: TransliteratorFile = { ...trainModels([...pairs, ...heldOut]), shorthand, weights };
  const transliterateWord = createWordTransliterator(file);
  const conversationalLines = [...conversational].flatMap(([roman, word]) => {
    const { text, logProbability } = transliterateWord(roman, "hi")[0]!;
    if (removeSpellingVariation(text) !== removeSpellingVariation(word)) return `${roman} ${word}`;
    return Math.exp(logProbability) < MIN_CONFIDENT_PROBABILITY ? `${roman} ${text}` : [];
  });
  file.conventions = { initialisms: [...initialisms], conversational: conversationalLines.join("\n") };
  return encodeModel(FORMAT, file);
}
