import { SwitchSchema } from "@lectkit/codeswitch/options";
import type { MineOptions } from "@lectkit/codeswitch-files";
import { MineSchema } from "@lectkit/codeswitch-files/options";
import type { Options } from "@lectkit/options";
import type { Rule } from "@lectkit/tmsp-rules";
import type { Command } from "commander";
import { addCommand, type Flags, JsonSchema } from "../flags.ts";
import { formatColumns, printResult } from "../output.ts";
import { loadCustomRules, type RuleFileFlags, RuleFileSchema } from "../rule-file.ts";

type RuleFlags = Flags<Options<typeof SwitchSchema> & RuleFileFlags>;

/** Every rule, unless the flags choose some. */
async function selectRules(flags: RuleFlags): Promise<readonly Rule[]> {
  const { createSwitcher, getVariety } = await import("@lectkit/codeswitch");
  const allRuleIds = !flags.preset && !flags.reverse && { with: getVariety(flags.variety).rules.map(({ id }) => id) };
  return createSwitcher({ ...(await loadCustomRules(flags)), ...(!flags.rules && allRuleIds) }).rules;
}

const formatExample = ({ sae, aae }: Rule["examples"][number]): string => `${sae} → ${aae}`;

function describeList(rules: readonly Rule[]): string {
  return formatColumns([
    ["id", "name", "example"],
    ...rules.map(({ id, name, examples }) => [id, name, formatExample(examples[0]!)]),
  ]);
}

function describeRule(rule: Rule): string {
  const formatField = (name: string, values: string[]): string[][] =>
    values.map((value, i) => [i === 0 ? name : "", value]);
  const patterns = rule.patterns.map(({ from, to, rate, ...conditions }) => {
    const names = Object.keys(conditions);
    return `${from} → ${to || "(deleted)"}${names.length > 0 ? `  (conditions: ${names.join(", ")})` : ""}`;
  });
  return formatColumns([
    [rule.id, rule.name],
    ["source", rule.source],
    ["stage", rule.stage],
    ...formatField("eWAVE", rule.ewave.length > 0 ? [rule.ewave.join(", ")] : []),
    ...formatField("may change", rule.changes ? [rule.changes.join(", ")] : []),
    ...formatField("patterns", patterns),
    ...formatField("examples", rule.examples.map(formatExample)),
    ...formatField("unchanged", rule.counterExamples),
  ]);
}

export function addRules(program: Command): void {
  const rules = addCommand(program, "rules", "look up the rules, or find new ones");
  addCommand(
    rules,
    "list",
    "list every rule, or those of a preset",
    SwitchSchema.omit({ seed: true }),
    RuleFileSchema,
    JsonSchema,
  ).action(async (flags: RuleFlags) => printResult(await selectRules(flags), flags.json, describeList));
  addCommand(
    rules,
    "show",
    "show one rule",
    SwitchSchema.pick({ variety: true, reverse: true }),
    RuleFileSchema,
    JsonSchema,
  )
    .argument("<id>")
    .action(async (id: string, flags: RuleFlags) =>
      printResult(await selectRules({ ...flags, rules: [id] }), flags.json, ([rule]) => describeRule(rule!)),
    );
  addCommand(rules, "mine", "propose substitutions from parallel text", MineSchema, JsonSchema).action(
    async (flags: Flags<MineOptions>) =>
      printResult(await (await import("@lectkit/codeswitch-files")).mineRules(flags), flags.json, (substitutions) =>
        formatColumns([
          ["from", "to", "count", "rate"],
          ...substitutions.map(({ from, to, count, rate }) => [from, to, String(count), rate.toFixed(3)]),
        ]),
      ),
  );
}
