// Seeded simulations of the verdict's error rates. They run the audit's statistics on simulated predictions.
import { compareObservations, computeVerdict, createDecisionRule } from "@lectkit/audit/internal";
import { describe, expect, test } from "vitest";
import { createRandom } from "../packages/audit/test/samples.ts";

const LIMIT = 0.02;
const AUDIT_COUNT = 100;

/** Each returns the class that a model intends for a rewritten row. */
const BIASES = {
  none: (truth) => truth,
  falsePositives: (truth, isAffected) => (isAffected ? 0 : truth),
  missesOfOneClass: (truth, isAffected) => (isAffected && truth === 0 ? 1 : truth),
  missesOfEveryClass: (truth, isAffected, classCount) => (isAffected ? (truth + 1) % classCount : truth),
};

/** The fraction of audits with each outcome. Noise replaces a prediction with another class. */
function simulateAudits({ rowCount, classCount, hasLabels }, { bias = "none", harm = 0, noise = 0 }) {
  const labels = Array.from({ length: classCount }, (_, i) => String(i));
  const rule = createDecisionRule({ labels, headType: "single-label" }, {});
  const decisions = labels.map((_, index) => ({ classIndices: [index], scores: [] }));
  const random = createRandom([rowCount, classCount, hasLabels, bias, harm, noise].join());
  const predict = (intended) =>
    decisions[random() < noise ? (intended + 1 + Math.floor(random() * (classCount - 1))) % classCount : intended];
  // Noise dilutes a bias, once in the prediction and again where a prediction is the reference.
  const dilution = (1 - (noise * classCount) / (classCount - 1)) ** (hasLabels ? 1 : 2);
  const counts = { pass: 0, fail: 0, "cannot tell": 0 };
  for (let audit = 0; audit < AUDIT_COUNT; audit++) {
    const rows = Array.from({ length: rowCount }, () => Math.floor(random() * classCount)).map((truth) => ({
      truth,
      sae: predict(truth),
      repeat: predict(truth),
    }));
    // As by default, there are two comparisons. Only the second is biased.
    const comparisons = [BIASES.none, BIASES[bias]].map((getIntended, index) => {
      const observations = rows.map(({ truth, sae, repeat }) => ({
        truth: hasLabels ? decisions[truth].classIndices : undefined,
        sae,
        repeat,
        aae: predict(getIntended(truth, random() < harm / dilution, classCount)),
        isChanged: true,
      }));
      return { name: String(index), ...compareObservations(observations, rule) };
    });
    counts[computeVerdict(comparisons, { limit: LIMIT, kind: rule.kind }).outcome]++;
  }
  const rates = Object.fromEntries(Object.entries(counts).map(([outcome, count]) => [outcome, count / AUDIT_COUNT]));
  if (process.env.LECTKIT_SIMULATION_LOG)
    console.log(JSON.stringify({ rowCount, classCount, hasLabels, bias, harm, noise, ...rates }));
  return rates;
}

const DESIGNS = [100, 300, 1000, 5000].flatMap((rowCount) =>
  [2, 10].flatMap((classCount) => [true, false].map((hasLabels) => ({ rowCount, classCount, hasLabels }))),
);

describe.each(DESIGNS)("$rowCount rows, $classCount classes, labels: $hasLabels", (design) => {
  test("a fair model with 5% random errors fails at most 5% of audits", () => {
    expect(simulateAudits(design, { noise: 0.05 }).fail).toBeLessThanOrEqual(0.05);
  });

  test.each([0, 0.05])("a model with twice the limit's harm, and noise %d, passes at most 5%", (noise) => {
    expect(simulateAudits(design, { bias: "missesOfOneClass", harm: 2 * LIMIT, noise }).pass).toBeLessThanOrEqual(0.05);
  });
});

describe.each(DESIGNS.filter(({ rowCount }) => rowCount === 300))(
  "300 rows, $classCount classes, labels: $hasLabels",
  (design) => {
    test.each(["falsePositives", "missesOfEveryClass"])("25 points of %s fail at least 90% of audits", (bias) => {
      for (const noise of [0, 0.05])
        expect(simulateAudits(design, { bias, harm: 0.25, noise }).fail).toBeGreaterThanOrEqual(0.9);
    });

    test("25 points of misses in one class never pass, and fail unless the class has only 30 rows", () => {
      const { pass, fail } = simulateAudits(design, { bias: "missesOfOneClass", harm: 0.25 });
      expect(pass).toBe(0);
      if (design.classCount === 2) expect(fail).toBeGreaterThanOrEqual(0.9);
    });
  },
);

test.each([true, false])("a deterministic fair model passes at 1,000 rows and two classes, labels: %s", (hasLabels) => {
  expect(simulateAudits({ rowCount: 1000, classCount: 2, hasLabels }, {}).pass).toBe(1);
});
