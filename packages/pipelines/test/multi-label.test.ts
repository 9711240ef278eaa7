import { readFileSync } from "node:fs";
import { join } from "node:path";
import { evaluateClassifier, studyClassifiers, trainClassifier } from "@lectkit/cs-classify/classify";
import { audit, exportModel, loadClassifier } from "@lectkit/pipelines";
import { scorePredictions } from "@lectkit/report/internal";
import { expect, test } from "vitest";
import { getModelDirectory } from "../../../test/models.ts";
import { createTempDirectory, createTempFile } from "../../../test/temp-files.ts";
import { createFiller } from "../../cs-classify/test/corpora.ts";

const KEYWORDS = { late: "deri", refund: "paisa", rude: "badtameez" };

function writeTickets(extraLabels = []) {
  const lines = Array.from({ length: 96 }, (_, index) => {
    const labels = Object.keys(KEYWORDS).filter((_, bit) => (index >> bit) & 1);
    const text = [...labels.map((label) => KEYWORDS[label]), ...createFiller(index).split(" ", 3)].join(" ");
    return `${JSON.stringify({ text, labels: index === 5 ? [...labels, ...extraLabels] : labels })}\n`;
  });
  return createTempFile("tickets.jsonl", lines.join(""));
}

test.each([
  ["auto", {}],
  ["cnn", { epochs: 6, batchSize: 16, lr: 0.005, convolutions: 1, threads: 1 }],
])("%s learns label sets, and loadClassifier returns them with their thresholds", async (method, settings) => {
  const [data, model] = [writeTickets(["rare"]), createTempDirectory()];
  const result = await trainClassifier({ method, data, out: model, ...settings });
  expect(result).toMatchObject({ headType: "multi-label", labels: Object.keys(KEYWORDS), ignoredLabels: ["rare"] });
  expect((await evaluateClassifier({ model, data })).f1.micro).toBeGreaterThan(0.9);
  await using classifier = await loadClassifier({ model });
  const [{ labels, scores }] = await classifier.predict(["deri badtameez aaj ghar yaar"]);
  expect(labels).toEqual(["late", "rude"]);
  expect(classifier.labels.filter((label) => scores[label] >= classifier.decisionRule.thresholds[label])).toEqual(
    labels,
  );
});

test("the export and the audit of a multi-label encoder apply its thresholds", async () => {
  const [data, model, out] = [writeTickets(), createTempDirectory(), createTempDirectory()];
  const settings = {
    method: "xlmr",
    model: getModelDirectory("xlm-roberta"),
    route: "none",
    lr: 0.01,
    epochs: 2,
    threads: 1,
  };
  await trainClassifier({ ...settings, data, out: model });
  const options = { model, data };
  const { accuracy } = await evaluateClassifier(options);
  expect(accuracy).not.toBe((await evaluateClassifier({ ...options, threshold: 0.5 })).accuracy);
  expect((await exportModel({ ...options, out })).accuracy).toBe(accuracy);
  expect((await audit({ ...options, rules: ["wit"] })).sae).toBe(accuracy);
  expect(readFileSync(join(out, "README.md"), "utf8")).toMatch(/sigmoid.*Predict `rude` from a score of 0\./);
});

test("fastText and the study reject multi-label data", async () => {
  const options = { data: writeTickets(), out: createTempDirectory(), romanize: false };
  await expect(trainClassifier({ ...options, method: "fasttext" })).rejects.toThrow("multi-label");
  await expect(studyClassifiers({ ...options, methods: [] })).rejects.toThrow("multi-label");
});

test("multi-label scores are those of scikit-learn", () => {
  const [truths, predictions] = [
    [[0], [0, 1], [], [2], [0, 2]],
    [[0], [0], [1], [2], [0, 1, 2]],
  ];
  const { accuracy, precision, recall, f1 } = scorePredictions(truths, predictions, {
    count: 3,
    headType: "multi-label",
  });
  const expected = [0.4, 2 / 3, 2 / 3, 2 / 3, 5 / 6, 10 / 13];
  expect([accuracy, precision, recall, f1.macro, f1.weighted, f1.micro]).toEqual(
    expected.map((value) => expect.closeTo(value, 9)),
  );
});
