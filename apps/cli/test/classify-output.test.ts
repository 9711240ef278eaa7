import { fileURLToPath } from "node:url";
import { scoreClassification } from "@lectkit/report";
import { expect, test } from "vitest";
import { decide, nameDecision } from "../../../packages/cs-classify/src/classify/decision.ts";
import { parseJsonLines, runLectkit } from "../../../test/cli.ts";
import { describeEvaluation } from "../src/formatters/classify.ts";

function deriveLabel({ probabilities, decision: { positive, threshold, weights } }) {
  const labels = Object.keys(probabilities);
  if (weights) return labels.sort((a, b) => probabilities[b] * weights[b] - probabilities[a] * weights[a])[0];
  return probabilities[positive] >= threshold ? positive : labels.find((label) => label !== positive);
}

test("the text output has each label's scores", () => {
  const scores = scoreClassification([0, 0, 0, 0, 1], [0, 1, 1, 1, 1], { count: 3 });
  const lines = describeEvaluation({
    ...scores,
    calibration: { expectedCalibrationError: 0 },
    labels: ["a", "b", "c"],
  }).split("\n");
  expect(lines.slice(-4).map((line) => line.replace(/ +/g, " "))).toEqual([
    "label rows precision recall F1",
    "a 4 1.000 0.250 0.400",
    "b 1 0.250 1.000 0.400",
    "c 0 0.000 0.000 0.000",
  ]);
});

test("label follows from the other fields that predict prints", () => {
  const model = fileURLToPath(new URL("../../../test/fixtures/stored/fasttext", import.meta.url));
  const args = ["classify", "predict", "--model", model, "--threshold", "0", "--json"];
  const predictions = parseJsonLines(runLectkit(args, { input: "khana bahut accha tha\nbekaar movie\n" }).stdout);
  expect(predictions.map(({ decision }) => decision.threshold)).toEqual([0, 0]);
  expect(predictions.map(deriveLabel)).toEqual(predictions.map(({ label }) => label));
});

test("label follows from class weights that overrule the highest probability", () => {
  const [labels, decision] = [["a", "b", "c"], { weights: [1, 1, 5] }];
  expect(labels[decide([0.5, 0.3, 0.2], decision, { count: 3 })]).toBe("c");
  expect(deriveLabel({ probabilities: { a: 0.5, b: 0.3, c: 0.2 }, decision: nameDecision(decision, labels) })).toBe(
    "c",
  );
});
