import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

import { COMMANDS } from "../scripts/reference/commands.ts";
import { generateReference } from "../scripts/reference/main.ts";
import { ROOT } from "../scripts/workspace.ts";
import { runLectkit } from "./cli.ts";
import { PAGES, readPage } from "./pages.ts";

test("the generated pages are current (run `npm run reference` if not)", () => {
  for (const [page, expected] of Object.entries(generateReference())) expect(readPage(page), page).toBe(expected);
});

test("every link resolves", () => {
  const listAnchors = (page) =>
    [...readPage(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = PAGES.flatMap((page) =>
    [...readPage(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return existsSync(join(ROOT, target)) && (!anchor || listAnchors(target).includes(anchor))
        ? []
        : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test("the README links to every page", () => {
  // The API's own index links to the page of each package.
  const unlinked = PAGES.filter(
    (page) => /^docs\/(?!reference\/api\/[a-z])/.test(page) && !readPage("README.md").includes(`](${page}`),
  );
  expect(unlinked).toEqual([]);
});

test("each row of a table has as many cells as its head", () => {
  const countCells = (row) => row.split(/(?<!\\)\|/).length;
  const ragged = PAGES.flatMap((page) =>
    (readPage(page).match(/(?:^\|.*\n)+/gm) ?? []).flatMap((table) => {
      const [head, ...rows] = table.trimEnd().split("\n");
      return rows.filter((row) => countCells(row) !== countCells(head)).map((row) => `${page}: ${row}`);
    }),
  );
  expect(ragged).toEqual([]);
});

test("every flag that a page names exists", () => {
  const known = new Set(["--help", ...COMMANDS.flatMap(([, { options }]) => options.map(({ long }) => long))]);
  const named = PAGES.flatMap((page) => readPage(page).match(/(?<=`)--[a-z-]+/g) ?? []);
  expect(named.filter((flag) => !known.has(flag))).toEqual([]);
});

// Those that take their text in quotes, and so need no file. checks/manual.test.ts runs the rest.
const INLINE_EXAMPLES = PAGES.filter((page) => !page.endsWith("getting-started.md")).flatMap((page) =>
  [...readPage(page).matchAll(/^\$ lectkit (.*) "(.*)"\n([^$`].*)/gm)].map(([, flags, text, expected]) => [
    flags,
    text,
    expected,
  ]),
);

test.each(INLINE_EXAMPLES)("lectkit %s %j prints what the docs show", (flags, text, expected) => {
  expect(runLectkit([...flags.split(" "), text]).stdout).toBe(`${expected}\n`);
});
