import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type ZodType, z } from "zod";
import { writeWhole } from "./atomic.ts";
import { digest } from "./digest.ts";
import { createForeignFileError } from "./guards.ts";
import { assertOutputsAreNotInputs, getInputPaths } from "./inputs.ts";
import { readJson, writeJson } from "./json.ts";
import { shortName } from "./run-directory.ts";

// A summary describes many runs: a study, or a paper's table. It is written as NAME-FINGERPRINT.json, and also as
// NAME.json unless that would replace another summary without `overwrite`.

export interface SummaryLocation {
  directory: string;
  /** Without an extension. */
  name: string;
  /** Matches the JSON that lectkit writes under this name, which is the manifest of the HTML report too. */
  schema: ZodType;
  hasReport?: boolean;
}

export interface SummaryOptions {
  overwrite?: boolean;
  onNote?(message: string): void;
}

/** Throws if the summary would replace a file that lectkit did not write. */
export async function checkSummary({ directory, name, schema, hasReport }: SummaryLocation): Promise<void> {
  const [jsonPath, reportPath] = [join(directory, `${name}.json`), join(directory, `${name}.html`)];
  if (await readJson(jsonPath, schema).catch(() => undefined)) return;
  const paths = hasReport ? [jsonPath, reportPath] : [jsonPath];
  const foreignPath = paths.find((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (foreignPath) throw createForeignFileError(foreignPath);
}

/** `createSummary` gets the name of the summary's main copy, without an extension. */
export async function writeSummary<Summary>(
  location: SummaryLocation,
  fingerprint: string,
  createSummary: (name: string) => { summary: Summary; report?: string },
  { overwrite, onNote }: SummaryOptions = {},
): Promise<Summary> {
  const { directory, name } = location;
  const archiveName = `${name}-${shortName(fingerprint)}`;
  for (const candidate of [name, archiveName]) await checkSummary({ ...location, name: candidate });
  const [mainPath, archivePath] = [join(directory, `${name}.json`), join(directory, `${archiveName}.json`)];
  const isRepeat = (): boolean => existsSync(archivePath) && readFileSync(archivePath).equals(readFileSync(mainPath));
  const isMain = overwrite || !existsSync(mainPath) || isRepeat();
  const { summary, report } = createSummary(isMain ? name : archiveName);
  for (const path of isMain ? [archivePath, mainPath] : [archivePath]) await writeJson(path, summary);
  if (report !== undefined) await writeWhole(join(directory, `${isMain ? name : archiveName}.html`), report);
  if (!isMain) {
    onNote?.(
      `${mainPath} holds an earlier result and is unchanged. This result is in ${archivePath}. ` +
        "To replace the earlier one without retraining, repeat the command with both `overwrite` and `resume`.",
    );
  }
  return summary;
}

const StudySchema = z.object({ formatVersion: z.number(), runs: z.array(z.unknown()), report: z.string() });

const getStudyLocation = (directory: string): SummaryLocation => ({
  directory,
  name: "study",
  schema: StudySchema,
  hasReport: true,
});

/** Throws if `out` has a study.json or study.html that lectkit did not write, or that is an input. */
export function checkStudyDirectory(options: { out: string }): Promise<void> {
  const { out } = options;
  assertOutputsAreNotInputs([join(out, "study.json"), join(out, "study.html")], getInputPaths(options));
  return checkSummary(getStudyLocation(out));
}

/** Writes the summary of the study that consists of `runs`, and returns it with the file name of its `report`. */
export function writeStudy<Study extends object>(
  directory: string,
  runs: readonly string[],
  study: Study,
  options: SummaryOptions & { renderReport?(study: Study & { report: string }): string } = {},
): Promise<Study & { report: string }> {
  const createSummary = (name: string) => {
    const summary = { ...study, report: `${name}.html` };
    return { summary, report: options.renderReport?.(summary) };
  };
  return writeSummary(getStudyLocation(directory), digest(runs), createSummary, options);
}
