import { existsSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withJobs } from "@lectkit/jobs";
import { expect, test } from "vitest";
import { createTempDirectory } from "../../../test/temp-files.ts";
import { resolveSharedInput } from "../src/shared-directory.ts";

function createDoublingJob() {
  const processedInputs = [];
  return { seen: processedInputs, name: "double", run: async ({ n }) => processedInputs.push(n) && 2 * n };
}

test("after a failure only the missing, changed and damaged jobs run again", async () => {
  const [kind, directory] = [createDoublingJob(), join(createTempDirectory(), "jobs")];
  const first = withJobs(kind, { folder: directory }, async ({ run }) => {
    await run({ n: 1 });
    writeFileSync(
      join(
        directory,
        readdirSync(directory).find((name) => name.endsWith(".result")),
      ),
      "{cut sho",
    );
    for (const n of [2, 3]) await run({ n });
    throw new Error("disk full");
  });
  await expect(first).rejects.toThrow("disk full");
  if (process.platform !== "win32") expect(statSync(directory).mode & 0o077).toBe(0);
  const inputs = [{ n: 1 }, { n: 2 }, { n: 3, model: "other" }, { n: 4 }];
  expect(await withJobs(kind, { folder: directory }, ({ run }) => Promise.all(inputs.map(run)))).toEqual([2, 4, 6, 8]);
  expect(kind.seen.slice(3).sort()).toEqual([1, 3, 4]);
  expect(existsSync(directory)).toBe(false);
});

test("a job's paths stay in the shared directory", () => {
  const root = createTempDirectory();
  symlinkSync(createTempDirectory(), join(root, "link"));
  expect(resolveSharedInput({ path: "runs/new" }, root)).toBe(join(root, "runs/new"));
  expect(resolveSharedInput({ hub: "owner/model" }, root)).toBe("owner/model");
  for (const value of [
    { path: "../other" },
    { path: createTempDirectory() },
    { path: "link/file" },
    { hub: "../other" },
    "plain",
  ]) {
    expect(() => resolveSharedInput(value, root)).toThrow("shared directory");
  }
});

test("a queue needs a Redis address, and an output in the shared directory", async () => {
  const directory = join(createTempDirectory(), "jobs");
  const runWithOptions = (options) =>
    withJobs(createDoublingJob(), { folder: directory, ...options }, async () => undefined);
  await expect(runWithOptions({ queue: "localhost:1", sharedFolder: join(directory, "..") })).rejects.toThrow(
    "redis://",
  );
  await expect(runWithOptions({ queue: "redis://127.0.0.1", sharedFolder: createTempDirectory() })).rejects.toThrow(
    "`sharedFolder`",
  );
});

test("the user's files in a job directory outlast the jobs, and a second run there is refused", async () => {
  const directory = createTempDirectory();
  writeFileSync(join(directory, "notes.result"), "foreign");
  await withJobs(createDoublingJob(), { folder: directory }, async ({ run }) => {
    await run({ n: 1 });
    await expect(withJobs(createDoublingJob(), { folder: directory }, async () => undefined)).rejects.toThrow(
      "in use by another",
    );
  });
  expect(readdirSync(directory)).toEqual(["notes.result"]);
});
