import { readFileSync } from "node:fs";
import { computeBleu, computeChrf } from "@lectkit/cs-classify/translate";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const { cases } = JSON.parse(
  readFileSync(new URL("../../../test/fixtures/translation-metrics.json", import.meta.url), "utf8"),
);

test("chrF and BLEU equal sacreBLEU's", () => {
  for (const { hypotheses, references, chrf, bleu } of cases) {
    expect(computeChrf(hypotheses, references), JSON.stringify(hypotheses)).toBeCloseTo(chrf, 9);
    expect(computeBleu(hypotheses, references), JSON.stringify(hypotheses)).toBeCloseTo(bleu, 9);
  }
});

const sentence = fc
  .array(fc.constantFrom("the", "cat", "sat", "3.5", "घर", "😂"), { minLength: 4, maxLength: 9 })
  .map((words) => words.join(" "));
const corpus = fc.array(fc.tuple(sentence, sentence), { minLength: 1, maxLength: 4 });

test.each([computeChrf, computeBleu])(
  "%o is bounded, 100 on the reference, and ignores row order and spacing",
  (compute) =>
    fc.assert(
      fc.property(corpus, (rows) => {
        const [hypotheses, references] = [0, 1].map((column) => rows.map((row) => row[column]));
        const score = compute(hypotheses, references);
        expect(score >= 0 && score <= 100).toBe(true);
        expect(compute(references, references)).toBeCloseTo(100, 9);
        const respaced = hypotheses.map((text) => ` ${text.replaceAll(" ", "\t ")}`);
        expect(compute(respaced.toReversed(), references.toReversed())).toBeCloseTo(score, 9);
      }),
      { seed: 1, numRuns: 40 },
    ),
);
