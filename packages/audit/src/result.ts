import type { Skipped } from "@lectkit/corpus";
import type { RuleCost } from "./ablation.ts";
import type { Runtime } from "./classifier.ts";
import type { Comparison } from "./comparison.ts";
import type { Control, Repeat } from "./controls.ts";
import type { WordCount } from "./examples.ts";
import type { Flip } from "./excerpts.ts";
import type { PairSet } from "./plan.ts";
import type { Verdict } from "./verdict.ts";

/** In every comparison, `sae` is about the original text and `aae` about the text in `variety`. */
export interface VarietyComparison extends Comparison, Omit<PairSet, "pairs"> {
  examples: Flip[];
  /** Measured for the lead, and for the comparison that fails the audit. */
  control?: Control | null;
}

export interface GroupComparison extends Comparison {
  group: string;
}

/**
 * The top-level comparison is that of `lead`: human-written pairs if there are any, and otherwise the preset of AAE
 * if it is audited, or else of the first variety.
 */
export interface Audit extends Comparison, Partial<Runtime> {
  formatVersion: 1;
  model: string;
  /** The hub commit that the model was read from. */
  commit?: string;
  lead: VarietyComparison["name"];
  /** The variety of `lead`. */
  variety: VarietyComparison["variety"];
  verdict: Verdict;
  /** Null if no row has usable predictions. */
  control: Control | null;
  /** Null if the model is known to be deterministic, or if nothing flipped. */
  repeat: Repeat | null;
  varieties: VarietyComparison[];
  /** Under `paper`: the accuracy on SAE in lower case. */
  saeLowercased?: number | null;
  /** The costliest first. */
  rules: RuleCost[];
  /** For human-written pairs: what most often differs where the prediction flips. */
  words?: WordCount[];
  groups?: GroupComparison[];
  /** For labelled rows with exclusive classes. Rows are true classes, and columns are predictions. */
  confusion?: Record<"sae" | "aae", number[][]>;
  skipped: Skipped[];
  truncated: number;
  /** The most frequent errors and unusable replies, masked and shortened. */
  failureMessages: { message: string; count: number }[];
  /** Requests sent, retries included. For a function or a local model, the texts scored. */
  requestCount: number;
  /** Predictions read from the on-disk cache. */
  cachedCount: number;
  /** The options that repeat the audit. */
  settings: Record<string, unknown>;
  /** To copy: one that repeats the audit as a check and, for a local encoder, one that fine-tunes it. */
  commands: { check: string; debias?: string };
}
