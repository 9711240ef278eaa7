import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { ROOT } from "../scripts/workspace.ts";
import { expectReadmeExample } from "../test/readme.ts";
import { createTempDirectory } from "../test/temp-files.ts";

test.each(readdirSync(join(ROOT, "packages")))("the example in the README of %s prints what it says", (directory) => {
  const cwd = createTempDirectory();
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"), "junction");
  expectReadmeExample(join(ROOT, "packages", directory), cwd);
});
