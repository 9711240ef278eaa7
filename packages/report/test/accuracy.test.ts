import { accuracyOf, gapBetween } from "@lectkit/report";
import { expect, test } from "vitest";

const repeatValue = (count, value) => Array(count).fill(value);

// From scipy.stats.binomtest(right, n).proportion_ci(method="wilson").
test.each([
  [81, 100, 0.7222115462093562, 0.8748524849023126],
  [0, 10, 0, 0.27753279986288926],
  [7900, 9824, 0.796187336073219, 0.8118810810903907],
])("%i of %i has SciPy's Wilson interval", (right, n, low, high) => {
  expect(accuracyOf([...repeatValue(right, true), ...repeatValue(n - right, false)])).toEqual({
    accuracy: right / n,
    interval: [expect.closeTo(low, 12), expect.closeTo(high, 12)],
  });
});

test("on many rows, the gap's interval is close to SciPy's paired bootstrap", () => {
  const first = [
    ...repeatValue(120, true),
    ...repeatValue(40, false),
    ...repeatValue(600, true),
    ...repeatValue(240, false),
  ];
  const second = [
    ...repeatValue(120, false),
    ...repeatValue(40, true),
    ...repeatValue(600, true),
    ...repeatValue(240, false),
  ];
  // scipy.stats.bootstrap(method="percentile", n_resamples=50000) returns [0.056, 0.104].
  const { gap, interval } = gapBetween(first, second);
  expect(gap).toBe(0.08);
  expect(Math.abs(interval[0] - 0.056)).toBeLessThan(0.0025);
  expect(Math.abs(interval[1] - 0.104)).toBeLessThan(0.0025);
  expect(gapBetween(second, first).gap).toBe(-0.08);
});

test("rows that all agree, or all differ one way, have an interval of nonzero width", () => {
  // With no discordant row, the score interval is ±z² / (n + z²).
  const bound = 1.959964 ** 2 / (20 + 1.959964 ** 2);
  expect(gapBetween(repeatValue(20, true), repeatValue(20, true))).toEqual({
    gap: 0,
    interval: [expect.closeTo(-bound, 5), expect.closeTo(bound, 5)],
  });
  expect(gapBetween([true, true], [false, false]).interval[0]).toBeLessThan(0);
});
