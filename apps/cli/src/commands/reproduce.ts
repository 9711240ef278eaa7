import type { Figure, ReproduceOptions, Reproduction, TableId, TableInfo } from "@lectkit/reproduce";
import { ReproduceSchema } from "@lectkit/reproduce/options";
import type { Command } from "commander";
import { addCommand, JsonSchema } from "../flags.ts";
import { formatPoints, formatWithInterval } from "../formatters/nli.ts";
import { REPEAT_HINT, runWithProgress } from "../interrupt.ts";
import { formatColumns, printResult } from "../output.ts";

function describeTables(tables: TableInfo[]): string {
  const corpora = new Map(tables.flatMap((table) => table.corpora).map((corpus) => [corpus.name, corpus]));
  return [
    formatColumns(tables.map(({ id, title }) => [id, title])),
    "The corpora go in one directory, which --data names:",
    ...[...corpora.values()].map(
      ({ name, source, parts }) =>
        `${name}: ${Object.values(parts)
          .map(([path]) => path)
          .join(", ")}\n  ${source}`,
    ),
  ].join("\n\n");
}

/** Prints each measured row above the paper's. */
function describeReproduction({ title, rows, departures, notes, reports }: Reproduction): string {
  const formatMeasured = ({ value, interval }: Figure): string =>
    interval ? formatWithInterval(value, interval) : formatPoints(value);
  const formatPublished = ({ paper }: Figure): string => (paper === undefined ? "" : formatPoints(paper));
  const table = formatColumns([
    [...Object.keys(rows[0]!.names), "", ...Object.keys(rows[0]!.figures)],
    ...rows.flatMap((row) => {
      const [names, figures] = [Object.values(row.names), Object.values(row.figures)];
      const published = figures.some(formatPublished)
        ? [[...names.map(() => ""), "paper", ...figures.map(formatPublished)]]
        : [];
      return [[...names, "here", ...figures.map(formatMeasured)], ...published];
    }),
  ]);
  const formatSection = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? [[heading, ...lines].join("\n  ")] : [];
  return [
    `${title}. In percent; intervals are at 95%.`,
    table,
    ...formatSection("This run departs from the paper:", departures),
    notes.join("\n"),
    ...formatSection("The reports:", reports),
  ].join("\n\n");
}

async function runReproduce(
  table: TableId | undefined,
  flags: Omit<ReproduceOptions, "table"> & { json?: boolean },
): Promise<void> {
  const { listTables, reproduce } = await import("@lectkit/reproduce");
  if (!table) return printResult(listTables(), flags.json, describeTables);
  await printResult(
    await runWithProgress({ ...flags, table }, REPEAT_HINT, reproduce),
    flags.json,
    describeReproduction,
  );
}

export function addReproduce(program: Command): void {
  addCommand(
    program,
    "reproduce",
    "run a results table of either paper, at the paper's settings",
    ReproduceSchema,
    JsonSchema,
  )
    .argument("[table]", "without one, list the tables and where to get their data")
    .action(runReproduce);
}
