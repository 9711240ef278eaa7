import type { Audit } from "@lectkit/audit";
import { InputError } from "@lectkit/errors";
import type { DebiasOptions } from "@lectkit/nli-debias";
import { DebiasSchema } from "@lectkit/nli-debias/options";
import type { AuditOptions, ExportOptions } from "@lectkit/pipelines";
import { AuditSchema, ExportSchema } from "@lectkit/pipelines/options";
import { percent } from "@lectkit/report/format";
import type { Command } from "commander";
import { addCommand, type Flags, JsonSchema } from "../flags.ts";
import { describeSkippedRows } from "../formatters/classify.ts";
import { formatWarnings } from "../formatters/nli.ts";
import { REPEAT_HINT, RESUME_HINT, runWithProgress } from "../interrupt.ts";
import { printResult, printWarnings } from "../output.ts";
import { loadCustomRules, type RuleFileFlags, RuleFileSchema } from "../rule-file.ts";

/** Sets the exit code. It must precede printing, which ends the process if stdout is a closed pipe. */
function applyFailAbove({ verdict }: Audit, failAbove?: number): void {
  if (failAbove === undefined || verdict.outcome === "pass") return;
  console.error(`lectkit: The check does not pass. ${verdict.sentence}`);
  process.exitCode = 1;
}

async function runAudit(flags: Flags<AuditOptions & RuleFileFlags & { data: string; out?: string[] }>): Promise<void> {
  const { audit } = await import("@lectkit/pipelines");
  const { describeAudit } = await import("../formatters/audit.ts");
  const isCached = flags.cache && (flags.endpoint ?? flags.command) !== undefined;
  const result = await runWithProgress(await loadCustomRules(flags), isCached ? REPEAT_HINT : undefined, audit);
  printWarnings(
    describeSkippedRows(result.skipped, flags.data),
    formatWarnings("Rows", { truncated: result.truncated }),
  );
  applyFailAbove(result, flags.failAbove);
  await printResult(result, flags.json, () => describeAudit(result, flags.out));
}

async function runDebias(flags: Flags<DebiasOptions & RuleFileFlags>): Promise<void> {
  const [{ debias }, { isHinglishClassifier }] = await Promise.all([
    import("@lectkit/nli-debias"),
    import("@lectkit/pipelines/internal"),
  ]);
  if (await isHinglishClassifier(flags.model))
    throw new InputError(
      `${flags.model} is a Hinglish classifier with its own conversion. debias is for models of English.`,
    );
  const result = await runWithProgress(await loadCustomRules(flags), RESUME_HINT, debias);
  const { describeDebiasing } = await import("../formatters/debias.ts");
  const overlapWarnings =
    result.overlap > 0 ? [`${result.overlap} rows were left out of training, as they repeat a test row.`] : [];
  printWarnings(
    describeSkippedRows(result.after.skipped, flags.test ?? flags.data),
    overlapWarnings,
    formatWarnings("Rows", { truncated: result.after.truncated }),
  );
  applyFailAbove(result.after, flags.failAbove);
  await printResult(result, flags.json, () => describeDebiasing(result, flags.out));
}

async function runExport(flags: Flags<ExportOptions>): Promise<void> {
  const { exportModel } = await import("@lectkit/pipelines");
  const result = await runWithProgress(flags, undefined, exportModel);
  await printResult(
    result,
    flags.json,
    ({ files, agreement, n }) =>
      `Wrote ${files.join(", ")} to ${flags.out}.\nIt predicts as the model does on ${percent(agreement)} of ${n} texts.`,
  );
}

export function addAudit(program: Command): void {
  addCommand(
    program,
    "audit",
    "measure whether a model is worse on African American English or other varieties",
    AuditSchema,
    RuleFileSchema,
    JsonSchema,
  ).action(runAudit);
  addCommand(
    program,
    "debias",
    "train a classifier to treat varieties of English alike",
    DebiasSchema,
    RuleFileSchema,
    JsonSchema,
  ).action(runDebias);
  addCommand(program, "export", "write a classifier as ONNX, with a model card", ExportSchema, JsonSchema).action(
    runExport,
  );
}
