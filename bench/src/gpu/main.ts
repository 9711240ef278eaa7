// `npm run check:gpu`: parity and resuming on each backend that has a GPU, then speed beside PyTorch on that GPU.
import { mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getDevice } from "@lectkit/backend-cuda/internal";
import { loadModel } from "@lectkit/encoder";
import { messageOf } from "@lectkit/errors";
import { type BackendOptions, doctor, selectBackend } from "@lectkit/tensor";
import { Command } from "commander";
import { type BertSize, fetchBertTokenizer, writeRandomBert } from "../random-model.ts";
import {
  type CheckResult,
  checkAgainstCpu,
  checkAgainstPyTorch,
  checkResume,
  type Reference,
  trainOnPosts,
} from "./checks.ts";
import { startPeer } from "./peer.ts";
import { BATCH_SIZE, type Example, readExamples, runTraining, timePrediction, timeTraining } from "./workloads.ts";

/** The speed to reach, as a multiple of each PyTorch mode's. */
const TARGETS = { train: { eager: 4, compiled: 2 }, predict: { eager: 3, compiled: 1.5 } };
const BATCH_COUNT = 200;

type Measurement = Record<"examplesPerSecond" | "peakBytes", number>;

const flags = new Command("check:gpu")
  .requiredOption("--data <dir>", "public data, with snli/train.jsonl.gz")
  .option("--tokenizer <model>", "a hub id or directory with BERT's tokenizer.json (default: bert-base-uncased)")
  .option(
    "--python <path>",
    "a Python with PyTorch for CUDA and transformers",
    process.env.LECTKIT_PYTHON ?? ".venv/bin/python",
  )
  .option("--sizes <names>", "the BERT sizes to time", "base,large")
  .parse()
  .opts<Record<"data" | "tokenizer" | "python" | "sizes", string>>();

const { backends } = await doctor();
for (const { name, reason } of backends) console.log(`${name}: ${reason}`);
const gpuBackends = backends.filter(({ gpu }) => gpu).toReversed();
if (gpuBackends.length === 0) throw new Error("No backend has a GPU that auto would select.");

await using directory = await mkdtempDisposable(join(tmpdir(), "lectkit-gpu-"));
using peers = new DisposableStack();
const getPath = (name: string): string => join(directory.path, name);
const snliPath = join(flags.data, "snli/train.jsonl.gz");
const sizes = flags.sizes.split(",").filter(Boolean) as BertSize[];
const tokenizerPath = await fetchBertTokenizer(flags.tokenizer);
for (const size of new Set<BertSize>(["mini", "base", ...sizes]))
  await writeRandomBert(size, tokenizerPath, getPath(size));

const [mini, base] = [await loadModel(getPath("mini")), await loadModel(getPath("base"))];
const examples = await readExamples(snliPath, base, BATCH_COUNT * BATCH_SIZE);
function toBatches(rows: Example[]): object[][] {
  const plainRows = rows.map(({ sequence, label }) => ({
    ids: [...sequence.ids],
    secondStart: sequence.secondStart,
    label,
  }));
  return Array.from({ length: rows.length / BATCH_SIZE }, (_, index) =>
    plainRows.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
  );
}
// For prediction both sides sort by length, so PyTorch computes almost no padding.
const sortedExamples = examples.toSorted((a, b) => b.sequence.ids.length - a.sequence.ids.length);
await writeFile(
  getPath("batches.json"),
  JSON.stringify({ train: toBatches(examples), predict: toBatches(sortedExamples) }),
);

// The peers compile while the checks run.
const cases = sizes.flatMap((size) =>
  (["train", "predict"] as const).map((task) => ({
    size,
    task,
    peer: peers.use(startPeer(flags.python, task, getPath(size), getPath("batches.json"))),
  })),
);
const reference = await peers
  .use(startPeer(flags.python, "reference", getPath("base"), getPath("batches.json")))
  .read<Reference>();

async function reportCheck(name: string, check: () => Promise<CheckResult>): Promise<void> {
  const startTime = performance.now();
  const { passed, detail } = await check().catch((error) => ({ passed: false, detail: messageOf(error) }));
  console.log(
    `${passed ? "ok    " : "FAILED"} ${name}: ${detail} (${Math.round((performance.now() - startTime) / 1000)} s)`,
  );
  if (!passed) process.exitCode = 1;
}

for (const { name: backend, precisions } of gpuBackends) {
  for (const precision of precisions) {
    const [options, label]: [BackendOptions, string] = [{ backend, precision }, `${backend} ${precision}`];
    await reportCheck(`${label}, BERT-base against PyTorch`, () =>
      checkAgainstPyTorch(base, examples, reference, options),
    );
    await reportCheck(`${label}, BERT with dropout against the CPU`, () =>
      checkAgainstCpu(
        async (choice, onLoss) =>
          runTraining(mini, await selectBackend(choice), examples.slice(0, 8 * BATCH_SIZE), ({ loss }) => onLoss(loss)),
        options,
      ),
    );
    for (const method of ["cnn", "ulmfit"] as const) {
      await reportCheck(`${label}, ${method} against the CPU`, () =>
        checkAgainstCpu((choice, onLoss) => trainOnPosts(method, getPath(method), choice, onLoss), options),
      );
    }
    await reportCheck(`${label}, nli train resumed`, () =>
      checkResume(getPath("mini"), snliPath, getPath(label), options, backend === "cuda" ? 4000 : 200),
    );
  }
}

for (const { peer } of cases) await peer.read();
const rows: object[] = [];
for (const { size, task, peer } of cases) {
  peer.resume();
  const { eager, compiled } = await peer.read<Record<"eager" | "compiled", Measurement>>();
  const model = await loadModel(getPath(size));
  const toMegabytes = (bytes: number): number => Math.round(bytes / 2 ** 20);
  const formatSpeed = ({ examplesPerSecond }: Measurement): string => String(Math.round(examplesPerSecond));
  for (const [mode, measurement] of Object.entries({ eager, compiled })) {
    rows.push({
      case: `${task} ${size}`,
      runs: `PyTorch ${mode}`,
      "examples/s": formatSpeed(measurement),
      MB: toMegabytes(measurement.peakBytes),
    });
  }
  for (const { name, precisions } of gpuBackends) {
    const backend = await selectBackend({ backend: name, precision: precisions.includes("bf16") ? "bf16" : "fp32" });
    const isCuda = name === "cuda";
    // The other backends are too slow for the whole set within the check's time.
    const [subset, passCount] = isCuda ? [examples, 3] : [examples.slice(0, 5 * BATCH_SIZE), 1];
    for (const batchSize of isCuda && task === "predict" ? [BATCH_SIZE, undefined] : [BATCH_SIZE]) {
      if (isCuda) getDevice().resetPeakBytes();
      const examplesPerSecond = await (task === "train"
        ? timeTraining(model, backend, subset, passCount)
        : timePrediction(model, backend, subset, passCount, batchSize));
      const formatRatio = (mode: "eager" | "compiled"): string => {
        const ratio = examplesPerSecond / { eager, compiled }[mode].examplesPerSecond;
        return `${ratio.toFixed(2)}${isCuda && ratio < TARGETS[task][mode] ? ` (target ${TARGETS[task][mode]})` : ""}`;
      };
      rows.push({
        case: `${task} ${size}`,
        runs: `${name} ${backend.runtime.precision}${batchSize ? "" : ", default batches"}`,
        "examples/s": String(Math.round(examplesPerSecond)),
        ...(isCuda && { MB: toMegabytes(getDevice().peakBytes) }),
        "× eager": formatRatio("eager"),
        "× compiled": formatRatio("compiled"),
      });
    }
  }
}
console.table(rows);
