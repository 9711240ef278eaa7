import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installOneDnn } from "@lectkit/backend-onednn";
import { selectBackend } from "@lectkit/tensor";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { createTempDirectory } from "../../../test/temp-files.ts";

describe.runIf(process.platform === "linux" && process.arch === "x64")("setup", () => {
  let directory = "";
  beforeEach(() => {
    directory = createTempDirectory();
    vi.stubEnv("PATH", directory);
    vi.stubEnv("LECTKIT_CACHE", directory);
  });
  afterEach(() => vi.unstubAllEnvs());

  test("names the conda clients if there is none", async () => {
    await expect(installOneDnn()).rejects.toThrow("micromamba, mamba, conda");
  });

  test("shows a failed client's output, and leaves no library for auto to select", async () => {
    const libraryDirectory = join(directory, "onednn/lib");
    const script = `#!/bin/sh\n[ "$1" = --version ] && exit\n/bin/mkdir -p ${libraryDirectory}
: > ${libraryDirectory}/libdnnl.so.3\necho "connection refused" >&2\nexit 1\n`;
    writeFileSync(join(directory, "conda"), script, { mode: 0o755 });
    await expect(installOneDnn()).rejects.toThrow(/connection refused\s+conda could not install/);
    expect(existsSync(libraryDirectory)).toBe(false);
    expect((await selectBackend({ threads: 1 })).runtime.backend).not.toBe("onednn");
  });
});
