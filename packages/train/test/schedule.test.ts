import { expect, test } from "vitest";
import { computeLearningRate, resolveSettings } from "../src/settings.ts";

const listRates = (settings) =>
  Array.from({ length: 10 }, (_, step) =>
    computeLearningRate(step, 10, resolveSettings({ lr: 8, epochs: 2, warmup: 0.2, ...settings })),
  );

test("the rate rises over the warm-up and then falls, once or in every epoch", () => {
  expect(listRates({})).toEqual([0, 4, 8, 7, 6, 5, 4, 3, 2, 1]);
  expect(listRates({ restartFactor: 0.5 })).toEqual([0, 8, 6, 4, 2, 0, 4, 3, 2, 1]);
});

test("a run of one step has the full rate", () => {
  expect(computeLearningRate(0, 1, resolveSettings({ lr: 8, epochs: 1, warmup: 0.2 }))).toBe(8);
});
