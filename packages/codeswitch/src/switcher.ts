import { InputError, OptionError } from "@lectkit/errors";
import { type Options, parseOptions } from "@lectkit/options";
import {
  getVariety,
  PAPER_RULES,
  parseRules,
  type Rule,
  STAGES,
  toFingerprintRule,
  type Variety,
} from "@lectkit/tmsp-rules";

import { compileRules } from "./engine.ts";
import { type Preset, SwitchSchema } from "./option-schemas.ts";
import { needsTagger } from "./patterns.ts";
import { createProfanityTest } from "./profanity.ts";
import { rulesOf, type Switched } from "./render.ts";
import { foldCase } from "./tokens.ts";

/** Every rule from SAE to AAE, whether a preset has it or not. */
export const ALL_RULES: readonly Rule[] = getVariety("aae").rules;

export interface SwitchOptions extends Options<typeof SwitchSchema> {}

export interface Switcher {
  variety: Variety;
  preset: Preset;
  /** The rules in use. */
  rules: readonly Rule[];
  /** The rules as a run's fingerprint hashes them, which a correction to a rule does not change. */
  fingerprintRules: readonly Rule[];
  /** The parameters of the random draws, if the output depends on any. */
  chance?: { density: number; seed: number };
  /** Whether the preset also lower-cases the text. That is not listed as an edit. */
  lowercases: boolean;
  switch(text: string): Switched;
  /** Returns a warning for each active custom rule that has not fired yet. */
  idle(): string[];
}

/**
 * Throws an `InputError` unless `rule`, run alone, reproduces its examples and leaves its counter-examples unchanged.
 */
export function checkRule(
  rule: Rule,
  { reverse = false, preset = "paper" }: Pick<SwitchOptions, "reverse" | "preset"> = {},
): void {
  const rewrite = compileRules([rule], {
    keepsCase: reverse || preset !== "paper" || needsTagger(rule),
    natural: false,
    density: 1,
    reverse,
    seed: 0,
  });
  const pairs = rule.examples.map(({ sae, aae }) => (reverse ? [aae, sae] : [sae, aae]));
  for (const [from, to] of [...pairs, ...rule.counterExamples.map((text) => [text, text])] as [string, string][]) {
    const { text } = rewrite(from);
    if (foldCase(text) !== foldCase(to))
      throw new InputError(`Rule ${rule.id} turns "${from}" into "${text}", not "${to}".`);
  }
}

/** Returns the rules of `preset`, or with `reverse` the rules back to SAE. Throws if `variety` has none. */
function getBaseRules(variety: Variety, preset: Preset, reverse = false): readonly Rule[] {
  const rules = reverse ? variety.reverseRules : variety.presets[preset];
  if (rules) return rules;
  if (reverse) throw new OptionError("variety", variety.id, "aae with `reverse`, as only AAE has rules back to SAE");
  throw new OptionError(
    "preset",
    preset,
    `one of ${Object.keys(variety.presets).join(", ")} for ${variety.name}, as ${preset} has rules for AAE only`,
  );
}

function resolveRules(options: SwitchOptions, variety: Variety, preset: Preset): Rule[] {
  const { rules: selectedIds, with: addedIds = [], without = [], stages = STAGES, reverse } = options;
  const baseRules = getBaseRules(variety, preset, reverse);
  const custom = parseRules(options.customRules ?? [], "The custom rules");
  for (const rule of custom) checkRule(rule, options);
  // `informal` has rules of its own, and its own rates for those of `natural`.
  const builtInRules = new Map([...(reverse ? [] : variety.rules), ...baseRules].map((rule) => [rule.id, rule]));
  const rulesById = new Map<string, Rule>();
  for (const rule of [...custom, ...builtInRules.values()]) {
    // A custom rule overrides a rule with the same id, unless that is one of the paper's.
    if (!rulesById.has(rule.id)) rulesById.set(rule.id, rule);
    else if (reverse || custom.includes(rule) || PAPER_RULES.includes(rule))
      throw new InputError(`Two rules have the id ${rule.id}. Rename yours.`);
  }
  const unknownId = [...(selectedIds ?? []), ...addedIds, ...without].find((id) => !rulesById.has(id));
  if (unknownId !== undefined)
    throw new InputError(
      `There is no rule "${unknownId}" in ${variety.name}. See lectkit rules list with \`variety\` ${variety.id}.`,
    );
  const baseIds = selectedIds
    ? [...rulesById.keys()].filter((id) => selectedIds.includes(id))
    : baseRules.map(({ id }) => id);
  const customIds = custom.map(({ id }) => id).filter((id) => selectedIds?.includes(id) ?? true);
  return [...new Set([...customIds, ...addedIds, ...baseIds])]
    .map((id) => rulesById.get(id)!)
    .filter(({ id, stage }) => stages.includes(stage) && !without.includes(id));
}

export const idleNote = (id: string): string => `Your rule ${id} never fired.`;

/** Compiles a choice of rules into a function that rewrites Standard American English as a variety. */
export function createSwitcher(options: SwitchOptions = {}): Switcher {
  const { preset, density, seed, reverse } = parseOptions(SwitchSchema, options);
  const variety = getVariety(options.variety);
  const rules = resolveRules(options, variety, preset);
  const lowercases = preset === "paper" && !reverse;
  const ruleNeedingTagger = lowercases && rules.find(needsTagger);
  if (ruleNeedingTagger)
    throw new InputError(
      `Rule ${ruleNeedingTagger.id} needs a tagger, and the paper preset has none. Use \`preset\` contextual.`,
    );
  const natural = (preset === "natural" || preset === "informal") && !reverse;
  const isBlocked = preset === "informal" && !reverse ? createProfanityTest() : undefined;
  const rewrite = compileRules(rules, { keepsCase: !lowercases, natural, density, reverse, seed, isBlocked });
  const unfiredRuleIds = new Set(
    options.customRules?.map(({ id }) => id).filter((id) => rules.some((rule) => rule.id === id)),
  );
  return {
    variety,
    preset,
    rules,
    fingerprintRules: rules.map(toFingerprintRule),
    ...((natural || density < 1) && { chance: { density, seed } }),
    lowercases,
    switch(text) {
      const switched = rewrite(text);
      if (unfiredRuleIds.size > 0)
        for (const edit of switched.edits) for (const id of rulesOf(edit)) unfiredRuleIds.delete(id);
      return switched;
    },
    idle: () => [...unfiredRuleIds].map(idleNote),
  };
}
