import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readTexts, type TextRow } from "@lectkit/corpus";
import { openSequenceClassifier } from "@lectkit/encoder";
import { type Debiased, type DebiasOptions, debias } from "@lectkit/nli-debias";
import { pairedChange } from "@lectkit/report";
import { percent, points, within } from "@lectkit/report/format";

export interface Workspace {
  corpusDirectory: string;
  outputDirectory: string;
  /** The held-out rows that are scored. Only `validation` may guide a change to the method. */
  split: "validation" | "test";
  /** Overrides of `debias`'s defaults. */
  options: Partial<DebiasOptions>;
}

export const RUNTIME = { backend: "onnx", threads: 1, checkpointMinutes: 1 } as const;

/** The CPU time of this process, in seconds. */
export function getCpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export const readCorpus = ({ corpusDirectory }: Workspace, path: string): Promise<TextRow[]> =>
  readTexts(join(corpusDirectory, path));

export async function writeRows({ outputDirectory }: Workspace, name: string, rows: TextRow[]): Promise<string> {
  const path = join(outputDirectory, `${name}.jsonl`);
  const lines = rows.map(({ texts, label }) => `${JSON.stringify({ text: texts[0], label: label || undefined })}\n`);
  await writeFile(path, lines.join(""));
  return path;
}

/** The Groenwold pairs by zero-based line index i: the test part is i % 4 = 0, and the validation part i % 8 = 1. */
export async function splitHumanPairs(workspace: Workspace): Promise<Record<"training" | "heldOut", TextRow[][]>> {
  const sides = await Promise.all(["sae", "aae"].map((side) => readCorpus(workspace, `aae/groenwold.${side}.txt`)));
  const isHeldOut = (index: number): boolean => (workspace.split === "test" ? index % 4 === 0 : index % 8 === 1);
  return {
    training: sides.map((rows) => rows.filter((_, index) => index % 4 !== 0 && !isHeldOut(index))),
    heldOut: sides.map((rows) => rows.filter((_, index) => isHeldOut(index))),
  };
}

/** Debiases `model` on `dataRows`, the training pairs and `unlabelledRows`, and audits it on the held-out pairs. */
export async function runDebias(
  workspace: Workspace,
  name: string,
  model: string,
  dataRows: TextRow[],
  unlabelledRows: TextRow[],
): Promise<{ result: Debiased; directory: string }> {
  const { training, heldOut } = await splitHumanPairs(workspace);
  const directory = join(workspace.outputDirectory, `${name}-debiased`);
  const options = {
    ...RUNTIME,
    model,
    data: await writeRows(workspace, `${name}-data`, dataRows),
    pairs: [await writeRows(workspace, "sae", training[0]!), await writeRows(workspace, "aae", training[1]!)] as const,
    unlabelled: await writeRows(workspace, "unlabelled", unlabelledRows),
    test: await writeRows(workspace, "held-out-sae", heldOut[0]!),
    paired: await writeRows(workspace, "held-out-aae", heldOut[1]!),
  };
  const startSeconds = getCpuSeconds();
  const result = await debias({ ...options, out: directory, resume: true, ...workspace.options });
  const { settings, selection, bestEpoch, rows, pairCount } = result;
  console.log(
    `\n${name}: ${rows} rows and ${pairCount} pairs, ${Math.round(getCpuSeconds() - startSeconds)} s of CPU time`,
  );
  console.log(`lr ${settings.lr}, epoch ${bestEpoch}: ${JSON.stringify(selection)}\n`);
  console.log("| Measure | Rows | Before | After | Change in points (95%) |\n| --- | --- | --- | --- | --- |");
  return { result, directory };
}

/** Every second tweet is for training. Of the others, one in 40 is scored. */
export async function splitTweets(workspace: Workspace): Promise<Record<"training" | "heldOut", TextRow[]>> {
  const rows = await readTexts(join(workspace.corpusDirectory, "aae/twitteraae.tsv.gz"), { label: "emoji" });
  return {
    training: rows.filter((_, index) => index % 2 === 0),
    heldOut: rows.filter((_, index) => index % 80 === (workspace.split === "test" ? 3 : 1)),
  };
}

/** The model's score of `label` for each text of each list. */
export async function scoreTexts(model: string, label: string, textLists: string[][]): Promise<number[][]> {
  await using classifier = await openSequenceClassifier(model, RUNTIME);
  const index = classifier.labels.indexOf(label);
  return await Array.fromAsync(textLists, async (texts) =>
    (await classifier.score(texts)).map(({ scores }) => scores[index]!),
  );
}

export const getTexts = (rows: TextRow[]): string[] => rows.map(({ texts }) => texts[0]!);

export function printRow(name: string, rowCount: number, before: number, after: number, interval?: [number, number]) {
  const change = interval ? within(after - before, interval, points) : points(after - before);
  console.log(`| ${name} | ${rowCount} | ${percent(before)} | ${percent(after)} | ${change} |`);
}

export function printPairedRates(name: string, before: boolean[], after: boolean[]): void {
  const { n, sae, aae, interval } = pairedChange(before, after)!;
  printRow(name, n, sae, aae, interval);
}
