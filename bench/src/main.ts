// Runs lectkit and its peer in turn for each case, and prints a Markdown table.
import { mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { hasBf16Instructions } from "@lectkit/tensor/internal";
import { program } from "commander";
import { SubprocessError } from "nano-spawn";
import type { Case, Machine } from "./case.ts";
import { createClassifyCases } from "./classify-cases.ts";
import { createEncoderCases } from "./encoder-cases.ts";
import { createHinglishCases } from "./hinglish-cases.ts";
import { createInputs } from "./inputs.ts";
import { type Command, type Measurement, measureCommand } from "./measure.ts";
import { createRewriteCases } from "./rewrite-cases.ts";
import { createTranslationCases } from "./translation-cases.ts";

/** A run this short is timed three times, and the fastest counts. */
const SHORT_RUN_SECONDS = 10;
/** A rate says little about this few short rows, so such a case compares whole runs. */
const TINY_INPUT_PATTERN = /, \d\d? (?!long)\w+$/;

const DEFAULT_PYTHON = process.env.LECTKIT_PYTHON ?? ".venv/bin/python";

const flags = program
  .requiredOption("--data <dir>", "contains the public corpora: see docs/contributing/development.md")
  .option("--only <pattern>", "run the cases whose name, interface or peer matches", "")
  .option("--python <path>", "has torch, transformers, scikit-learn, onnxruntime and spaCy", DEFAULT_PYTHON)
  .option(
    "--export-python <path>",
    "has scripts/export-requirements.txt",
    process.env.LECTKIT_EXPORT_PYTHON ?? "python3",
  )
  .option("--fasttext-python <path>", "has fastText", DEFAULT_PYTHON)
  .option("--baseline <dir>", "a built clone at an earlier commit, as the peer of convert")
  .option("--precision <name>", "of both sides: fp32 or bf16", hasBf16Instructions() ? "bf16" : "fp32")
  .option("--backend <name>", "lectkit's backend, except in int8", "auto")
  .option("--translator <dir>", "a trained translator to decode with (default: one is trained on TOP)")
  .option("--device <name>", "PyTorch's device", "cpu")
  .parse()
  .opts<Machine & { data: string; only: string; translator?: string }>();

const measurementCache = new Map<string, Measurement>();
async function measureFastest(command: Command): Promise<Measurement> {
  const key = JSON.stringify(command);
  if (!measurementCache.has(key)) {
    const runs = [await measureCommand(command)];
    while (runs.length < 3 && runs[0]!.seconds < SHORT_RUN_SECONDS) runs.push(await measureCommand(command));
    measurementCache.set(key, runs.sort((a, b) => a.seconds - b.seconds)[0]!);
  }
  return measurementCache.get(key)!;
}

const formatNumber = (value: number | undefined): string =>
  value === undefined ? "–" : value.toLocaleString("en", { maximumSignificantDigits: 3 });

async function compareCase({ name, entryPoint, target, commands }: Case): Promise<string[]> {
  const measurements: Measurement[] = [];
  for (const command of await commands()) if (command) measurements.push(await measureFastest(command));
  const [lectkit, peer] = measurements as [Measurement, Measurement?];
  const byRate = entryPoint === "library" && !TINY_INPUT_PATTERN.test(name);
  const ratio = peer && (byRate ? lectkit.rate! / peer.rate! : peer.seconds / lectkit.seconds);
  const formatBoth = (value: (measurement: Measurement) => number | undefined): string =>
    measurements.map(value).map(formatNumber).join(" / ");
  return [
    ratio ? `${formatNumber(ratio)}×` : "",
    target ? `${formatNumber(target)}${peer ? "×" : "/s"}${(ratio ?? lectkit.rate!) < target ? ", missed" : ""}` : "",
    byRate ? formatBoth(({ rate }) => rate) : "",
    formatBoth(({ seconds }) => seconds),
    formatBoth(({ peakBytes }) => peakBytes && peakBytes / 2 ** 20),
  ];
}

const printRow = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
const COLUMN_NAMES = ["Case", "Entry point", "Peer", "Ratio", "Target", "Items/s", "Seconds", "Peak MB"];

const tempDirectory = await mkdtemp(join(tmpdir(), "lectkit-bench-"));
try {
  const caseFilter = new RegExp(flags.only, "i");
  const inputs = createInputs(flags.data, tempDirectory);
  const cases = [
    createEncoderCases,
    createRewriteCases,
    createHinglishCases,
    createClassifyCases,
    createTranslationCases,
  ]
    .flatMap((createCases) => createCases(inputs, flags))
    .filter(({ name, entryPoint, peer }) => caseFilter.test([name, entryPoint, peer].join(" ")));
  if (cases.length === 0) throw new Error(`No case matches ${caseFilter}.`);
  console.log(
    `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}. Pairs are lectkit / peer.\n`,
  );
  printRow(...COLUMN_NAMES);
  printRow(...COLUMN_NAMES.map(() => "---"));
  for (const benchCase of cases) {
    const cells = await compareCase(benchCase).catch((error: unknown) => {
      if (!(error instanceof SubprocessError)) throw error;
      console.error(error.stderr || error.message);
      process.exitCode = 1;
      return ["failed"];
    });
    printRow(benchCase.name, benchCase.entryPoint, benchCase.peer ?? "", ...cells);
  }
} finally {
  await rm(tempDirectory, { recursive: true });
}
