import { join } from "node:path";
import { defineConfig } from "vitest/config";

const SOURCE_CONDITION = "@lectkit/source";

// Every test file runs in a new process, so V8's code cache saves most of the time spent loading modules.
const shared = {
  env: { NODE_COMPILE_CACHE: join(import.meta.dirname, "node_modules/.cache/node") },
  // Node loads the packages itself, which is faster than through Vite.
  server: { deps: { external: [/\/(apps|packages)\/[^/]+\/(src|dist)\//] } },
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        // Unit tests import the packages' source. The other projects import the built packages, as users do.
        ssr: { resolve: { conditions: [SOURCE_CONDITION, "node"] } },
        test: {
          ...shared,
          name: "unit",
          execArgv: [`--conditions=${SOURCE_CONDITION}`],
          include: ["{apps,packages}/*/test/**/*.test.ts", "test/*.test.ts"],
          testTimeout: 120_000,
          hookTimeout: 60_000,
        },
      },
      { test: { ...shared, name: "cuda", include: ["checks/cuda/*.test.ts"], testTimeout: 600_000 } },
      { test: { ...shared, name: "hub", include: ["checks/*.test.ts"], testTimeout: 600_000, hookTimeout: 600_000 } },
    ],
  },
});
