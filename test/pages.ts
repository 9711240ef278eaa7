import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { listPublishedPackages, ROOT } from "../scripts/workspace.ts";

/** The manual, by path within the repository. */
export const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
  ...listPublishedPackages().map(({ directory }) => relative(ROOT, join(directory, "README.md"))),
];

export const readPage = (page) => readFileSync(join(ROOT, page), "utf8");

export const listCodeBlocks = (page) =>
  [...readPage(page).matchAll(/^```(\w*)\n(.*?)^```/gms)].map(([, language, code]) => ({ language, code }));
