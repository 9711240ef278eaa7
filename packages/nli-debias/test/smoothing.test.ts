import { createDecisionRule } from "@lectkit/audit/internal";
import { getHead } from "@lectkit/encoder/internal";
import { normal } from "@lectkit/tensor";
import { expect, test } from "vitest";
import { computeDotProduct, fitLinearProbe } from "../src/debias/linear-probe.ts";
import { fitSmoother } from "../src/debias/smoothing.ts";

const head = { labels: ["a", "b"], problem: "single_label_classification" };
const rule = createDecisionRule(getHead(head), {});
const computeMean = (values) => values.reduce((a, b) => a + b) / values.length;
const isPositive = ([a, b]) => b > a;

test("the probe's weights minimize its stated objective", () => {
  const features = Array.from({ length: 40 }, (_, i) => normal(6, 1, i).map((value, k) => 3 + (k + 1) * value));
  const differences = Array.from({ length: 15 }, (_, i) => normal(6, 2, 100 + i));
  const targets = features.map((row) => [row[0] + row[5], 7 - row[2]]);
  const computeVariance = (values) => computeMean(values.map((value) => (value - computeMean(values)) ** 2));
  const featureVariance = computeMean([0, 1, 2, 3, 4, 5].map((k) => computeVariance(features.map((row) => row[k]))));
  for (const [output, weights] of fitLinearProbe(features, targets, differences).entries()) {
    const computeObjective = (w) =>
      computeVariance(features.map((row, i) => computeDotProduct(row, w) - targets[i][output])) +
      8 * computeMean(differences.map((row) => computeDotProduct(row, w) ** 2)) +
      20 * featureVariance * computeDotProduct(w, w);
    for (const k of weights.keys())
      for (const step of [-1e-4, 1e-4])
        expect(computeObjective(weights.with(k, weights[k] + step))).toBeGreaterThan(computeObjective(weights));
  }
});

/** Each wording has noise of its own in its logit. The features have the shared meaning in `signal` units. */
function createPairs(signal, logitNoise) {
  return Array.from({ length: 400 }, (_, i) => {
    const [meaning, ...noise] = normal(3, 1, i);
    return [0, 1].map((side) => ({
      logits: [0, meaning + logitNoise * noise[side] - 0.3 - 0.5 * logitNoise * side],
      features: normal(16, 0.3, 1000 + 2 * i + side).map((value) => value + signal * meaning),
    }));
  });
}

test("smoothed targets flip less than the logits do, and keep the originals' class rates", () => {
  const pairs = createPairs(1, 0.7);
  const { computeTargets, probeWeights } = fitSmoother(head, rule, pairs, []);
  const computeFlipRate = (getLogits) =>
    computeMean(pairs.map(([a, b]) => +(isPositive(getLogits(a)) !== isPositive(getLogits(b)))));
  expect(probeWeights).toEqual([1, 1]);
  expect(computeFlipRate(computeTargets)).toBeLessThan(computeFlipRate(({ logits }) => logits) / 3);
  expect(computeMean(pairs.map((pair) => +isPositive(computeTargets(...pair))))).toBeCloseTo(
    computeMean(pairs.map(([{ logits }]) => +isPositive(logits))),
    2,
  );
});

test("a probe that cannot imitate a consistent model hardly changes its predictions", () => {
  const pairs = createPairs(0, 0.1);
  const { computeTargets, probeWeights } = fitSmoother(head, rule, pairs, []);
  expect(probeWeights[1]).toBeLessThanOrEqual(0.15);
  expect(computeMean(pairs.map(([a]) => +(isPositive(computeTargets(a)) === isPositive(a.logits))))).toBeGreaterThan(
    0.94,
  );
});

test("pairs that the model cannot tell apart leave the targets as they are", () => {
  const [[original, counterpart], [other]] = createPairs(1, 0.7);
  const { computeTargets, probeWeights } = fitSmoother(head, rule, Array(60).fill([original, counterpart]), [other]);
  expect(probeWeights).toEqual([0, 0]);
  expect(computeTargets(other)).toEqual([-other.logits[1] / 2, other.logits[1] / 2]);
});
