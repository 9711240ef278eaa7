import { alignTexts, type Difference } from "@lectkit/codeswitch";
import { maskIdentifiers } from "@lectkit/report";
import { areEqual, type Decision, type DecisionRule } from "./decision-rule.ts";
import type { Flip } from "./excerpts.ts";
import type { Harm } from "./harms.ts";
import { isFlipped, isUsable, type Observation, observePair } from "./observation.ts";
import type { PredictionStore } from "./prediction-store.ts";
import type { TextPair } from "./text-pairs.ts";

/** A word-level difference, with the number of pairs that have it and of those that flip. */
export interface WordCount extends Difference {
  flipped: number;
  pairs: number;
}

const MAX_EXAMPLE_COUNT = 3;
const MAX_WORD_COUNT = 15;

/** Whether a flip goes in the direction of a class's harm. */
function showsHarm({ sae, aae }: Observation<Decision>, rule: DecisionRule, harm?: Harm): boolean {
  const classIndex = harm ? rule.classes.indexOf(harm.label) : -1;
  const [loser, gainer] = harm?.rate === "false positive" ? [sae, aae] : [aae, sae];
  return gainer.classIndices.includes(classIndex) && !loser.classIndices.includes(classIndex);
}

/** In order: flips that show `harm`, that lose a correct prediction, that move a score most, and that are shortest. */
export function selectExamples(
  pairs: readonly TextPair[],
  store: PredictionStore,
  rule: DecisionRule,
  harm?: Harm,
): Flip[] {
  const flips = pairs.flatMap((pair) => {
    const observation = observePair(pair, store, rule);
    if (!isUsable(observation) || !isFlipped(observation, rule)) return [];
    const { truth, sae, aae, repeat } = observation;
    // A row that also flips when it is repeated shows sampling noise.
    if (repeat && rule.isFlip(sae, repeat)) return [];
    const distance = Math.max(0, ...sae.scores.map((score, i) => Math.abs(score - aae.scores[i]!)));
    return [
      {
        pair,
        observation,
        isHarmful: +showsHarm(observation, rule, harm),
        wasCorrect: +(!!truth && areEqual(truth, sae.classIndices)),
        distance,
      },
    ];
  });
  return flips
    .sort(
      (a, b) =>
        b.isHarmful - a.isHarmful ||
        b.wasCorrect - a.wasCorrect ||
        b.distance - a.distance ||
        a.pair.sae.join().length - b.pair.sae.join().length,
    )
    .slice(0, MAX_EXAMPLE_COUNT)
    .map(({ pair, observation: { truth, sae, aae } }) => ({
      line: pair.row.line,
      ...pair.createExcerpt(),
      from: maskIdentifiers(rule.describe(sae)),
      to: maskIdentifiers(rule.describe(aae)),
      truth: truth && maskIdentifiers(rule.describe({ classIndices: truth, scores: [] })),
    }));
}

/** The differences that are most frequent among flipped pairs. */
export function countWordDifferences(pairs: readonly TextPair[], flipped: readonly boolean[]): WordCount[] {
  const counts = new Map<string, WordCount>();
  for (const [index, { sae, aae }] of pairs.entries()) {
    const differences = sae.flatMap((text, i) => alignTexts(maskIdentifiers(text), maskIdentifiers(aae[i]!)));
    for (const [key, difference] of new Map(differences.map((item) => [`${item.from}>${item.to}`, item]))) {
      const count = counts.getOrInsert(key, { ...difference, flipped: 0, pairs: 0 });
      count.pairs++;
      if (flipped[index]) count.flipped++;
    }
  }
  return [...counts.values()]
    .filter((count) => count.flipped > 1)
    .sort((a, b) => b.flipped - a.flipped || a.pairs - b.pairs)
    .slice(0, MAX_WORD_COUNT);
}
