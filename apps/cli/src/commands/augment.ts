import type { AugmentOptions } from "@lectkit/codeswitch-files";
import { AugmentSchema } from "@lectkit/codeswitch-files/options";
import type { Command } from "commander";
import { addCommand, JsonSchema } from "../flags.ts";
import { createInterruptSignal, REPEAT_HINT } from "../interrupt.ts";
import { createRowCounter, printNote, printResult } from "../output.ts";
import { loadCustomRules, type RuleFileFlags, RuleFileSchema } from "../rule-file.ts";

async function runAugment(data: string, flags: AugmentOptions & RuleFileFlags & { json?: boolean }): Promise<void> {
  const { augment } = await import("@lectkit/codeswitch-files");
  const counter = createRowCounter();
  const options = {
    ...(await loadCustomRules(flags)),
    data,
    signal: createInterruptSignal(REPEAT_HINT),
    onNote: printNote,
    onProgress: counter.show,
  };
  const result = await augment(options).finally(counter.stop);
  await printResult(
    result,
    flags.json,
    ({ rows, changed }) => `Rules changed ${changed} of ${rows} rows. Wrote ${flags.out}.`,
  );
}

export function addAugment(program: Command): void {
  addCommand(
    program,
    "augment",
    "copy a data set with its text in another variety of English",
    AugmentSchema,
    RuleFileSchema,
    JsonSchema,
  )
    .argument("<file>", "JSON Lines, CSV, TSV or Parquet")
    .action(runAugment);
}
