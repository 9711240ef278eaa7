import { createDecisionRule } from "@lectkit/audit/internal";
import { expect, test } from "vitest";
import { compareModels, compareOriginals, isLevelledDown } from "../src/debias/evidence.ts";

const rule = createDecisionRule({ labels: ["negative", "positive"], headType: "single-label" }, {});

/** From row counts by the predicted classes on SAE and AAE, as in `{ "10": 5 }` for five flips to negative. */
const createObservations = (...groups) =>
  groups.flatMap(([classes, count]) => {
    const [sae, aae] = [...classes].map((index) => ({ classIndices: [+index], scores: [] }));
    return Array(count).fill({ sae, aae });
  });

function compare(before, after) {
  const change = compareModels(before, after, rule);
  return { ...change, levelledDown: isLevelledDown(compareOriginals(before, after, rule), change.classRates) };
}

const BIASED = createObservations(["10", 20], ["11", 30], ["00", 50]);

test("raising the variety's rate is an improvement", () => {
  const result = compare(BIASED, createObservations(["11", 50], ["00", 50]));
  expect(result).toMatchObject({ improvement: { flipRate: 0.2, outcome: "improved" }, levelledDown: false });
  expect(result.classRates[1]).toMatchObject({
    original: { before: 0.5, after: 0.5 },
    variety: { before: 0.3, after: 0.5 },
  });
});

test("the same fall in flips is levelling down if the original's rate fell instead", () => {
  const result = compare(BIASED, createObservations(["00", 20], ["11", 30], ["00", 50]));
  expect(result).toMatchObject({ improvement: { flipRate: 0.2, outcome: "improved" }, levelledDown: true });
});

test("it is not levelling down if labels show that the original's predictions improved", () => {
  const addLabels = (observations) => observations.map((row, i) => ({ ...row, truth: [+(i >= 20 && i < 50)] }));
  const after = createObservations(["00", 20], ["11", 30], ["00", 50]);
  expect(compare(addLabels(BIASED), addLabels(after)).levelledDown).toBe(false);
});

test("a small fall is no measurable improvement, and a large rise is worse", () => {
  const after = createObservations(["11", 2], ["10", 18], ["11", 30], ["00", 50]);
  expect(compare(BIASED, after).improvement).toMatchObject({ flipRate: 0.02, outcome: "no measurable improvement" });
  expect(compare(BIASED, createObservations(["10", 50], ["00", 50])).improvement.outcome).toBe("worse");
});

test("zero flips before and after have the score interval ±z² / (n + z²)", () => {
  const observations = createObservations(["11", 10], ["00", 10]);
  expect(compare(observations, observations).improvement).toEqual({
    flipRate: 0,
    interval: [expect.closeTo(-0.1611, 4), expect.closeTo(0.1611, 4)],
    outcome: "no measurable improvement",
  });
});
