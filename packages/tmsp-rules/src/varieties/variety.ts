import type { Rule } from "../schema.ts";
import type { Ratings } from "./ratings.ts";

export const VARIETY_IDS = ["aae", "indian", "singapore", "nigerian", "appalachian", "chicano"] as const;
export type VarietyId = (typeof VARIETY_IDS)[number];

/** A variety of English, as the data that rewrites Standard American English into it. */
export interface Variety {
  id: VarietyId;
  /** As in "Indian English". */
  name: string;
  /** A short name for tables and plots, as in "AAE" and "Singapore English". */
  label: string;
  /** Every rule, whether a preset has it or not, in order of precedence. */
  rules: readonly Rule[];
  /** The rules of each preset that the variety has. */
  presets: Readonly<Record<string, readonly Rule[]>>;
  /** The probability that a pattern fires under a stochastic preset, by `rateKey`. */
  rates: Readonly<Record<string, number>>;
  /** One sentence on each rule, by rule id. It is apart from the rules, which checkpoints fingerprint. */
  descriptions: Readonly<Record<string, string>>;
  sources: readonly string[];
  /** The rules back to Standard American English, if there are any. */
  reverseRules?: readonly Rule[];
  /** The eWAVE ratings that selected the rules and set their rates. AAE's rates are fitted to a corpus instead. */
  ratings?: Ratings;
}
