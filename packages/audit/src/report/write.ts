import { extname } from "node:path";
import { InputError } from "@lectkit/errors";
import { writeWhole } from "@lectkit/files";
import type { Audit } from "../result.ts";
import { createAuditPage } from "./html.ts";
import { renderJunit } from "./junit.ts";
import { renderMarkdown } from "./markdown.ts";

// The plotting library takes a while to load, so only an HTML report loads it.
const renderHtml = async (result: Audit): Promise<string> =>
  (await import("@lectkit/report/page")).renderPage(createAuditPage(result));

const RENDERERS: Record<string, (result: Audit) => string | Promise<string>> = {
  ".html": renderHtml,
  ".htm": renderHtml,
  ".json": (result) => `${JSON.stringify(result, null, 2)}\n`,
  ".md": renderMarkdown,
  ".xml": renderJunit,
};

const getRenderer = (path: string) => RENDERERS[extname(path).toLowerCase()];

/** Every file that the reports at `out` consist of. An HTML report has its JSON beside it. */
export function getReportFiles(out: string | readonly string[] = []): string[] {
  const paths = [out].flat();
  const invalidPath = paths.find((path) => !getRenderer(path));
  if (invalidPath !== undefined)
    throw new InputError(`\`out\` must end in .html, .json, .md or .xml; got ${invalidPath}.`);
  return [...new Set(paths.flatMap((path) => [path, path.replace(/\.html?$/i, ".json")]))];
}

export async function writeReports(result: Audit, out?: string | readonly string[]): Promise<void> {
  for (const file of getReportFiles(out)) await writeWhole(file, await getRenderer(file)!(result));
}
