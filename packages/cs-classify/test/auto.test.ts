import { readFileSync } from "node:fs";
import { join } from "node:path";
import { evaluateClassifier, openClassifier, trainClassifier } from "@lectkit/cs-classify/classify";
import { normal, uniform } from "@lectkit/tensor/host";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createTempDirectory } from "../../../test/temp-files.ts";
import { applyCalibration, fitCalibration, scoreCalibration } from "../src/classify/calibration.ts";
import { selectClasses, uncalibrateDecision } from "../src/classify/decision.ts";
import { fitLogisticRegression } from "../src/classify/ensemble/logistic-regression.ts";
import { sigmoid, toProbabilities } from "../src/classify/head.ts";
import { romanizeByRule, romanizeText } from "../src/romanize.ts";
import { createFiller, createRows, writeRows } from "./corpora.ts";

test("the default method learns an interaction of two words, which linear cannot", async () => {
  const rows = Array.from({ length: 240 }, (_, index) => [
    `${index % 2 ? "mast" : "bakwas"} ${createFiller(index).split(" ", 4).join(" ")} ${index & 2 ? "sach" : "jhooth"}`,
    index % 2 === (index >> 1) % 2 ? "yes" : "no",
  ]);
  const data = writeRows(rows);
  const auto = await trainClassifier({ data, out: createTempDirectory() });
  const linear = await trainClassifier({ data, out: createTempDirectory(), method: "linear" });
  expect([auto.method, auto.examples + auto.test.n]).toEqual(["auto", 240]);
  expect(auto.chosen.members.map(({ name }) => name)).toContain("forest");
  expect(auto.test.accuracy).toBeGreaterThan(0.9);
  expect(linear.test.accuracy).toBeLessThan(0.75);
  await expect(trainClassifier({ data, out: createTempDirectory(), model: "a/b" })).rejects.toThrow("Set `method`");
});

test("a model of Latin text reads the same words in Devanagari, stores no rare word, and can abstain", async () => {
  const [data, model] = [writeRows([...createRows(60), ["ramkishan mast", "yes"]]), createTempDirectory()];
  await trainClassifier({ method: "linear", data, out: model });
  await using classifier = await openClassifier({ model, abstainBelow: 0.8 });
  const [latin, devanagari, unknown] = await classifier.predict(["yaar movie bakwas", "यार मूवी बकवास", ""]);
  expect([latin.label, devanagari]).toEqual(["no", latin]);
  expect([unknown.label, unknown.abstained]).toEqual([undefined, true]);
  expect(readFileSync(join(model, "romanization"), "utf8")).not.toContain("ramkishan");
  const uncertainData = writeRows([...createRows(4), ["xyz", "yes"]]);
  expect(await evaluateClassifier({ model, data: uncertainData, abstainBelow: 0.8 })).toMatchObject({
    n: 4,
    abstained: 1,
    accuracy: 1,
  });
});

test("an unseen Devanagari word is spelled by rule, without its silent vowels", () => {
  const words = ["बकवास", "समझना", "ज़िंदगी", "नहीं", "प्यार", "न"];
  expect(words.map(romanizeByRule)).toEqual(["bakwas", "samajhna", "zindgi", "nahin", "pyar", "na"]);
  expect(romanizeText("हिन्दी ४२।", new Map([["हिंदी", "hindi"]]))).toBe("hindi 42.");
});

test("logistic regression approaches the primal optimum that gradient descent finds", async () => {
  const [rowCount, featureCount, inverseL2] = [60, 4, 0.2];
  const indices = Int32Array.from({ length: featureCount }, (_, index) => index);
  const vectors = Array.from({ length: rowCount }, (_, index) => ({ indices, values: uniform(featureCount, index) }));
  const truths = vectors.map(({ values }) => [Number(values[0] + 0.3 > 2 * values[1])]);
  let expected = Array(featureCount + 1).fill(0);
  for (let step = 0; step < 300; step++) {
    const gradient = [...expected];
    for (const [rowIndex, { values }] of vectors.entries()) {
      const inputs = [...values, 1];
      const residual = sigmoid(inputs.reduce((sum, value, i) => sum + value * expected[i], 0)) - truths[rowIndex][0];
      for (const [i, value] of inputs.entries()) gradient[i] += inverseL2 * residual * value;
    }
    expected = expected.map((value, i) => value - 0.1 * gradient[i]);
  }
  const { values, bias } = await fitLogisticRegression(
    { vectors, truths, featureCount, classCount: 2 },
    { inverseL2, seed: 1 },
  );
  const actual = [...values.filter((_, entry) => entry % 2 === 1), bias[1]];
  // The solver stops early, as further epochs do not change predictions.
  expect(Math.hypot(...actual.map((value, i) => value - expected[i]))).toBeLessThan(0.1 * Math.hypot(...expected));
});

test.each(["single-label", "multi-label"])("calibration recovers the scale of %s logits", async (headType) => {
  const head = { labels: ["a", "b", "c"], headType };
  const logits = Array.from({ length: 2000 }, (_, index) => [...normal(3, 1.5, index)]);
  const truths = logits.map((row, index) => {
    const [probabilities, draws] = [toProbabilities(row, head), uniform(3, -1 - index)];
    if (headType === "multi-label") return [0, 1, 2].filter((label) => draws[label] < probabilities[label]);
    return [Number(draws[0] > probabilities[0]) + Number(draws[0] > probabilities[0] + probabilities[1])];
  });
  const overconfidentRows = logits.map((row) =>
    toProbabilities(
      row.map((logit, label) => 2 * logit + label),
      head,
    ),
  );
  const calibration = await fitCalibration(overconfidentRows, truths, head);
  expect(calibration.scale).toBeCloseTo(0.5, 1);
  const computeError = (rows) => scoreCalibration(rows, truths, head).expectedCalibrationError;
  expect(computeError(overconfidentRows)).toBeGreaterThan(0.1);
  expect(computeError(overconfidentRows.map((row) => applyCalibration(row, calibration, head)))).toBeLessThan(0.04);
});

test("an uncalibrated decision predicts from raw probabilities what the stored one does from calibrated ones", async () => {
  const property = fc.property(fc.nat(), fc.constantFrom("threshold", "weights", "thresholds"), (seed, kind) => {
    const classes = kind === "threshold" ? { count: 2, positive: seed % 2 } : { count: 3 };
    const head = { headType: kind === "thresholds" ? "multi-label" : "single-label" };
    const values = [...uniform(classes.count, seed)];
    const decision = { [kind]: kind === "threshold" ? values[0] : values };
    const calibration = { scale: 0.3 + 3 * values[1], biases: [...normal(classes.count, 1, seed + 1)] };
    const probabilities = toProbabilities([...normal(classes.count, 1, seed + 2)], head);
    expect(selectClasses(probabilities, uncalibrateDecision(decision, calibration, classes), classes)).toEqual(
      selectClasses(applyCalibration(probabilities, calibration, head), decision, classes),
    );
  });
  await fc.assert(property, { seed: 1 });
});
