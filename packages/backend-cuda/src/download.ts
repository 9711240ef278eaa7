import { createWriteStream, existsSync, globSync, readlinkSync, renameSync, statSync } from "node:fs";
import { mkdir, mkdtemp, mkdtempDisposable, readdir, rm, symlink, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError, ServiceError } from "@lectkit/errors";
import { isProcessRunning } from "@lectkit/files/internal";
import spawn, { type SubprocessError } from "nano-spawn";
import yauzl from "yauzl";
import { getDownloadDirectory } from "./libraries.ts";
import { selectWheels, type Wheel } from "./wheels.ts";

export interface DownloadOptions {
  /** As `cuDriverGetVersion` returns it: 12040 is CUDA 12.4. */
  driverVersion: number;
  signal?: AbortSignal;
  onProgress?: (progress: { kind: "download"; file: string; bytes: number; total: number }) => void;
}

type InstallOptions = Omit<DownloadOptions, "driverVersion">;

const PROGRESS_INTERVAL_MS = 250;
const MAX_LOG_LINES = 15;
const MANUAL_INSTALL_HINT = "Alternatively, install the CUDA toolkit, or add NVRTC and cuBLAS to LD_LIBRARY_PATH.";

/**
 * Downloads NVIDIA's NVRTC and cuBLAS into lectkit's cache, through the user's pip configuration. An earlier download
 * is replaced only if this one succeeds.
 */
export async function downloadCudaLibraries({
  driverVersion,
  ...options
}: DownloadOptions): Promise<{ directory: string }> {
  return { directory: await installWheels(selectWheels(driverVersion), options) };
}

/**
 * Extracts the libraries of `wheels` into a new version directory, and returns the download directory. That is a
 * symbolic link, because `rename` can replace a link atomically but cannot replace a directory that has files.
 */
export async function installWheels(wheels: Wheel[], options: InstallOptions = {}): Promise<string> {
  const pythonPath = await findPython();
  const linkPath = getDownloadDirectory();
  await mkdir(dirname(linkPath), { recursive: true, mode: 0o700 });
  await removeUnusedVersions(linkPath);
  const versionDirectory = await mkdtemp(`${linkPath}-${process.pid}-`);
  let previousVersion: string | undefined;
  try {
    for (const wheel of wheels) {
      await using workDirectory = await mkdtempDisposable(join(versionDirectory, "pip-"));
      const wheelPath = await downloadWheel(wheel, pythonPath, workDirectory.path, options);
      await extractLibraries(wheel, wheelPath, versionDirectory, options.signal);
    }
    options.signal?.throwIfAborted();
    const temporaryLinkPath = join(versionDirectory, "link");
    await symlink(basename(versionDirectory), temporaryLinkPath);
    previousVersion = getPublishedVersion(linkPath);
    renameSync(temporaryLinkPath, linkPath);
  } finally {
    await removeUnusedVersions(linkPath, [basename(versionDirectory), previousVersion]);
  }
  return linkPath;
}

function getPublishedVersion(linkPath: string): string | undefined {
  return existsSync(linkPath) ? readlinkSync(linkPath) : undefined;
}

/** Removes `finishedVersions` and the versions of processes that have exited, except for the published version. */
async function removeUnusedVersions(linkPath: string, finishedVersions: (string | undefined)[] = []): Promise<void> {
  const versionPattern = new RegExp(`^${basename(linkPath)}-([1-9]\\d*)-\\w{6}$`);
  for (const name of await readdir(dirname(linkPath))) {
    const pid = versionPattern.exec(name)?.[1];
    const isFinished = pid && (finishedVersions.includes(name) || !isProcessRunning(Number(pid)));
    // The link is read last: a version cannot become the published one after its process has exited.
    if (isFinished && name !== getPublishedVersion(linkPath)) {
      await rm(join(dirname(linkPath), name), { recursive: true, force: true });
    }
  }
}

/** The interpreter itself. A version manager's shim runs pip as a child process, which an abort would leave running. */
async function findPython(): Promise<string> {
  const { stdout } = await spawn("python3", ["-c", "import pip, sys; print(sys.executable)"]).catch((cause) => {
    throw new InputError(`Downloading the CUDA libraries requires python3 with pip on PATH. ${MANUAL_INSTALL_HINT}`, {
      cause,
    });
  });
  return stdout;
}

/** Returns the path of the wheel. pip verifies its SHA-256 checksum, and runs none of its code. */
async function downloadWheel(
  wheel: Wheel,
  pythonPath: string,
  directory: string,
  { signal, onProgress }: InstallOptions,
): Promise<string> {
  const requirement = `${wheel.name}==${wheel.version}`;
  await writeFile(join(directory, "requirements.txt"), `${requirement} --hash=sha256:${wheel.sha256}\n`);
  const reportProgress = (bytes: number): void =>
    onProgress?.({ kind: "download", file: wheel.name, bytes, total: wheel.byteCount });
  // pip has no machine-readable progress before 24.1, so this polls the size of the file in its TMPDIR.
  using _timer = setInterval(() => {
    const byteCounts = globSync("*/*.whl", { cwd: directory }).map(
      (path) => statSync(join(directory, path), { throwIfNoEntry: false })?.size ?? 0,
    );
    if (byteCounts.length > 0) reportProgress(Math.max(...byteCounts));
  }, PROGRESS_INTERVAL_MS);
  const flags = ["--require-hashes", "--no-deps", "--only-binary=:all:", "--no-cache-dir", "--no-input", "--dest=."];
  await spawn(pythonPath, ["-m", "pip", "download", ...flags, "--requirement=requirements.txt"], {
    cwd: directory,
    env: { TMPDIR: directory, PIP_DISABLE_PIP_VERSION_CHECK: "1" },
    signal,
  }).catch(({ stderr, message }: SubprocessError) => {
    signal?.throwIfAborted();
    const log = (stderr || message).split("\n").slice(-MAX_LOG_LINES).join("\n");
    throw new ServiceError(
      `${log}\n\npip could not download ${requirement} with its pinned SHA-256 checksum. ` +
        `Check the network and the index in "python3 -m pip config list". ${MANUAL_INSTALL_HINT}`,
    );
  });
  reportProgress(wheel.byteCount);
  return join(directory, globSync("*.whl", { cwd: directory })[0]!);
}

async function extractLibraries(
  wheel: Wheel,
  wheelPath: string,
  outputDirectory: string,
  signal?: AbortSignal,
): Promise<void> {
  const outputNames = new Map(wheel.libraries.map((name) => [name, name]));
  outputNames.set("License.txt", `${wheel.name}-License.txt`);
  const archive = await yauzl.openPromise(wheelPath);
  for await (const entry of archive.eachEntry()) {
    const outputName = outputNames.get(basename(entry.fileName));
    if (!outputName) continue;
    const content = await archive.openReadStreamPromise(entry);
    await pipeline(content, createWriteStream(join(outputDirectory, outputName), { flush: true }), { signal });
    outputNames.delete(basename(entry.fileName));
  }
  if (outputNames.size > 0) {
    throw new ServiceError(`${basename(wheelPath)} does not contain ${[...outputNames.keys()].join(", ")}.`);
  }
}
