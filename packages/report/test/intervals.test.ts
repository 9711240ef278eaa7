import { accuracyOf, pairedChange } from "@lectkit/report";
import { computeMeanShift, computePairedInterval, getCriticalValue } from "@lectkit/report/internal";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import SCIPY from "../../../test/fixtures/intervals.json" with { type: "json" };

const createIntervalMatcher = (values) => values.map((value) => expect.closeTo(value, 6));

test("critical values, paired score intervals, Wilson's interval and the mean shift equal SciPy's", () => {
  for (const [tailProbability, expected] of SCIPY.criticalValues)
    expect(getCriticalValue(tailProbability)).toBeCloseTo(expected, 8);
  for (const { counts, tailProbability, interval } of SCIPY.paired)
    expect(computePairedInterval(counts, tailProbability), JSON.stringify(counts)).toEqual(
      createIntervalMatcher(interval),
    );
  for (const [count, n, interval] of SCIPY.wilson)
    expect(accuracyOf(Array.from({ length: n }, (_, i) => i < count)).interval).toEqual(
      createIntervalMatcher(interval),
    );
  for (const { differences, range, interval } of SCIPY.shifts)
    expect(computeMeanShift(differences, range).interval).toEqual(createIntervalMatcher(interval));
});

test("a paired interval holds its estimate, has a width, and is mirrored when the conditions are swapped", async () => {
  const property = fc.asyncProperty(
    fc.array(fc.tuple(fc.boolean(), fc.boolean()), { minLength: 1, maxLength: 60 }),
    async (rows) => {
      const [first, second] = [rows.map(([value]) => value), rows.map(([, value]) => value)];
      const { change, interval } = pairedChange(first, second);
      expect([-1, interval[0], change, interval[1], 1].toSorted((a, b) => a - b)).toEqual([
        -1,
        interval[0],
        change,
        interval[1],
        1,
      ]);
      expect(interval[1] - interval[0]).toBeGreaterThan(0.05);
      expect(pairedChange(second, first).interval).toEqual(createIntervalMatcher([-interval[1], -interval[0]]));
    },
  );
  await fc.assert(property, { seed: 1 });
});
