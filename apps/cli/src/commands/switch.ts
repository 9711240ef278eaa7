import type { Switched, SwitchOptions } from "@lectkit/codeswitch";
import { SwitchSchema } from "@lectkit/codeswitch/options";
import type { Command } from "commander";
import { printWarnings } from "../output.ts";
import { addPerLineCommand, type PerLineFlags, runPerLine, TEXT_FORMAT } from "../per-line.ts";
import { loadCustomRules, type RuleFileFlags, RuleFileSchema } from "../rule-file.ts";

async function switchLines(words: string[], flags: SwitchOptions & RuleFileFlags & PerLineFlags): Promise<void> {
  const switcher = (await import("@lectkit/codeswitch")).createSwitcher(await loadCustomRules(flags));
  const run = (texts: string[]): Switched[] => texts.map(switcher.switch);
  await runPerLine(words, flags, { run, blank: { text: "", edits: [] } }, TEXT_FORMAT);
  printWarnings(switcher.idle());
}

export function addSwitch(program: Command): void {
  addPerLineCommand(
    program,
    "switch",
    "rewrite Standard American English as another variety, line by line",
    SwitchSchema,
    RuleFileSchema,
  ).action(switchLines);
}
