import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createSwitcher, type Switched, VARIETIES } from "@lectkit/codeswitch";
import { readPairs } from "@lectkit/nli-debias";
import { deriveSeed, permutation } from "@lectkit/random";

const SAMPLE_SIZE_PER_CORPUS = 50;
const MAX_WORD_COUNT = 25;

/** Writes each edit in place, as `[source>target]`. */
function formatEdits(source: string, { text, edits }: Switched): string {
  const parts = edits.map(({ source: [start, end], target }, index) => {
    const unchanged = source.slice(edits[index - 1]?.source[1] ?? 0, start);
    return `${unchanged}[${source.slice(start, end)}>${text.slice(...target)}]`;
  });
  return parts.join("") + source.slice(edits.at(-1)!.source[1]);
}

/**
 * Prints 100 changed sentences for each variety, for a reader to label: half from EWT and half from MNLI, and
 * alternately under `contextual` and `natural`.
 */
export async function printSample(dataDirectory: string, seed: number): Promise<void> {
  const treebank = gunzipSync(readFileSync(join(dataDirectory, "aae/en_ewt-ud-test.conllu.gz"))).toString();
  const { pairs } = await readPairs(join(dataDirectory, "mnli/dev-matched.jsonl.gz"));
  const corpora = [
    treebank.match(/(?<=^# text = ).*/gm)!,
    pairs.flatMap(({ premise, hypothesis }) => [premise.trim(), hypothesis.trim()]),
  ].map((sentences) => [...new Set(sentences)].filter((sentence) => sentence.split(" ").length <= MAX_WORD_COUNT));
  for (const { id: variety } of VARIETIES.filter(({ ratings }) => ratings)) {
    const switchers = (["contextual", "natural"] as const).map((preset) => createSwitcher({ variety, preset, seed }));
    let count = 0;
    console.log(`# ${variety}`);
    for (const [corpusIndex, sentences] of corpora.entries())
      for (const index of permutation(sentences.length, deriveSeed(seed, variety))) {
        if (count === (corpusIndex + 1) * SAMPLE_SIZE_PER_CORPUS) break;
        const switched = switchers[count % 2]!.switch(sentences[index]!);
        if (switched.edits.length > 0) console.log(`${++count} ${formatEdits(sentences[index]!, switched)}`);
      }
  }
}
