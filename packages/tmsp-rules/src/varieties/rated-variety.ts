import { withRates } from "../catalogue.ts";
import { addInformalRules } from "../informal/presets.ts";
import type { Rule } from "../schema.ts";
import { AAE } from "./aae.ts";
import type { Feature } from "./feature.ts";
import { FEATURES } from "./features.ts";
import type { Rating, Ratings } from "./ratings.ts";
import type { Variety, VarietyId } from "./variety.ts";

/** eWAVE's ratings are ordinal, so these probabilities are assumptions and not corpus frequencies. */
const RATE_BY_RATING: Record<Rating, number> = { A: 0.6, B: 0.3, C: 0.05 };
const MARKED_RATE_FACTOR = 0.25;

/** Returns the highest rating among the features that `rule` implements. */
const getRating = (rule: Rule, ratings: Ratings): Rating | undefined =>
  rule.ewave.flatMap((feature) => ratings[feature] ?? []).sort()[0];

/** Creates a variety from the features that its `ratings` attest. */
export function createRatedVariety(id: VarietyId, name: string, ratings: Ratings): Variety {
  const features = FEATURES.flatMap((feature) => {
    // A rule without an eWAVE number is a function word that the varieties it names use routinely.
    const rating = feature.rule.ewave.length > 0 ? getRating(feature.rule, ratings) : "A";
    return rating && (feature.varieties?.includes(id) ?? true) ? { ...feature, rating } : [];
  });
  const rates = Object.fromEntries(
    features.map(({ rule, rating, isMarked }) => [
      rule.id,
      RATE_BY_RATING[rating] * (isMarked ? MARKED_RATE_FACTOR : 1),
    ]),
  );
  const rules = withRates(
    features.map(({ rule }) => rule),
    rates,
  );
  const selectRules = (predicate: (feature: Feature & { rating: Rating }) => boolean): Rule[] =>
    rules.filter(({ changes }, index) => !changes && predicate(features[index]!));
  const natural = selectRules(() => true);
  const informal = addInformalRules(natural);
  const informalOnly = informal.filter((rule) => !natural.includes(rule));
  return {
    id,
    name,
    label: name.replace("Colloquial ", ""),
    rules: [...rules, ...informalOnly],
    presets: {
      contextual: selectRules(({ rating, isMarked }) => rating !== "C" && !isMarked),
      natural,
      informal,
    },
    rates,
    descriptions: Object.fromEntries([
      ...features.map(({ rule, description }) => [rule.id, description]),
      ...informalOnly.map((rule) => [rule.id, AAE.descriptions[rule.id]]),
    ]),
    sources: [...new Set(rules.map(({ source }) => source))],
    ratings,
  };
}
