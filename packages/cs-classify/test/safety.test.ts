import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { evaluateClassifier, openClassifier, studyClassifiers, trainClassifier } from "@lectkit/cs-classify/classify";
import { InputError } from "@lectkit/errors";
import { decodeModel, encodeModel } from "@lectkit/model-file";
import { f1Of } from "@lectkit/report";
import { uniform } from "@lectkit/tensor/host";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readFiles } from "../../../test/directory-contents.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";
import { readData } from "../src/classify/data.ts";
import { chooseDecision } from "../src/classify/decision-search.ts";
import { createFiller, createRows, WORDS, writeRows } from "./corpora.ts";

test("a linear model learns 150 classes, and stops when its signal aborts", async () => {
  const createKeyword = (classIndex) =>
    String.fromCharCode(...uniform(6, classIndex).map((value) => 97 + Math.floor(26 * value)));
  const rows = Array.from({ length: 750 }, (_, index) => [
    `${createKeyword(index % 150)} ${WORDS[Math.floor(index / 150)]}`,
    `class${index % 150}`,
  ]);
  const options = { method: "linear", data: writeRows(rows), classWeights: "none" };
  expect((await trainClassifier({ ...options, out: createTempDirectory() })).test.accuracy).toBeGreaterThan(0.95);

  const controller = new AbortController();
  // The abort comes from the event loop, as that of a signal handler does, between the search and the final fit.
  const onProgress = ({ kind }) => kind === "searching" && setImmediate(() => controller.abort(new Error("aborted")));
  const interruptedOptions = { ...options, data: writeRows(createRows(40)), signal: controller.signal, onProgress };
  await expect(trainClassifier({ ...interruptedOptions, out: createTempDirectory() })).rejects.toThrow("aborted");
});

test("the incremental search for class factors agrees with rescoring every candidate", async () => {
  const classes = { count: 4 };
  const probabilities = fc.array(fc.constantFrom(0.1, 0.2, 0.25, 0.4, 0.5), { minLength: 4, maxLength: 4 });
  const property = fc.property(
    fc.array(fc.tuple(fc.nat(3), probabilities), { minLength: 1, maxLength: 20 }),
    (examples) => {
      const [truth, rows] = [examples.map(([label]) => label), examples.map(([, row]) => row)];
      const scoreWeights = (weights) => {
        const products = rows.map((row) => row.map((probability, index) => probability * weights[index]));
        const predictions = products.map((row) => row.indexOf(Math.max(...row)));
        return { decision: { weights }, score: f1Of(truth, predictions, classes).macro };
      };
      let expected = scoreWeights([1, 1, 1, 1]);
      for (let classIndex = 0; classIndex < classes.count; classIndex++) {
        for (const factor of [1.25, 0.8, 1.6, 0.625, 2.5, 0.4, 5, 0.2]) {
          const candidate = scoreWeights(expected.decision.weights.with(classIndex, factor));
          if (candidate.score > expected.score) expected = candidate;
        }
      }
      expect(
        chooseDecision(
          truth.map((label) => [label]),
          rows,
          { ...classes, metric: "macro" },
        ),
      ).toEqual(expected);
    },
  );
  await fc.assert(property, { seed: 1 });
});

test.each([
  ["fasttext", { trials: 1 }, /asha|example|98765|43210|5309|48213377/],
  ["cnn", { epochs: 1, classWeights: "none" }, /asha@|98765|43210|48213377/],
])("a saved %s model holds no e-mail address or phone number", async (method, settings, identifierPattern) => {
  const contactDetails = "asha@example.com +91 98765 43210 ya 867-5309 ya 48213377";
  const rows = createRows(40).map(([text, label]) => [`${text} ${contactDetails}`, label]);
  const out = createTempDirectory();
  await trainClassifier({ method, data: writeRows(rows), out, threads: 1, ...settings });
  const content = readFileSync(join(out, method === "cnn" ? "cnn.json" : "model.bin"), "latin1");
  expect([content.includes("bakwas"), identifierPattern.exec(content)?.[0]]).toEqual([true, undefined]);
});

test("eval and `test` skip a rare label as training does, but not labels that the model lacks", async () => {
  const [data, model] = [writeRows([...createRows(40), ["pata nahi", "unsure"]]), createTempDirectory()];
  const { skipped } = await trainClassifier({ method: "linear", data, test: data, out: model });
  expect(skipped.map(({ line }) => line)).toEqual([42, 42]);
  expect(await evaluateClassifier({ model, data })).toMatchObject({ n: 40, skipped: [{ line: 42 }] });
  const renamed = writeRows([
    ["mast", "yes"],
    ["bakwas", "negative"],
  ]);
  await expect(evaluateClassifier({ model, data: renamed })).rejects.toThrow("`labelMap`");
});

test("a text that is not a string, and weights that are NaN, are input errors", async () => {
  const model = createTempDirectory();
  await trainClassifier({ method: "linear", data: writeRows(createRows(40)), out: model });
  const [path, format] = [join(model, "model.linear"), { kind: "linear", version: 2 }];
  const stored = decodeModel(format, readFileSync(path), path);
  stored.members[0].estimator.weights.values.fill(Number.NaN);
  writeFileSync(path, encodeModel(format, stored));
  const { predict } = await openClassifier({ model });
  await expect(predict(["mast", null])).rejects.toThrow(new InputError("texts[1] must be a string; got null."));
  await expect(predict("mast")).rejects.toThrow("texts must be an array");
  await expect(predict(["mast"])).rejects.toThrow("NaN probabilities");
});

test("no split's test rows decide the words that it masks", async () => {
  const options = { methods: [], folds: 2, maskShortcuts: true };
  const rows = createRows(120).map(([, label], index) => [createFiller(index), label]);
  const { splits } = await readData({ ...options, data: writeRows(rows) });
  const testLines = new Set(splits[1].test.map(({ line }) => line));
  // A handle is ignored when duplicates are grouped, so the splits stay the same.
  const leakyRows = rows.map(([text, label], index) => [
    label === "yes" && testLines.has(index + 2) ? `${text} @taana` : text,
    label,
  ]);
  const { runs } = await studyClassifiers({ ...options, data: writeRows(leakyRows), out: createTempDirectory() });
  expect(runs[0].splits.map(({ conversion }) => conversion.masked)).toEqual([["taana"], []]);
});

test("a second study in one directory replaces the first one's summary only with overwrite", async () => {
  const notes = [];
  const out = createTempDirectory();
  const options = {
    data: writeRows(createRows(40)),
    out,
    methods: [],
    onProgress: ({ message }) => notes.push(message),
  };
  await studyClassifiers(options);
  const readSummary = () => readFiles(out, ["study.json", "study.html"]);
  const firstSummary = readSummary();
  const second = await studyClassifiers({ ...options, seed: 2 });
  expect([readSummary(), existsSync(join(out, second.report))]).toEqual([firstSummary, true]);
  expect(notes.at(-1)).toContain("`overwrite` and `resume`");
  const promoted = await studyClassifiers({ ...options, seed: 2, overwrite: true, resume: true });
  expect(promoted.runs.map(({ reused }) => reused)).toEqual([true, true]);
  expect(JSON.parse(readSummary()["study.json"])).toMatchObject({ best: second.best, report: "study.html" });
  const retrained = await studyClassifiers({ ...options, seed: 2, overwrite: true });
  expect(retrained.runs.map(({ reused }) => reused)).toEqual([false, false]);
});
