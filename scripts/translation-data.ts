// Writes the splits of the public parallel corpora, as `lectkit translate` reads them.
import { join } from "node:path";
import { tableOf, writeTable } from "@lectkit/corpus";
import { type Pair, readEnglishFirstPairs, readParallelSplits } from "./parallel-splits.ts";

const [dataDirectory, outputDirectory] = process.argv.slice(2);
if (!dataDirectory || !outputDirectory) throw new Error("Pass the directory of public data and an output directory.");

const corpora: Record<string, Record<string, Pair[]>> = {
  ...(await readParallelSplits(dataDirectory)),
  // Its Hindi is in Devanagari, which training romanizes.
  tatoeba: { train: await readEnglishFirstPairs(join(dataDirectory, "parallel/tatoeba.tsv.gz")) },
};
for (const [corpus, splits] of Object.entries(corpora)) {
  for (const [split, pairs] of Object.entries(splits)) {
    const path = join(outputDirectory, `${corpus}-${split}.jsonl`);
    const rows = pairs.map(([hinglish, english]) => ({ hinglish, english }));
    await writeTable(path, tableOf(["hinglish", "english"], [rows]), { overwrite: true });
    console.log(`${path}: ${rows.length} rows`);
  }
}
