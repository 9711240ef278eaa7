import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

interface Manifest {
  name: string;
  description: string;
  files: string[];
  [field: string]: unknown;
}

export function listPublishedPackages(): { directory: string; manifest: Manifest }[] {
  return ["apps", "packages"]
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name)))
    .map((directory) => ({ directory, manifest: JSON.parse(readFileSync(join(directory, "package.json"), "utf8")) }));
}
