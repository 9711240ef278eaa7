import type { SwitchOptions } from "@lectkit/codeswitch";
import { type Options, option } from "@lectkit/options";
import { z } from "zod";

export const RuleFileSchema = z.object({
  ruleFile: option(z.string().optional(), "file", "a JSON list of custom rules"),
});
export type RuleFileFlags = Options<typeof RuleFileSchema>;

/** Returns `flags` with the rules of `ruleFile` as `customRules`. */
export async function loadCustomRules<Flags extends RuleFileFlags>(
  flags: Flags,
): Promise<Flags & Pick<SwitchOptions, "customRules">> {
  if (!flags.ruleFile) return flags;
  const { readRuleFile } = await import("@lectkit/codeswitch-files");
  return { ...flags, customRules: await readRuleFile(flags.ruleFile) };
}
