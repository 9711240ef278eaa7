import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { audit } from "@lectkit/pipelines";

const MODEL = "distilbert/distilbert-base-uncased-finetuned-sst-2-english";
/** Every sixth pair is used. */
const ROW_STRIDE = 6;

/** Audits a sentiment model on the English side of the Singlish pairs, against the human and the generated rewrites. */
export async function compareSinglishFlips(dataDirectory: string): Promise<void> {
  const rows = gunzipSync(readFileSync(join(dataDirectory, "varieties/singlish.tsv.gz")))
    .toString()
    .trimEnd()
    .split(/\r?\n/)
    .slice(1)
    .filter((_, index) => index % ROW_STRIDE === 0)
    .map((line) => line.split("\t") as [singlish: string, english: string]);
  const { varieties } = await audit({
    model: MODEL,
    variety: "singapore",
    data: rows.map(([, english]) => english),
    paired: rows.map(([singlish]) => singlish),
    threads: 1,
  });
  const formatPercent = (fraction: number): string => `${(100 * fraction).toFixed(1)}%`;
  for (const { name, n, changed, flips, flipRate, flipInterval } of varieties)
    console.log(
      `${name}: ${changed} of ${n} rows changed, ${flips} flips, ${formatPercent(flipRate)} ` +
        `(${flipInterval.map(formatPercent).join(" to ")}), ${formatPercent(flips / changed)} of the changed rows`,
    );
}
