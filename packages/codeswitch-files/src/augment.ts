import { availableParallelism } from "node:os";
import { createSwitcher, idleNote, type Preset, SwitchSettings, type VarietyId } from "@lectkit/codeswitch";
import { faultTally, mapTexts, openTextTable, type Row, type TextTable, writeTable } from "@lectkit/corpus";
import { digest } from "@lectkit/files";
import { checkOutputs, resolveModuleUrl } from "@lectkit/files/internal";
import { type JobOptions, shardFolder, withJobs } from "@lectkit/jobs";
import { type Options, parseOptions } from "@lectkit/options";
import switchJob, { type Counterpart } from "./job.ts";
import { AugmentSchema } from "./option-schemas.ts";

export interface AugmentOptions extends Options<typeof AugmentSchema>, Pick<JobOptions, "onNote"> {
  signal?: AbortSignal;
  onProgress?(rows: number): void;
}

export interface AugmentResult {
  /** Rows read. */
  rows: number;
  /** Rows on which a rule fired. */
  changed: number;
  variety: VarietyId;
  preset: Preset;
  /** How often each rule in use fired. */
  rules: Record<string, number>;
}

function limitRows(table: TextTable, limit: number): TextTable {
  return {
    ...table,
    async *batches() {
      let remainingCount = limit;
      for await (const rows of table.batches()) {
        yield rows.slice(0, remainingCount);
        remainingCount -= rows.length;
        if (remainingCount <= 0) return;
      }
    },
  };
}

/**
 * Copies a table, rewriting its text columns as another variety. Completed shards are stored, so a repeated
 * call resumes after an interruption. If any row is unreadable, the promise rejects after the file is written.
 */
export async function augment(options: AugmentOptions): Promise<AugmentResult> {
  const {
    out,
    both,
    limit = Infinity,
    threads = Math.min(8, availableParallelism()),
  } = parseOptions(AugmentSchema, options);
  const switcher = createSwitcher(options);
  const table = limitRows(
    await openTextTable(options.data, "any", { ...options, tolerant: true, ignoreLabels: true }),
    limit,
  );
  checkOutputs([out], options);
  const rules = Object.fromEntries(switcher.rules.map(({ id }) => [id, 0]));
  const result: AugmentResult = { rows: 0, changed: 0, variety: switcher.variety.id, preset: switcher.preset, rules };
  const buildRows = (row: Row, texts: string[], counterparts: Counterpart[]): Row[] => {
    const values = [...row.values];
    for (const [i, { text }] of counterparts.entries())
      if (text !== texts[i]) values[row.columns.indexOf(table.textColumns[i]!)] = text;
    return both ? [row, { ...row, values }] : [{ ...row, values }];
  };
  const recordCounterparts = (counterparts: Counterpart[]): Counterpart[] => {
    const textColumnCount = table.textColumns.length;
    for (let i = 0; i < counterparts.length; i += textColumnCount) {
      const firedRuleIds = counterparts.slice(i, i + textColumnCount).flatMap((counterpart) => counterpart.fired);
      for (const id of firedRuleIds) rules[id]!++;
      result.changed += Math.sign(firedRuleIds.length);
      result.rows++;
    }
    options.onProgress?.(result.rows);
    return counterparts;
  };

  const settings = { ...SwitchSettings.parse(options), fingerprint: digest(switcher.fingerprintRules) };
  const pool = { module: resolveModuleUrl("./job", import.meta.url), threads };
  const { onFault, check } = faultTally(out);
  await withJobs(switchJob(), { ...options, folder: shardFolder(out), pool }, ({ concurrency, run }) => {
    const job = {
      concurrency,
      blank: { text: "", fired: [] },
      run: async (texts: string[]) => recordCounterparts(await run({ ...settings, texts })),
    };
    return writeTable(out, mapTexts<Counterpart>(table, job, { build: buildRows, onFault }), options);
  });
  for (const { id } of options.customRules ?? []) if (rules[id] === 0) options.onNote?.(idleNote(id));
  check();
  return result;
}
