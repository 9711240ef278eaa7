import { deriveSeed, draw, normal, permutation, seedOf } from "@lectkit/random";
import { expect, test } from "vitest";

const computeMoment = (values, power) => values.reduce((sum, value) => sum + value ** power, 0) / values.length;

test("draws have the moments of their distributions", () => {
  const firstValues = Array.from({ length: 100_000 }, (_, i) => draw(seedOf(`text ${i}`, 1), 0));
  expect([1, 2].map((power) => computeMoment(firstValues, power))).toEqual([
    expect.closeTo(1 / 2),
    expect.closeTo(1 / 3),
  ]);
  const values = normal(400_000, 1, 1);
  expect([1, 2, 4].map((power) => computeMoment(values, power))).toEqual(
    [0, 1, 3].map((value) => expect.closeTo(value, 1)),
  );
});

test("every order is as likely as any other", () => {
  const counts = {};
  for (let i = 0; i < 60_000; i++) {
    const order = permutation(3, deriveSeed(1, i)).join("");
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.values(counts).map((count) => count / 60_000)).toEqual(Array(6).fill(expect.closeTo(1 / 6)));
});
