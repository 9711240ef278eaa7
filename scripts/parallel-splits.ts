// The fixed training, development and test splits of the public Hinglish-English corpora.
import { join } from "node:path";
import { duplicateKey, openTable, readLines } from "@lectkit/corpus";

export type Pair = [hinglish: string, english: string];
export type Splits = Record<"train" | "dev" | "test", Pair[]>;

/** Reads an unquoted file of English, a tab and its translation. */
export async function readEnglishFirstPairs(path: string, headerRowCount = 0): Promise<Pair[]> {
  const lines = (await Array.fromAsync(readLines(path))).flat().filter(Boolean);
  return lines.slice(headerRowCount).map((line) => [line.split("\t")[1] ?? "", line.split("\t")[0]!]);
}

/** A row that duplicates a test row of any corpus is in no other split, and likewise for development rows. */
function removeDuplicates(corpora: Splits[]): void {
  const heldOutKeys = new Set<string>();
  for (const split of ["test", "dev", "train"] as const) {
    for (const corpus of corpora)
      corpus[split] = corpus[split].filter(([text]) => !heldOutKeys.has(duplicateKey(text)));
    for (const corpus of corpora) for (const [text] of corpus[split]) heldOutKeys.add(duplicateKey(text));
  }
}

export async function readParallelSplits(dataDirectory: string): Promise<Record<"phinc" | "dog" | "top", Splits>> {
  const getPath = (name: string): string => join(dataDirectory, `parallel/${name}.tsv.gz`);
  const phincBatches = await Array.fromAsync((await openTable(getPath("phinc"))).batches());
  const phinc = phincBatches.flat().map(({ values }) => values as Pair);
  const dog = await readEnglishFirstPairs(getPath("cmu-dog-train"));
  const corpora = {
    // PHINC has no official split.
    phinc: {
      train: phinc.filter((_, index) => index % 10 >= 2),
      dev: phinc.filter((_, index) => index % 10 === 1),
      test: phinc.filter((_, index) => index % 10 === 0),
    },
    // DoG's official development file serves as its test split, so development rows come from its training file.
    dog: {
      train: dog.filter((_, index) => index % 25 !== 1),
      dev: dog.filter((_, index) => index % 25 === 1),
      test: await readEnglishFirstPairs(getPath("cmu-dog-dev")),
    },
    top: {
      train: await readEnglishFirstPairs(getPath("hinglish-top-train"), 1),
      dev: await readEnglishFirstPairs(getPath("hinglish-top-validation"), 1),
      test: await readEnglishFirstPairs(getPath("hinglish-top-test"), 1),
    },
  };
  removeDuplicates(Object.values(corpora));
  return corpora;
}
