import { existsSync, globSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { listPublishedPackages, ROOT } from "../scripts/workspace.ts";

const PACKAGES = readdirSync(join(ROOT, "packages"));
const readPackageFile = (...path) => readFileSync(join(ROOT, "packages", ...path), "utf8");

test("the public names are the recorded ones", async () => {
  const lines = [];
  for (const directory of PACKAGES) {
    const { name, exports } = JSON.parse(readPackageFile(directory, "package.json"));
    for (const [entry, paths] of Object.entries(exports)) {
      const names = Object.keys(await import(join(ROOT, "packages", directory, paths["@lectkit/source"]))).sort();
      lines.push(`${name}${entry.slice(1)}: ${names.join(" ")}\n`);
    }
  }
  await expect(lines.join("")).toMatchFileSnapshot("exports.txt");
});

test("the root, which a git install reads, depends on just what the packages do", () => {
  const catalog = readFileSync(join(ROOT, "pnpm-workspace.yaml"), "utf8");
  const expected = listPublishedPackages()
    .flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}))
    .filter(([, range]) => !range.startsWith("workspace:"))
    .map(([name, range]) => `${name} ${range === "catalog:" ? new RegExp(`${name}: (.*)`).exec(catalog)[1] : range}`);
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(new Set(Object.entries(dependencies).map((entry) => entry.join(" ")))).toEqual(new Set(expected));
});

test("every export has a source condition, and every package with tests has a script that runs them", () => {
  for (const { directory, manifest } of listPublishedPackages()) {
    for (const paths of Object.values(manifest.exports ?? {}))
      expect(paths["@lectkit/source"], manifest.name).toBe(paths.default.replace(/dist\/(.*)\.js/, "src/$1.ts"));
    if (existsSync(join(directory, "test")))
      expect(manifest.scripts.test, manifest.name).toContain(basename(directory));
  }
});

test("only the CLI's own tests need a build", () => {
  const testFiles = globSync("{apps,packages}/*/test/**/*.ts", { cwd: ROOT, exclude: ["apps/cli/**"] });
  const needsBuild = (file) => /\/dist\/|\brunLectkit|\[\s*CLI,/.test(readFileSync(join(ROOT, file), "utf8"));
  expect(testFiles.length).toBeGreaterThan(0);
  expect(testFiles.filter(needsBuild)).toEqual([]);
});
