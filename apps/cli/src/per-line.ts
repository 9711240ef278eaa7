import type { TextJob } from "@lectkit/corpus";
import { ColumnSchema } from "@lectkit/corpus/options";
import { InputError } from "@lectkit/errors";
import { assertOutputsAreNotInputs, checkOutputs } from "@lectkit/files/internal";
import { overwriteOption } from "@lectkit/files/options";
import type { JobKind, QueueOptions } from "@lectkit/jobs";
import { type Options, option } from "@lectkit/options";
import type { Command } from "commander";
import { z } from "zod";
import { addCommand, JsonSchema } from "./flags.ts";
import { createInterruptSignal, REPEAT_HINT } from "./interrupt.ts";
import { createRowCounter, print, printNote } from "./output.ts";

const PerLineSchema = z.object({
  input: option(z.string().optional(), "file", "lines of text, or a table with a text column"),
  out: option(z.string().optional(), "file", "write here instead of to stdout"),
  overwrite: overwriteOption,
  ...ColumnSchema.shape,
  ...JsonSchema.shape,
});

export interface PerLineFlags extends Options<typeof PerLineSchema>, QueueOptions {}

/** Like `addCommand`, for a command that writes one result for each line or row. */
export function addPerLineCommand(...commandArguments: Parameters<typeof addCommand>): Command {
  return addCommand(...commandArguments, PerLineSchema).argument("[text...]", "the text; otherwise --input or stdin");
}

/** Without --json, `show` formats a record as one line of text, which in a table goes in the column `field`. */
export interface LineFormat<Result> {
  field: string;
  show(result: Result): string;
}

export const TEXT_FORMAT: LineFormat<{ text: string }> = { field: "text", show: ({ text }) => text };

function checkOutputPath(words: string[], flags: PerLineFlags): void {
  if (!flags.out) return;
  // The shell may have redirected stdin from the output file.
  if (words.length === 0 && !flags.input) assertOutputsAreNotInputs([flags.out], [process.stdin.fd]);
  checkOutputs([flags.out], flags);
}

/** Runs a job on TEXT, --input or stdin, and writes one result for each line or row. */
export async function runPerLine<Result extends object>(
  words: string[],
  flags: PerLineFlags,
  { run, blank, concurrency }: TextJob<Result>,
  { field, show }: LineFormat<NoInfer<Result>>,
  onFault?: (message: string) => void,
): Promise<void> {
  const { input, out, json } = flags;
  if (words.length > 0 && input) throw new InputError("Pass either TEXT or --input, not both.");
  checkOutputPath(words, flags);
  const [corpus, { getOutputFormat, hasByteOrderMark, isTableFile }] = await Promise.all([
    import("@lectkit/corpus"),
    import("@lectkit/corpus/internal"),
  ]);
  const counter = createRowCounter();
  let rowCount = 0;
  const job: TextJob<Record<string, unknown>> = {
    concurrency,
    blank: json ? (blank as Record<string, unknown>) : { [field]: "" },
    async run(texts) {
      const results = await run(texts);
      rowCount += texts.length;
      if (out) counter.show(rowCount);
      return json ? (results as Record<string, unknown>[]) : results.map((result) => ({ [field]: show(result) }));
    },
  };

  const printChunks = async (texts: AsyncIterable<string>): Promise<void> => {
    for await (const text of texts) await print(text);
  };
  const processTable = async (path: string): Promise<void> => {
    const table = await corpus.transformTable(path, job, { ...flags, onFault });
    if (out) return corpus.writeTable(out, table, flags);
    const format = getOutputFormat(path, table);
    return printChunks(corpus.formatTable(table, json || (format !== "csv" && format !== "tsv") ? "jsonl" : format));
  };
  const processLines = async (): Promise<void> => {
    const argumentSource = words.length > 0 && { name: "TEXT", stream: [Buffer.from(`${words.join(" ")}\n`)] };
    const source = argumentSource || input || { name: "The input", stream: process.stdin };
    const results = corpus.transformLines(source, job, argumentSource ? undefined : flags.encoding);
    const needsByteOrderMark = !!input && (await hasByteOrderMark(input));
    if (out && corpus.isTablePath(out))
      return corpus.writeTable(out, { ...corpus.tableOf(Object.keys(job.blank), results), needsByteOrderMark }, flags);
    async function* formatLines(): AsyncGenerator<string> {
      for await (const batch of results)
        yield batch.map((result) => `${json ? JSON.stringify(result) : result[field]}\n`).join("");
    }
    return out
      ? corpus.writeText(out, formatLines(), { ...flags, byteOrderMark: needsByteOrderMark && !json })
      : printChunks(formatLines());
  };
  const isTable = input && (flags.columns || flags.label || (await isTableFile(input, flags)));
  await (isTable ? processTable(input) : processLines()).finally(counter.stop);
}

/** A job definition, and the settings with which it processes each text. */
export interface ShardedJob<Settings, Result> {
  kind: JobKind<Settings & { texts: string[] }, Result[]>;
  settings: Settings;
  blank: Result;
  /** Transforms each result before it is written. */
  adapt?(result: Result): Result;
}

/**
 * Like `runPerLine`, but an output file is computed in shards, which survive an interruption and may run on workers.
 */
export async function runSharded<Settings, Result extends object>(
  words: string[],
  flags: PerLineFlags,
  { kind, settings, blank, adapt = (result) => result }: ShardedJob<Settings, Result>,
  lineFormat: LineFormat<NoInfer<Result>>,
): Promise<void> {
  const { out } = flags;
  const createJob = (run: typeof kind.run, concurrency?: number): TextJob<Result> => ({
    blank,
    concurrency,
    run: async (texts) => (await run({ ...settings, texts })).map(adapt),
  });
  if (!out && flags.queue) throw new InputError("--queue needs --out.");
  if (!out) return runPerLine(words, flags, createJob(kind.run), lineFormat).finally(kind.close);
  checkOutputPath(words, flags);
  const [{ shardFolder, withJobs }, { faultTally }] = await Promise.all([
    import("@lectkit/jobs"),
    import("@lectkit/corpus"),
  ]);
  const { onFault, check } = faultTally(out);
  const options = { ...flags, folder: shardFolder(out), signal: createInterruptSignal(REPEAT_HINT), onNote: printNote };
  await withJobs(kind, options, ({ run, concurrency }) =>
    runPerLine(words, flags, createJob(run, concurrency), lineFormat, onFault),
  );
  check();
}
