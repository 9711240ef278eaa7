import { readFileSync } from "node:fs";
import {
  f1Difference,
  f1Of,
  krippendorffAlpha,
  maskIdentifiers,
  mcnemar,
  pairedChange,
  precisionRecall,
  scoreClassification,
} from "@lectkit/report";
import { describe, expect, test } from "vitest";
import { computeMaxDifference } from "../../../test/backends.ts";

// scripts/fixtures/make_statistics.py records what scikit-learn and SciPy give.
const FIXTURE = JSON.parse(readFileSync(new URL("../../../test/fixtures/statistics.json", import.meta.url), "utf8"));
/** Two bootstraps differ by chance. */
const RESAMPLING = 0.006;

describe.each(FIXTURE.cases)("with $count classes", ({ count, truth, first, second, ...expected }) => {
  const classes = { count, positive: count === 2 ? 1 : undefined };

  test("the scores are scikit-learn's", () => {
    const scores = scoreClassification(truth, first, classes);
    expect(scores.confusion).toEqual(expected.confusion);
    expect(Object.keys(scores.f1).sort()).toEqual(Object.keys(expected.f1).sort());
    for (const [kind, value] of Object.entries(expected.f1)) expect(scores.f1[kind]).toBeCloseTo(value, 12);
    for (const name of ["precision", "recall"]) expect(scores[name]).toBeCloseTo(expected[name], 12);
    expect(f1Of(truth, first, classes)).toEqual(scores.f1);
  });

  test("the intervals are SciPy's", () => {
    const right = (predictions) => predictions.map((prediction, i) => prediction === truth[i]);
    expect(
      computeMaxDifference(scoreClassification(truth, first, classes).intervals.f1.macro, expected.macroInterval),
    ).toBeLessThan(RESAMPLING);
    expect(
      computeMaxDifference(f1Difference(truth, first, second, classes).macro.interval, expected.differenceInterval),
    ).toBeLessThan(RESAMPLING);
    expect(
      computeMaxDifference(pairedChange(right(first), right(second)).interval, expected.changeInterval),
    ).toBeLessThan(RESAMPLING);
  });
});

test.each(FIXTURE.mcnemar)("McNemar's p for %i against %i is SciPy's", (decreaseCount, increaseCount, p) => {
  expect(mcnemar(decreaseCount, increaseCount) / p).toBeCloseTo(1, 8);
});

test("α is that of Krippendorff's example of four observers with missing ratings", () => {
  // Computing Krippendorff's Alpha-Reliability (2011), section C. A dot is a missing rating.
  const observers = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."];
  const units = [...observers[0]].map((_, unit) =>
    observers.map((ratings) => ratings[unit]).filter((rating) => rating !== "."),
  );
  const { alpha, interval, units: counted } = krippendorffAlpha(units);
  expect([alpha.toFixed(3), counted]).toEqual(["0.743", 11]);
  expect(interval[0]).toBeLessThan(alpha);
  expect(interval[1]).toBeGreaterThan(alpha);
  expect(krippendorffAlpha([[1, 1], [1]]).alpha).toBeNull();
});

test("precision rises and recall falls with the threshold", () => {
  const curve = precisionRecall([true, true, false, false], [0.9, 0.4, 0.6, 0.1]);
  const at = (threshold) => curve.find((point) => point.threshold === threshold);
  expect([at(0.05), at(0.5), at(0.8), at(0.99)].map(({ precision, recall }) => [precision, recall])).toEqual([
    [0.5, 1],
    [0.5, 0.5],
    [1, 0.5],
    [null, 0],
  ]);
});

test("what identifies a person is masked", () => {
  const text =
    "ask @some_one or a.b@mail.example.org, see https://t.co/x and example.com/me, call +1 (555) 010-2345 by 10.30";
  expect(maskIdentifiers(text)).toBe("ask [handle] or [address], see [link] and [link] call [number] by 10.30");
});
