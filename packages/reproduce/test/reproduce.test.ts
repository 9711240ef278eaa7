import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { studyNli } from "@lectkit/nli-debias";
import { reproduce } from "@lectkit/reproduce";
import { expect, test } from "vitest";
import { stubEnvironment } from "../../../test/environment.ts";
import { createMockCorpora, createMockHubCache, writeNestedFile } from "../../../test/mocks.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";
import { createEtaEstimator } from "../src/eta-estimator.ts";

async function createMockWorkspace() {
  const directory = createTempDirectory();
  const [data, out] = [join(directory, "data"), join(directory, "out")];
  stubEnvironment(await createMockHubCache(join(directory, "hub")));
  await createMockCorpora(data);
  const notes = [];
  const onProgress = ({ kind, message }) => kind === "note" && notes.push(message);
  return { notes, options: { data, out, backend: "onnx", onProgress } };
}

test("missing data is named all at once, with where to get it", async () => {
  const options = { data: createTempDirectory(), out: createTempDirectory() };
  await expect(reproduce({ ...options, table: "hinglish-3" })).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(/hate_speech\.tsv.*https:.*\n.*Sarcasm_tweets\.txt.*https:.*\n.*hindi-text.*https:/),
  });
  await expect(reproduce({ ...options, table: "aae-3", trials: 2 })).rejects.toThrow(
    "`trials` does not apply to aae-3",
  );
});

test("a table is a study at the paper's settings, and an interrupted one continues", async () => {
  const { options, notes } = await createMockWorkspace();
  const controller = new AbortController();
  const abortAtStep = ({ step }) => step === 10 && controller.abort(new Error("stopped"));
  const table = { ...options, table: "aae-3" };
  await expect(reproduce({ ...table, signal: controller.signal, onProgress: abortAtStep })).rejects.toThrow("stopped");
  const steps = [];
  const result = await reproduce({
    ...table,
    onProgress: (progress) => steps.push(...(progress.step ? [progress.step] : [])) && options.onProgress(progress),
  });
  expect(steps[0]).toBe(11);
  expect(notes.find((note) => note.includes("time left"))).toMatch(/with the 3 after it/);
  expect(result.departures).toEqual(["SNLI pairs: 210. The paper: 549367.", "MNLI pairs: 60. The paper: 392702."]);
  expect(result.rows.map(({ figures }) => (100 * figures.gap.paper).toFixed(2))).toEqual([
    "4.12",
    "4.98",
    "15.91",
    "17.12",
  ]);
  expect(JSON.parse(readFileSync(join(options.out, "aae-3.json"), "utf8"))).toEqual(result);

  expect(readFileSync(result.reports[0], "utf8")).toContain("Test presets and held-out rules measure others");

  const files = (part) => join(options.data, `snli_1.0/snli_1.0_${part}.jsonl`);
  const { runs } = await studyNli({
    ...{ model: "google-bert/bert-base-uncased", train: files("train"), test: files("test"), methods: ["base"] },
    ...{ preset: "paper", epochs: 3, batchSize: 32, lr: 2e-5, backend: "onnx", out: createTempDirectory() },
  });
  const readRecord = (directory) => readFileSync(join(directory, runs[0].folder, "lectkit.json"), "utf8");
  expect(JSON.parse(readRecord(join(options.out, "aae-3/snli-bert-base-uncased"))).result).toEqual(runs[0].training);
  expect(result.rows[0].figures.AAE.value).toBe(runs[0].aae);
});

test("Table 1 counts the tokens that have a language", async () => {
  const { options } = await createMockWorkspace();
  const tags = join(options.data, "SarcasmDetection_CodeMixed/Dataset/Sarcasm_tweets_with_language.txt");
  rmSync(tags);
  writeNestedFile(
    join(options.data, "sarcasm/Sarcasm_tweets_with_language.txt"),
    "1\nyeh hi\nbahut hi\nachi hi\nmovie en\n! rest\n\n".repeat(50),
  );
  writeNestedFile(join(options.data, "hate/hate_speech.tsv"), "text\tlabel\nbahut movie movie movie @raj\tno\n");
  const { rows } = await reproduce({ ...options, table: "hinglish-1" });
  expect(rows.map(({ figures }) => figures["paper's tags"].value)).toEqual([0.75, 0.25]);
});

test("the estimate scales the first steps by the work that waits", () => {
  const notes = [];
  let clock = 0;
  const { start, onProgress } = createEtaEstimator(
    ({ message }) => message && notes.push(message),
    () => clock,
  );
  start(2, [4, 0, 10]);
  for (let step = 101; step <= 200; step++) {
    clock += step === 101 ? 900_000 : 6000;
    onProgress({ kind: "training", step, steps: 1111 });
  }
  // 1,000 steps of 6 seconds, and then 7 times 1,111.
  expect(notes).toEqual([
    "Training time left, from these steps: 1 hour, 40 minutes for this encoder, and 14 hours, 38 minutes with the 2 after it.",
  ]);
});
