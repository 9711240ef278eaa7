import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/workspace.ts";
import { readPage } from "./pages.ts";

/** The upgrade tables of the changelog: from a released entry point and name to where that name is now. */
const MOVES = {
  "@lectkit/codeswitch/files": (name) =>
    name === "SwitchSettings" ? "@lectkit/codeswitch" : "@lectkit/codeswitch-files",
  "@lectkit/nli-debias": (name) => (["audit", "exportModel"].includes(name) ? "@lectkit/pipelines" : undefined),
};

// Every name that the first release documented. The file is never regenerated.
const RELEASED_EXPORTS = readFileSync(join(ROOT, "test/fixtures/released-exports.txt"), "utf8")
  .trimEnd()
  .split("\n")
  .map((line) => line.split(": "));

test.each(RELEASED_EXPORTS)(
  "every name released in %s can be imported, and is documented",
  async (entryPoint, names) => {
    for (const name of names.split(" ")) {
      const specifier = MOVES[entryPoint]?.(name) ?? entryPoint;
      expect((await import(specifier))[name], `${name} from ${specifier}`).toBeDefined();
      expect(readPage(`docs/reference/api/${specifier.split("/")[1]}.md`).includes(`\n### ${name}\n`), name).toBe(true);
    }
  },
);
