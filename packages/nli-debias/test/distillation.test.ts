import { createDecisionRule } from "@lectkit/audit/internal";
import { loadModel } from "@lectkit/encoder";
import { getHead } from "@lectkit/encoder/internal";
import { debiasingTask } from "@lectkit/nli-debias";
import { normal, selectBackend } from "@lectkit/tensor";
import { train } from "@lectkit/train";
import { expect, test } from "vitest";
import { BACKENDS, computeMaxDifference } from "../../../test/backends.ts";
import { getModelDirectory, readExpectedOutputs, withoutDropout } from "../../../test/models.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";
import { fitOffsets } from "../src/debias/calibration.ts";
import { createSwitchers, drawEpochPairs } from "../src/debias/counterparts.ts";
import { addOffsets, predictClasses } from "../src/debias/logits.ts";
import { computeValidationScore } from "../src/debias/validation.ts";

const computeMean = (values) => values.reduce((a, b) => a + b) / values.length;
const validate = async () => ({ score: 0 });

test.each(BACKENDS)("on %s, the distillation loss follows from PyTorch's logits", async (backend) => {
  const { pairs, logits } = readExpectedOutputs("bert");
  const model = withoutDropout(await loadModel(getModelDirectory("bert")));
  const [sequence, counterpart] = await model.tokenizer.encode(pairs);
  const example = { sequence, counterpart, style: 0, label: [1, -2, 3], distillationWeight: 0.5 };
  const task = debiasingTask(
    model,
    [example],
    { method: "consistency", lambda: 3, seed: 1, logitVariance: 2 },
    validate,
  );
  const { epochs } = await train(task, {
    epochs: 1,
    backend: await selectBackend({ backend }),
    folder: createTempDirectory(),
    fingerprint: "",
  });
  const computeVariance = (a, b) => {
    const differences = a.map((value, i) => value - b[i]);
    return computeMean(differences.map((difference) => (difference - computeMean(differences)) ** 2));
  };
  const teacherError = computeMean([0, 1].map((side) => computeVariance(logits[side], example.label)));
  expect(epochs[0].loss).toBeCloseTo((0.5 * teacherError + 3 * computeVariance(logits[0], logits[1])) / 2, 4);
});

test.each([
  ["single_label_classification", {}],
  ["single_label_classification", { threshold: 0.8, positive: "c" }],
  ["multi_label_classification", {}],
])("calibration restores the class rates of a %s head with %j", (problem, options) => {
  const head = { labels: ["a", "b", "c"], problem };
  const rule = createDecisionRule(getHead(head), options);
  const teacherRows = Array.from({ length: 200 }, (_, i) => [...normal(3, 3, i)]);
  const rows = teacherRows.map((row, i) => addOffsets(addOffsets(row, [2, 0, -1]), normal(3, 1, 1000 + i)));
  const countClasses = (logitRows) =>
    [0, 1, 2].map((index) => logitRows.filter((row) => predictClasses(head, rule, row).includes(index)).length);
  const offsets = fitOffsets(head, rule, rows, teacherRows);
  const computeError = (logitRows) => computeMaxDifference(countClasses(logitRows), countClasses(teacherRows));
  expect(computeError(rows)).toBeGreaterThan(20);
  expect(computeError(rows.map((row) => addOffsets(row, offsets)))).toBeLessThanOrEqual(1);
});

test("the validation score rewards consistency, but not low confidence, one-sided flips or a constant prediction", () => {
  const head = { labels: ["a", "b"], problem: "single_label_classification" };
  const scoreModel = (predict) =>
    computeValidationScore(
      head,
      Array.from({ length: 200 }, (_, i) => {
        const [margin, noise] = normal(2, 4, i);
        const [originalLogits, counterpartLogits] = predict(margin, noise / 2).map((logit) => [0, logit]);
        return { source: "pairs", teacherLogits: [0, margin], originalLogits, counterpartLogits };
      }),
    );
  const teacherScore = scoreModel((margin, noise) => [margin, margin + noise]);
  expect(scoreModel((margin, noise) => [margin, margin + noise / 2])).toBeGreaterThan(teacherScore);
  expect(scoreModel((margin, noise) => [margin / 4, (margin + noise) / 4])).toBeCloseTo(teacherScore, 5);
  expect(scoreModel((margin, noise) => [margin, margin - Math.abs(noise)])).toBeLessThan(teacherScore - 0.05);
  expect(scoreModel(() => [5, 5])).toBeLessThan(teacherScore);
});

test("without epochs, an epoch is a bounded sample, and consecutive epochs cover every row", async () => {
  const training = { data: [], unlabelled: [], pairs: Array.from({ length: 2000 }, (_, line) => ({ line })) };
  const drawRows = async (epoch, options) =>
    (await drawEpochPairs(training, createSwitchers({}), epoch, options)).map(({ row }) => row);
  const [first, second] = [await drawRows(0, {}), await drawRows(1, {})];
  expect([first.length, new Set([...first, ...second]).size]).toEqual([1000, 2000]);
  expect(await drawRows(0, { epochs: 1 })).toHaveLength(2000);
});
