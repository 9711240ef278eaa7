// Runs the pnpm that package.json pins, fetched by npm, so that a clone needs nothing but Node.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const { packageManager } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const npmArguments = ["exec", "--yes", "--prefer-offline", `--package=${packageManager}`, "--", "pnpm"];
const { status } = spawnSync(process.execPath, [process.env.npm_execpath!, ...npmArguments, ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
});
process.exitCode = status ?? 1;
