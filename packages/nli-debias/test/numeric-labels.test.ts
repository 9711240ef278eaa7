import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadModel, openSequenceClassifier, saveModel, withNewHead } from "@lectkit/encoder";
import { debias } from "@lectkit/nli-debias";
import { expect, test } from "vitest";
import { getModelDirectory } from "../../../test/models.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";
import { ROWS, writeRows } from "../../audit/test/samples.ts";

const readConfig = (directory) => JSON.parse(readFileSync(join(directory, "config.json"), "utf8"));

/** Trains a new head on `ROWS`, with the columns that `getColumns` returns for a toxic row and for any other. */
async function runDebias(labels, problemType, getColumns, options = {}) {
  const [model, out] = [createTempDirectory(), createTempDirectory()];
  await saveModel(withNewHead(await loadModel(getModelDirectory("bert")), labels, 1), model);
  writeFileSync(join(model, "config.json"), JSON.stringify({ ...readConfig(model), problem_type: problemType }));
  const data = writeRows(ROWS.map(({ text, label }) => ({ text, ...getColumns(label === "toxic") })));
  const result = await debias({ model, data, out, lr: 0.01, threads: 1, epochs: 15, batchSize: 16, ...options });
  await using classifier = await openSequenceClassifier(out, { backend: "onnx" });
  const meanScores = [];
  for (const label of ["fine", "toxic"]) {
    const rows = await classifier.score(ROWS.filter((row) => row.label === label).map(({ text }) => text));
    meanScores.push(...labels.map((_, i) => rows.reduce((sum, { scores }) => sum + scores[i], 0) / rows.length));
  }
  return { ...result, meanScores, problemType: readConfig(out).problem_type };
}

const closeTo = (values, digitCount) => values.map((value) => expect.closeTo(value, digitCount));

test("a regression head learns real-valued labels, -1 included, and reports its squared error", async () => {
  const result = await runDebias(["score"], undefined, (isToxic) => ({ label: isToxic ? 2.5 : -1 }));
  expect(result).toMatchObject({
    problemType: "regression",
    selfLabelled: false,
    meanScores: closeTo([-1, 2.5], 0),
    original: { measure: "squaredError", fell: false },
  });
  expect(result.original.interval[1]).toBeLessThan(0);
});

// Thresholded labels would drive these scores towards 0 and 1.
test.each([
  [["rude", "close"], undefined, { rude: 0.7, close: 0.6 }],
  [["toxic"], "multi_label_classification", { label: 0.3 }],
])("a head of %j with problem_type %s learns the fractions %j", async (labels, problemType, columns) => {
  const fractions = Object.values(columns);
  expect(await runDebias(labels, problemType, () => columns, { epochs: 4 })).toMatchObject({
    problemType: "multi_label_classification",
    selfLabelled: false,
    meanScores: closeTo([...fractions, ...fractions], 1),
    original: { measure: "accuracy" },
  });
});

test("one-hot columns need headType, and unlabelled data leaves problem_type unset", async () => {
  const getColumns = (isToxic) => ({ fine: +!isToxic, toxic: +isToxic });
  const runOneEpoch = (...args) => runDebias(["fine", "toxic"], undefined, args[0], { epochs: 1, ...args[1] });
  await expect(runOneEpoch(getColumns)).rejects.toThrow("Set `headType` to single-label or multi-label");
  expect(await runOneEpoch(getColumns, { headType: "single-label" })).toMatchObject({
    problemType: "single_label_classification",
    selfLabelled: false,
  });
  expect(await runOneEpoch(() => ({}))).toMatchObject({ problemType: undefined, selfLabelled: true });
});

test.each([
  ["regression", { label: "high" }, {}, 'must be numbers; got "high"'],
  ["multi_label_classification", { label: 3 }, {}, 'must be in [0, 1]; got "3"'],
  ["regression", { label: 1 }, { headType: "multi-label" }, "is multi-label, but the head of"],
])("a %s head with %j and %j is refused", (problemType, columns, options, message) =>
  expect(runDebias(["score"], problemType, (isToxic) => (isToxic ? columns : { label: 0.5 }), options)).rejects.toThrow(
    message,
  ),
);
