import { mkdir, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { InputError, ServiceError } from "@lectkit/errors";
import spawn, { type SubprocessError } from "nano-spawn";
import { getInstallationDirectory, isOneDnnInstalled } from "./installation.ts";

/** The build that runs on its caller's threads. The others start a thread pool of their own. */
const PACKAGE = "onednn=3.13.4=threadpool*";
const CLIENTS = ["micromamba", "mamba", "conda"];
const MAX_LOG_LINES = 15;

export interface OneDnnSetupOptions {
  signal?: AbortSignal;
}

async function findClient(): Promise<string> {
  for (const client of CLIENTS) {
    const isWorking = await spawn(client, ["--version"]).then(Boolean, () => false);
    if (isWorking) return client;
  }
  throw new InputError(`Downloading oneDNN requires one of ${CLIENTS.join(", ")} on PATH.`);
}

/** Installs conda-forge's oneDNN in lectkit's cache, through the user's conda configuration, unless it is there. */
export async function installOneDnn({
  signal,
}: OneDnnSetupOptions = {}): Promise<{ directory: string; downloaded: boolean }> {
  if (process.platform !== "linux" || process.arch !== "x64")
    throw new InputError(`The onednn backend is available for linux x64; this is ${process.platform} ${process.arch}.`);
  const directory = getInstallationDirectory();
  if (isOneDnnInstalled()) return { directory, downloaded: false };
  const client = await findClient();
  const removeDirectory = (): Promise<void> => rm(directory, { recursive: true, force: true });
  await removeDirectory();
  await mkdir(dirname(directory), { recursive: true, mode: 0o700 });
  const flags = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix", directory];
  await spawn(client, ["create", ...flags, PACKAGE], { signal }).catch(async ({ stderr, message }: SubprocessError) => {
    await removeDirectory();
    signal?.throwIfAborted();
    const log = (stderr || message).split("\n").slice(-MAX_LOG_LINES).join("\n");
    throw new ServiceError(`${log}\n\n${client} could not install ${PACKAGE} from conda-forge.`);
  });
  return { directory, downloaded: true };
}
