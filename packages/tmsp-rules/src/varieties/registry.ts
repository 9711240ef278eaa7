import { OptionError } from "@lectkit/errors";
import { AAE } from "./aae.ts";
import { createRatedVariety } from "./rated-variety.ts";
import {
  APPALACHIAN_RATINGS,
  CHICANO_RATINGS,
  INDIAN_RATINGS,
  NIGERIAN_RATINGS,
  SINGAPORE_RATINGS,
} from "./ratings.ts";
import { VARIETY_IDS, type Variety } from "./variety.ts";

/** Every variety, in the order of `VARIETY_IDS`. */
export const VARIETIES: readonly Variety[] = [
  AAE,
  createRatedVariety("indian", "Indian English", INDIAN_RATINGS),
  createRatedVariety("singapore", "Colloquial Singapore English", SINGAPORE_RATINGS),
  createRatedVariety("nigerian", "Nigerian English", NIGERIAN_RATINGS),
  createRatedVariety("appalachian", "Appalachian English", APPALACHIAN_RATINGS),
  createRatedVariety("chicano", "Chicano English", CHICANO_RATINGS),
];

/** Throws an `OptionError` if no variety has this `id`. */
export function getVariety(id: string = "aae"): Variety {
  const variety = VARIETIES.find((candidate) => candidate.id === id);
  if (!variety) throw new OptionError("variety", id, `one of ${VARIETY_IDS.join(", ")}`);
  return variety;
}

/** Resolves an id, a list of ids or "all" to distinct varieties, in the order given. Default: AAE. */
export function resolveVarieties(ids: string | readonly string[] = "aae"): Variety[] {
  const expandedIds = [ids].flat().flatMap((id): readonly string[] => (id === "all" ? VARIETY_IDS : [id]));
  if (expandedIds.length === 0) throw new OptionError("variety", ids, "a list of at least one variety");
  return [...new Set(expandedIds)].map((id) => getVariety(id));
}
