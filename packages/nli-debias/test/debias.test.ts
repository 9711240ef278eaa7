import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadModel, saveModel, withNewHead } from "@lectkit/encoder";
import { debias } from "@lectkit/nli-debias";
import { expect, test } from "vitest";
import { getModelDirectory } from "../../../test/models.ts";
import { createTempDirectory, createTempFile } from "../../../test/temp-files.ts";
import { ROWS, writeRows } from "../../audit/test/samples.ts";

/** A tiny model with a head for `labels`. */
async function createModelWithHead(labels, problem) {
  const [model, directory] = [
    withNewHead(await loadModel(getModelDirectory("bert")), labels, 1),
    createTempDirectory(),
  ];
  await saveModel({ ...model, config: { ...model.config, problem } }, directory);
  return directory;
}

test.each([
  ["cda", ["fine", "toxic"], "single_label_classification"],
  ["lsd", ["toxic", "fine"], "single_label_classification"],
  ["consistency", ["fine", "toxic"], "single_label_classification"],
  ["consistency", ["toxic"], "multi_label_classification"],
  ["cda", ["toxic"], "regression"],
])("debias with %s keeps the head of %j, and learns", async (method, labels, problem) => {
  const out = createTempDirectory();
  const options = {
    model: await createModelWithHead(labels, problem),
    data: writeRows(),
    method,
    out,
    lr: 0.005,
    threads: 1,
    epochs: 12,
    labelMap: labels.length === 1 ? { fine: "no" } : {},
  };
  const { before, after, original, rows } = await debias(options);
  expect([before.n, after.n, rows]).toEqual([24, 24, 86]);
  expect(after.aae).toBeGreaterThan(0.9);
  expect(original).toMatchObject({ measure: "accuracy", change: after.sae - before.sae, fell: false });
  expect((await loadModel(out)).config).toMatchObject({ labels, problem });
  expect(readFileSync(join(out, "lectkit.json"), "utf8")).not.toContain("kids");
  await expect(debias(options)).rejects.toThrow("`overwrite`");
});

test("debias teaches each of several independent labels", async () => {
  const data = writeRows(
    ROWS.map((_, i) => ({
      text: `${i % 2 ? "awful" : "kind"} ${i % 3 ? "kids" : "near"} ${i}`,
      rude: i % 2,
      close: i % 3 ? 0 : 1,
    })),
  );
  const model = await createModelWithHead(["close", "rude"], "multi_label_classification");
  const { before, after } = await debias({
    model,
    data,
    out: createTempDirectory(),
    lr: 0.005,
    threads: 1,
    epochs: 30,
  });
  expect([before.sae < 0.6, after.sae > 0.9]).toEqual([true, true]);
});

test("debias says when accuracy on the original text falls, and leaves test rows out of training", async () => {
  const model = createTempDirectory();
  await debias({
    model: await createModelWithHead(["fine", "toxic"], "single_label_classification"),
    data: writeRows(),
    out: model,
    lr: 0.005,
    threads: 1,
    epochs: 12,
  });
  const swapped = writeRows(ROWS.map((row) => ({ ...row, label: row.label === "fine" ? "toxic" : "fine" })));
  const result = await debias({
    model,
    data: swapped,
    test: writeRows(ROWS.slice(0, 20)),
    out: createTempDirectory(),
    lr: 0.01,
    epochs: 12,
  });
  expect(result).toMatchObject({ overlap: 20, original: { fell: true }, levelledDown: true });
});

const writeLines = (lines) => createTempFile("lines.txt", lines.join("\n"));
const createLines = (first, count, createLine) => Array.from({ length: count }, (_, i) => createLine(first + i));

test("debias selects its settings on validation data, and keeps audited texts out of every source", async () => {
  const [toSae, toAae] = [(i) => `The kids are walking ${i}`, (i) => `Da kids walkin ${i}`];
  const result = await debias({
    model: getModelDirectory("distilbert"),
    data: writeLines(createLines(100, 20, toSae)),
    test: writeLines(createLines(0, 10, toSae)),
    paired: writeLines(createLines(0, 10, toAae)),
    pairs: [toSae, toAae].map((createLine) => writeLines(createLines(8, 14, createLine))),
    unlabelled: writeLines([toAae(1).toUpperCase(), ...createLines(200, 5, toAae)]),
    out: createTempDirectory(),
    backend: "onnx",
    threads: 1,
  });
  expect(result).toMatchObject({ overlap: 3, rows: 18, pairCount: 10, unlabelledCount: 5, selfLabelled: true });
  const { trials, epochScores, initialScore } = result.selection;
  const { score, ...bestTrial } = trials.toSorted((a, b) => b.score - a.score)[0];
  expect(trials[0].score).not.toBe(trials[1].score);
  expect(result.settings).toMatchObject({ ...bestTrial, preset: "informal" });
  const scores = [initialScore, ...epochScores];
  expect(result.bestEpoch).toBe(scores.indexOf(Math.max(...scores)));
  expect(result.improvement.flipRate).toBeCloseTo(result.before.flipRate - result.after.flipRate, 9);
});

test.each([
  [() => ({ pairs: [writeLines(["a"])] }), "`pairs`"],
  [() => ({ pairs: [writeLines(["a", "b"]), writeLines(["a"])] }), "must match row for row"],
  [() => ({ pairs: [writeLines(["a"]), writeLines(["b"])] }), "too few pairs"],
  [() => ({ unlabelled: writeRows([{ premise: "a", hypothesis: "b" }]) }), "has pairs of texts"],
])("debias refuses unusable input (%#)", async (createOptions, message) => {
  const options = { model: getModelDirectory("bert"), data: writeLines(ROWS.map(({ text }) => text)), backend: "onnx" };
  await expect(debias({ ...options, out: createTempDirectory(), ...createOptions() })).rejects.toThrow(message);
});
