import { existsSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "@lectkit/files";

/** The conda environment that `installOneDnn` creates. */
export function getInstallationDirectory(): string {
  return cacheFolder("onednn");
}

export function getLibraryPath(): string {
  return join(getInstallationDirectory(), "lib", "libdnnl.so.3");
}

export function isOneDnnInstalled(): boolean {
  return existsSync(getLibraryPath());
}

export function requireInstallation(): void {
  if (!isOneDnnInstalled()) throw new Error('oneDNN is not installed. Run "lectkit setup onednn".');
}
