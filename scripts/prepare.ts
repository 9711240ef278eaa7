// What npm runs when it installs lectkit from a git URL. npm cannot read `workspace:`, so this builds with pnpm and
// gathers the packages under dist/node_modules, where they find each other. The root's dependencies serve them all.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listPublishedPackages } from "./workspace.ts";

// pnpm's own install runs this too.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  rmSync("node_modules", { recursive: true, force: true });
  execFileSync(process.execPath, [process.env.npm_execpath!, "run", "build"], {
    stdio: "inherit",
    env: { ...process.env, CI: "1" },
  });
  rmSync("dist", { recursive: true, force: true });
  for (const { directory, manifest } of listPublishedPackages()) {
    const { dependencies, devDependencies, scripts, files, ...runtimeManifest } = manifest;
    const outputDirectory = join("dist/node_modules", manifest.name);
    mkdirSync(outputDirectory, { recursive: true });
    for (const entry of files) cpSync(join(directory, entry), join(outputDirectory, entry), { recursive: true });
    writeFileSync(join(outputDirectory, "package.json"), JSON.stringify(runtimeManifest));
  }
  writeFileSync("dist/lectkit.js", '#!/usr/bin/env node\nimport "./node_modules/lectkit/dist/main.js";\n', {
    mode: 0o755,
  });
}
