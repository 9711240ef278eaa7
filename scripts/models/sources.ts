// Readers of the public files that the bundled models are built from. The script's argument is their directory.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import sanscriptModule from "@indic-transliteration/sanscript";
import { readLines } from "@lectkit/corpus";
import { readParallelSplits } from "../parallel-splits.ts";

// The package's declarations describe a default export, but its CommonJS module is that object itself.
const Sanscript = sanscriptModule as unknown as typeof sanscriptModule.default;

export type Counts = Map<string, number>;

export interface Romanization {
  roman: string;
  devanagari: string;
  count: number;
}

type SentencePair = [source: string, english: string];

const [dataDirectory = ""] = process.argv.slice(2);
if (!dataDirectory)
  throw new Error("Pass the directory of public data as an argument. See docs/contributing/development.md.");

export async function readNonEmptyLines(file: string): Promise<string[]> {
  const batches = await Array.fromAsync(readLines(join(dataDirectory, file)));
  return batches.flat().filter(Boolean);
}

/** Reads a word list from this script's directory. */
export async function readLocalFile(file: string): Promise<string> {
  return (await readFile(new URL(file, import.meta.url), "utf8")).trim().normalize("NFC");
}

/** Reads a delimited file that has no quoting. */
export async function readRows(file: string, separator = "\t"): Promise<string[][]> {
  return (await readNonEmptyLines(file)).map((line) => line.split(separator));
}

export async function readFrequencies(language: string): Promise<Counts> {
  const rows = await readRows(`translit/frequencies-${language}.txt.gz`, " ");
  return new Map(rows.map(([word, count]) => [word!, Number(count)]));
}

export async function readDakshina(): Promise<Romanization[]> {
  const rows = await readRows("translit/dakshina-train.tsv.gz");
  return rows.map(([devanagari, roman, count]) => ({ roman: roman!, devanagari: devanagari!, count: Number(count) }));
}

export async function readAksharantar(): Promise<Romanization[]> {
  const rows = await readRows("translit/aksharantar-train.csv.gz", ",");
  return rows.map(([roman, devanagari]) => ({ roman: roman!, devanagari: devanagari!, count: 1 }));
}

/** The training splits of the Hinglish corpora, so that their development and test splits can score translators. */
export async function readHinglishCorpora(): Promise<Record<string, SentencePair[]>> {
  const { phinc, dog, top } = await readParallelSplits(dataDirectory);
  return { phinc: phinc.train, dialogue: dog.train, queries: top.train };
}

export function addCount(counts: Counts, key: string, increment = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + increment);
}

/** Abbreviates a romanised word as people do in chat: "karna" to "krna", "nahin" to "nhi". */
export function abbreviateSpelling(roman: string): string {
  return roman
    .replace(/(?<=[ie])n$/, "")
    .replace(/(?<=[^aeiou])a(?=[^aeiou])/g, "")
    .replaceAll("aa", "a");
}

/** Divides each count by the total. */
export function normalizeCounts(counts: Counts): Counts {
  const total = counts.values().reduce((a, b) => a + b);
  return new Map([...counts].map(([word, count]) => [word, count / total]));
}

export const isHindiWord = (word: string): boolean => /^[\u0904-\u0939][\u0901-\u094d]*$/.test(word);
export const tokenizeHindi = (text: string): string[] =>
  text
    .normalize("NFC")
    .replace(/[\u200c\u200d]/g, "")
    .match(/[\u0901-\u094d]+|\S/g) ?? [];

/** Hindi words with their English glosses, in descending order of frequency. */
export async function readGlossary(): Promise<{ word: string; glosses: string[] }[]> {
  const rows = await readRows("parallel/csnli-hi-en.wx.tsv.gz");
  return rows
    .map(([wx, glosses = ""]) => ({
      word: Sanscript.t(wx!, "wx", "devanagari").normalize("NFC"),
      glosses: glosses.split("|"),
    }))
    .filter(({ word }) => isHindiWord(word));
}

/** Hindi sentences with their English translations. */
export async function readTranslations(): Promise<Record<"news" | "everyday", SentencePair[]>> {
  const hindi = await readNonEmptyLines("parallel/ntrex.hi.txt.gz");
  const english = await readNonEmptyLines("parallel/ntrex.en.txt.gz");
  return {
    news: hindi.map((sentence, i) => [sentence, english[i]!]),
    everyday: (await readRows("parallel/tatoeba.tsv.gz")).map(([english, hindi]) => [hindi!, english!]),
  };
}
