// Macro F1 of `classify train` with default settings, beside scikit-learn on the same rows. Prints a Markdown table.
import { mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { classifyRows, holdOut, readTextRows, type TextRow } from "@lectkit/corpus";
import { type MethodName, openClassifier, trainClassifier } from "@lectkit/cs-classify/classify";
import { f1Difference, f1Of } from "@lectkit/report";
import { figure, within } from "@lectkit/report/format";
import { program } from "commander";
import spawn from "nano-spawn";
import { resolveBenchPath } from "./case.ts";

/** Without a test file, the test rows are the tenth that `classify train` holds out. */
const DATA_SETS: Record<string, { train: string; test?: string }> = {
  "Hate speech": { train: "hate/hate_speech.tsv" },
  SentiMix: { train: "sentiment/sentimix-train.conll.gz", test: "sentiment/sentimix-trial.conll.gz" },
  "Tamil-English": { train: "sentiment/tamil-english-train.tsv.gz", test: "sentiment/tamil-english-test.tsv.gz" },
};
const METHODS: MethodName[] = ["linear", "auto"];
/** The mean difference in macro F1 that `auto` aims for. It must also be below the peer on no data set. */
const TARGET_DIFFERENCE = 0.03;

const flags = program
  .requiredOption("--data <dir>", "the public corpora: see docs/contributing/development.md")
  .option("--only <pattern>", "run the data sets whose name matches", "")
  .option("--dev", "score on a tenth of the training rows, and never on the test rows")
  .option("--python <path>", "has scikit-learn", process.env.LECTKIT_PYTHON ?? ".venv/bin/python")
  .parse()
  .opts<{ data: string; only: string; dev?: boolean; python: string }>();

async function readRows(file: string): Promise<TextRow[]> {
  const path = join(flags.data, file);
  return classifyRows(await readTextRows(path, "single"), path).rows;
}

function splitRows(rows: TextRow[]): [train: TextRow[], test: TextRow[]] {
  const { kept, held } = holdOut(rows, 10, 1);
  return [kept, held];
}

await using directory = await mkdtempDisposable(join(tmpdir(), "lectkit-bench-"));
async function writeRows(name: string, rows: TextRow[]): Promise<string> {
  const path = join(directory.path, `${name}.jsonl`);
  await writeFile(
    path,
    rows.map(({ texts: [text], label }) => `${JSON.stringify({ text, label })}\n`),
  );
  return path;
}

const printRow = (...cells: unknown[]): void => console.log(`| ${cells.join(" | ")} |`);
printRow(
  "Data",
  "Training / test rows",
  "Model",
  "Macro F1",
  "Minus scikit-learn",
  "CPU s",
  "ECE before / after",
  "Chosen",
);
printRow(...Array(8).fill("---"));
const differences: number[] = [];
for (const [name, files] of Object.entries(DATA_SETS).filter(([key]) => new RegExp(flags.only, "i").test(key))) {
  const rows = await readRows(files.train);
  const split = files.test ? ([rows, await readRows(files.test)] as const) : splitRows(rows);
  const [trainRows, testRows] = flags.dev ? splitRows(split[0]) : split;
  const [data, test] = [await writeRows("train", trainRows), await writeRows("test", testRows)];
  const labels = [...new Set(rows.map(({ label }) => label))];
  const toIndices = (names: (string | undefined)[]): number[] => names.map((label) => labels.indexOf(label!));
  const [truth, classes] = [toIndices(testRows.map(({ label }) => label)), { count: labels.length }];
  const formatF1 = (predictions: number[]): string => figure(f1Of(truth, predictions, classes).macro);

  const runs = await Array.fromAsync(METHODS, async (method) => {
    const [out, startUsage] = [join(directory.path, method), process.cpuUsage()];
    const { calibration, chosen } = await trainClassifier({ method, data, test, out, overwrite: true });
    const { user, system } = process.cpuUsage(startUsage);
    await using classifier = await openClassifier({ model: out });
    const predictions = toIndices(
      (await classifier.predict(testRows.map(({ texts }) => texts[0]!))).map(({ label }) => label),
    );
    return { method, predictions, calibration, chosen, cpuSeconds: (user + system) / 1e6 };
  });

  const env = { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };
  const peer = JSON.parse(
    (await spawn(flags.python, [resolveBenchPath("../peers/linear.py"), data, test], { env })).stdout,
  );
  const peerPredictions = toIndices(peer.predictions);
  const sizes = `${trainRows.length} / ${testRows.length}`;
  printRow(
    name,
    sizes,
    "scikit-learn",
    formatF1(peerPredictions),
    "",
    peer.seconds.toFixed(0),
    "",
    JSON.stringify(peer.chosen),
  );
  for (const { method, predictions, calibration, chosen, cpuSeconds } of runs) {
    const { difference, interval } = f1Difference(truth, predictions, peerPredictions, classes).macro;
    if (method === "auto") differences.push(difference);
    printRow(
      ...["", "", method, formatF1(predictions), within(difference, interval), cpuSeconds.toFixed(0)],
      Object.values(calibration!)
        .map(({ expectedCalibrationError }) => figure(expectedCalibrationError))
        .join(" / "),
      JSON.stringify(chosen, (_, value) => (typeof value === "number" ? Number(value.toPrecision(2)) : value)),
    );
  }
}
const meanDifference = differences.reduce((a, b) => a + b) / differences.length;
console.log(`\nauto minus scikit-learn, mean: ${figure(meanDifference)}. The target is ${TARGET_DIFFERENCE}.`);
if (meanDifference < TARGET_DIFFERENCE || Math.min(...differences) < 0) process.exitCode = 1;
