import {
  createSwitcher,
  type Preset,
  resolveVarieties,
  rulesOf,
  type Switcher,
  type SwitchOptions,
  type Variety,
} from "@lectkit/codeswitch";
import type { Options } from "@lectkit/options";
import { createDiffExcerpt, createEditExcerpt, type Excerpt } from "./excerpts.ts";
import type { ComparisonSchema } from "./option-schemas.ts";
import type { AuditRow } from "./rows.ts";

export type RewriteOptions = Omit<SwitchOptions, "reverse" | "variety"> &
  Pick<Options<typeof ComparisonSchema>, "variety">;

/** Two versions of a row. */
export interface TextPair {
  row: AuditRow;
  sae: readonly string[];
  aae: readonly string[];
  isChanged: boolean;
  /** The rules that produced `aae`. */
  ruleIds: string[];
  createExcerpt(): Excerpt;
}

export const toLowerCase = (texts: readonly string[]): string[] => texts.map((text) => text.toLowerCase());

export function createGeneratedPair(row: AuditRow, switcher: Switcher, sae = row.texts): TextPair {
  const rewrites = row.texts.map(switcher.switch);
  const ruleIds = [...new Set(rewrites.flatMap(({ edits }) => edits.flatMap(rulesOf)))];
  return {
    row,
    sae,
    aae: rewrites.map(({ text }) => text),
    isChanged: ruleIds.length > 0,
    ruleIds,
    createExcerpt: () => createEditExcerpt(row.texts, rewrites),
  };
}

export function createTextPair(row: AuditRow, aae: readonly string[]): TextPair {
  const sae = row.texts;
  const isChanged = sae.some((text, i) => text.trim() !== aae[i]!.trim());
  return { row, sae, aae, isChanged, ruleIds: [], createExcerpt: () => createDiffExcerpt(sae, aae) };
}

/**
 * Returns the switcher of `variety`, one of `varieties`. A rule id in `options` that only other varieties have is left
 * out, so one list of ids serves them all.
 */
export function createVarietySwitcher(
  variety: Variety,
  varieties: readonly Variety[],
  preset: Preset,
  options: RewriteOptions,
): Switcher {
  const hasRule = ({ rules }: Variety, id: string): boolean => rules.some((rule) => rule.id === id);
  const isCustom = (id: string): boolean => options.customRules?.some((rule) => rule.id === id) ?? false;
  const selectIds = (ids?: readonly string[]): string[] | undefined =>
    ids?.filter((id) => hasRule(variety, id) || isCustom(id) || !varieties.some((other) => hasRule(other, id)));
  return createSwitcher({
    ...options,
    variety: variety.id,
    preset,
    rules: selectIds(options.rules),
    with: selectIds(options.with),
    without: selectIds(options.without),
  });
}

/** For each variety, the preset's switcher. `natural` is followed by `contextual`, its worst case, and by `informal`. */
export function createSwitchers(options: RewriteOptions): Switcher[] {
  const { preset = "natural" } = options;
  const presets: Preset[] = preset === "natural" ? [preset, "contextual", "informal"] : [preset];
  const varieties = resolveVarieties(options.variety);
  // AAE leads wherever it is listed, so that the result's top-level fields are about AAE whenever it is audited.
  return varieties
    .toSorted((a, b) => +(b.id === "aae") - +(a.id === "aae"))
    .flatMap((variety) => presets.map((name) => createVarietySwitcher(variety, varieties, name, options)));
}
