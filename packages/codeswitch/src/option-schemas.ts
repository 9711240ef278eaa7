import { flag, libraryValue, list, nonNegativeNumber, option, seedOption } from "@lectkit/options";
import type { RuleInput } from "@lectkit/tmsp-rules";
import { STAGES, VARIETY_IDS } from "@lectkit/tmsp-rules/internal";
import { z } from "zod";

/**
 * `contextual` applies the common rules wherever the grammar allows them, and `natural` as often as people do.
 * `informal` adds the words, spelling and punctuation of posts.
 * `paper` is Algorithm 1: lower-cased, deterministic and without a tagger.
 */
export const PRESETS = ["paper", "contextual", "natural", "informal"] as const;
export type Preset = (typeof PRESETS)[number];

/** An interface, so that the declarations of other packages can refer to it by name. */
export interface CustomRules extends ReadonlyArray<RuleInput> {}

const ruleIds = list(z.string()).optional();

/** For commands that rewrite in one direction. The names of stored shards depend on the order of fields. */
export const RuleSchema = z.object({
  /** The variety to write. Default: `aae`. */
  variety: z.enum(VARIETY_IDS).optional(),
  preset: option(z.enum(PRESETS).default("contextual"), "name", "which rules apply, and how often"),
  rules: option(ruleIds, "ids", "use only these rules, whether the preset has them or not"),
  with: option(ruleIds, "ids", "add these rules to the preset's"),
  without: option(ruleIds, "ids", "exclude these rules"),
  stages: option(list(z.enum(STAGES)).optional(), "names", "use only the rules of these stages"),
  density: option(nonNegativeNumber.max(1).default(1), "fraction", "try rules at this fraction of match sites"),
  seed: seedOption,
  reverse: z.boolean().default(false),
  /** They are validated, their examples are run, and they take precedence over the preset's on a tie. */
  customRules: libraryValue<CustomRules>("a list of rules", Array.isArray).optional(),
});

export const varietyOption = option(z.enum(VARIETY_IDS).default("aae"), "name", "the variety of English to write");

const varietyOrAll = z.enum([...VARIETY_IDS, "all"]);

/** For commands that compare or train on several varieties. `resolveVarieties` expands its value. */
export const varietiesOption = option(
  z.union([varietyOrAll, list(varietyOrAll)]).optional(),
  "names",
  `the varieties of English: any of ${VARIETY_IDS.join(", ")}, or all (default: aae)`,
);

export const SwitchSchema = RuleSchema.extend({ variety: varietyOption, reverse: flag("rewrite from AAE to SAE") });
