// Builds the bundled tagger.
import { writeFile } from "node:fs/promises";
import { BUNDLED_TAGGER, readTagger } from "@lectkit/langid";
import { trainTagger } from "@lectkit/langid/train";
import { readNonEmptyLines } from "./sources.ts";
import { completeLabels } from "./tagger/labels.ts";
import { buildTrainingData } from "./tagger/training-data.ts";

const webEnglish = (await readNonEmptyLines("aae/en_ewt-ud-dev.conllu.gz")).flatMap(
  (line) => /^# text = (.*)/.exec(line)?.[1] ?? [],
);
const { sentences, options } = await buildTrainingData(webEnglish);
const firstTagger = readTagger(await trainTagger(sentences, options));
const bytes = await trainTagger(
  sentences.map((sentence) => completeLabels(sentence, firstTagger)),
  options,
);
await writeFile(BUNDLED_TAGGER, bytes);
console.log(`tagger: ${bytes.length} bytes`);
