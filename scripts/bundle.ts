// Builds the package in the working directory as one JavaScript file for each export, plus shared chunks. A package of
// many small modules installs in half the space this way, as each file takes at least one disk block.
// Usage: node bundle.ts [DEPENDENCY...], where each DEPENDENCY is a dev dependency to include, with its licence.
import { globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import { build } from "esbuild";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const exportTargets = Object.values<Record<string, string>>(manifest.exports);

// Of the declarations that tsc wrote, only those that an export refers to are kept. Iteration visits added paths too.
const declarationPaths = new Set(exportTargets.map(({ types }) => normalize(types!)));
for (const path of declarationPaths)
  for (const [, stem] of readFileSync(path, "utf8").matchAll(/"(\.\.?\/[^"]+)\.[jt]s"/g))
    declarationPaths.add(join(dirname(path), `${stem}.d.ts`));
for (const path of globSync("dist/**/*.{js,ts}")) if (!declarationPaths.has(path)) rmSync(path);

await build({
  entryPoints: exportTargets.map((targets) => targets["@lectkit/source"]!),
  external: Object.keys(manifest.dependencies),
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  charset: "utf8",
});
for (const name of process.argv.slice(2))
  writeFileSync(`dist/LICENSE-${name}.md`, readFileSync(globSync(`node_modules/${name}/LICENSE*`)[0]!));
