import { join } from "node:path";
import { InputError } from "@lectkit/errors";
import { digest, requireFolder } from "@lectkit/files";
import { checkSummary, writeSummary } from "@lectkit/files/internal";
import { type Options, parseOptions } from "@lectkit/options";
import { z } from "zod";
import { AAE_TABLES } from "./aae.ts";
import { CORPORA, type Corpus } from "./corpora.ts";
import { HINGLISH_TABLES } from "./hinglish.ts";
import { ReproduceSchema } from "./option-schemas.ts";
import type { RunSettings, Table, TableResult } from "./table.ts";

const TABLES = { ...AAE_TABLES, ...HINGLISH_TABLES };
export type TableId = keyof typeof TABLES;

export interface ReproduceOptions extends Options<typeof ReproduceSchema>, RunSettings {
  table: TableId;
}

export interface Reproduction extends TableResult {
  formatVersion: 1;
  table: TableId;
  title: string;
}

export interface TableInfo {
  id: TableId;
  title: string;
  corpora: Corpus[];
}

/** Each table, with the corpora that it needs. */
export function listTables(): TableInfo[] {
  return Object.entries(TABLES).map(([id, { title, corpora }]) => ({
    id: id as TableId,
    title,
    corpora: corpora.map((corpus) => CORPORA[corpus]),
  }));
}

/**
 * Runs one table at its paper's settings, unless told otherwise, and writes it to `out` as TABLE.json. A repeated call
 * reuses finished runs and resumes an unfinished one.
 */
export async function reproduce(options: ReproduceOptions): Promise<Reproduction> {
  const { table: id, data: _data, out: _out, ...settings } = options;
  const { data, out } = parseOptions(ReproduceSchema, options);
  if (!Object.hasOwn(TABLES, id))
    throw new InputError(`There is no table "${id}". Use ${Object.keys(TABLES).join(", ")}.`);
  const table: Table = TABLES[id];
  const inapplicableName = Object.values(TABLES)
    .flatMap(({ deviationNames }) => deviationNames)
    .find((name) => settings[name] !== undefined && !table.deviationNames.includes(name));
  if (inapplicableName) throw new InputError(`\`${inapplicableName}\` does not apply to ${id}.`);
  requireFolder(out);
  const location = { directory: out, name: id, schema: z.object({ formatVersion: z.number(), table: z.literal(id) }) };
  await checkSummary(location);
  const tableResult = await table.run({ data, out: join(out, id), shared: out }, settings);
  const result: Reproduction = { formatVersion: 1, table: id, title: table.title, ...tableResult };
  return writeSummary(location, digest([result]), () => ({ summary: result }), {
    overwrite: settings.overwrite,
    onNote: (message) => settings.onProgress?.({ kind: "note", message }),
  });
}
