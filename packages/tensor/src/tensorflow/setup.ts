import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, symlink, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { InputError, messageOf } from "@lectkit/errors";
import type { Options } from "@lectkit/options";
import spawn, { type SubprocessError } from "nano-spawn";
import type { TensorFlowSetupSchema } from "../option-schemas.ts";
import type { DeviceInfo } from "../worker/device.ts";
import { startTensorFlowBackend } from "./backend.ts";
import { findInstallationIn, findNodeHeaders, getSetupDirectory, PACKAGE } from "./installation.ts";

export interface SetupOptions extends Options<typeof TensorFlowSetupSchema> {
  signal?: AbortSignal;
}

const LOG_LINES = 15;

/** Installs the TensorFlow backend in lectkit's cache, and checks it. An earlier one stays unless this succeeds. */
export async function setUpTensorFlow({
  libtensorflow,
  signal,
}: SetupOptions = {}): Promise<DeviceInfo & { folder: string }> {
  if (libtensorflow && !existsSync(join(libtensorflow, "include/tensorflow/c/c_api.h"))) {
    throw new InputError(
      `${libtensorflow} has no include/tensorflow/c/c_api.h. Pass the directory that holds libtensorflow's lib and include.`,
    );
  }
  const folder = getSetupDirectory();
  await mkdir(dirname(folder), { recursive: true, mode: 0o700 });
  const staging = await mkdtemp(`${folder}-`);
  const root = join(staging, "node_modules", PACKAGE);
  const npm = (cwd: string, hint: string, ...args: string[]): Promise<unknown> =>
    spawn("npm", args, { cwd, signal }).catch((error: SubprocessError) => {
      signal?.throwIfAborted();
      const log = (error.stderr || messageOf(error)).split("\n").slice(-LOG_LINES).join("\n");
      throw new InputError(`${log}\n\n${PACKAGE} could not be set up. ${hint}`);
    });
  try {
    const { peerDependencies } = createRequire(import.meta.url)("../../package.json");
    await writeFile(
      join(staging, "package.json"),
      JSON.stringify({ dependencies: { [PACKAGE]: peerDependencies[PACKAGE] } }),
    );
    await npm(
      staging,
      "It needs npm and its registry.",
      "install",
      "--prefix",
      staging,
      "--ignore-scripts",
      "--no-audit",
      "--no-fund",
    );
    if (libtensorflow) {
      await mkdir(join(root, "deps"));
      for (const part of ["lib", "include"])
        await symlink(resolve(libtensorflow, part), join(root, "deps", part), "junction");
      const headers = findNodeHeaders() ? [`--nodedir=${findNodeHeaders()}`] : [];
      const build = ["node-pre-gyp", "install", "--build-from-source", ...headers];
      await npm(
        root,
        "Building it needs a C++ compiler, make and Python.",
        "exec",
        "--prefix",
        staging,
        "--no",
        "--",
        ...build,
      );
    } else {
      await npm(root, "If its download is unreachable, pass `libtensorflow` DIR.", "run", "--prefix", root, "install");
    }
    const installation = findInstallationIn(root);
    if (!installation) throw new InputError(`${PACKAGE} built nothing for this machine. Pass \`libtensorflow\` DIR.`);
    const runtime = { backend: "tensorflow", device: "cpu", precision: "fp32", threads: 1 } as const;
    const { gpu, version } = await startTensorFlowBackend(runtime, installation);
    await rm(folder, { recursive: true, force: true });
    await rename(staging, folder);
    return { folder, gpu, version };
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
