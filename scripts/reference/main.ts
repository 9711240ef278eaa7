// `npm run reference`: writes the generated pages of docs/reference. test/docs.test.ts checks that they are current.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../workspace.ts";
import { generateApiPages } from "./api.ts";
import { generateCommandsPage } from "./commands.ts";
import { generateEnvironmentPage } from "./environment.ts";
import { generateFormatsPage } from "./formats.ts";
import { generateRulesPage } from "./rules.ts";
import { generateVarietiesPage } from "./varieties.ts";

/** Returns each page's text, by its path in the repository. */
export function generateReference(): Record<string, string> {
  return {
    ...generateApiPages(),
    "docs/reference/commands.md": generateCommandsPage(),
    "docs/reference/environment.md": generateEnvironmentPage(),
    "docs/reference/formats.md": generateFormatsPage(),
    "docs/reference/rules.md": generateRulesPage(),
    "docs/reference/varieties.md": generateVarietiesPage(),
  };
}

if (import.meta.main)
  for (const [path, text] of Object.entries(generateReference())) writeFileSync(join(ROOT, path), text);
