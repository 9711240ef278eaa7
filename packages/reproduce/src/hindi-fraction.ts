import { existsSync } from "node:fs";
import { join } from "node:path";
import { readTextRows } from "@lectkit/corpus";
import { digestFile, shortName } from "@lectkit/files";
import { loadTagger, type Tagger } from "@lectkit/langid";
import { readTaggedSentences, readTaggerFile, trainTaggerFile } from "@lectkit/langid/train";
import { CORPORA, locateCorpora } from "./corpora.ts";
import type { RunSettings, Table } from "./table.ts";

/** The file of Pant and Dadu's tagger: fastText on the sarcasm corpus's tags, a word at a time. */
export async function trainPaperTagger(tags: string, directory: string, { signal }: RunSettings): Promise<string> {
  const out = join(directory, `${shortName(await digestFile(tags))}.tagger`);
  if (!existsSync(out)) await trainTaggerFile({ data: tags, out, context: false, signal });
  return out;
}

function computeHindiFraction(tokens: readonly { lang: string }[]): number {
  const countTokens = (language: string): number => tokens.filter(({ lang }) => lang === language).length;
  return countTokens("hi") / (countTokens("hi") + countTokens("en"));
}

export const HINDI_FRACTION_TABLE: Table = {
  title: "Pant and Dadu, Table 1: the fraction of Hindi among the tokens that have a language",
  corpora: ["sarcasm", "hate"],
  deviationNames: [],
  async run({ data, shared }, settings) {
    const { sarcasm, hate } = locateCorpora(data, ["sarcasm", "hate"]);
    const [bundledTagger, corpusTagger] = [
      await loadTagger(),
      await readTaggerFile(await trainPaperTagger(sarcasm.tags, shared, settings)),
    ];
    const [sarcasmRows, hateRows] = [
      await readTextRows(sarcasm.texts, "single", { labels: sarcasm.labels }),
      await readTextRows(hate.texts, "single"),
    ];
    const computeFractionByTagger = ({ tag }: Tagger, rows: typeof hateRows): number =>
      computeHindiFraction(rows.flatMap(({ texts }) => tag(texts[0]!)));
    return {
      rows: [
        {
          names: { corpus: CORPORA.sarcasm.name },
          figures: {
            "paper's tags": {
              value: computeHindiFraction((await readTaggedSentences(sarcasm.tags)).flat()),
              paper: 0.88259,
            },
            "bundled tagger": { value: computeFractionByTagger(bundledTagger, sarcasmRows) },
          },
        },
        {
          names: { corpus: CORPORA.hate.name },
          figures: {
            "paper's tags": { value: computeFractionByTagger(corpusTagger, hateRows), paper: 0.86437 },
            "bundled tagger": { value: computeFractionByTagger(bundledTagger, hateRows) },
          },
        },
      ],
      departures: [],
      notes: [
        "The paper's tags are the sarcasm corpus's own and, for hate speech, those of a fastText model trained on them. " +
          "They take the, is and to for Hindi. These are counts over whole corpora, so they have no interval.",
      ],
      reports: [],
    };
  },
};
