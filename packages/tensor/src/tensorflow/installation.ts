import { existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { cacheFolder } from "@lectkit/files";

export const PACKAGE = "@tensorflow/tfjs-node-gpu";

/** Where `setUpTensorFlow` installs the package. */
export function getSetupDirectory(): string {
  return cacheFolder("tensorflow");
}

export interface Installation {
  /** The native module. */
  binding: string;
  /** The directory of libtensorflow. */
  libraries: string;
}

/** The package at `root`, if it has been built. */
export function findInstallationIn(root: string): Installation | undefined {
  const builds = existsSync(join(root, "lib")) ? readdirSync(join(root, "lib")) : [];
  const binding = builds.map((build) => join(root, "lib", build, "tfjs_binding.node")).find(existsSync);
  return binding ? { binding, libraries: join(root, "deps", "lib") } : undefined;
}

/** The one that `setUpTensorFlow` made, or else the peer dependency. */
export function findInstallation(): Installation | undefined {
  const peers = createRequire(import.meta.url).resolve.paths(PACKAGE) ?? [];
  return [join(getSetupDirectory(), "node_modules"), ...peers]
    .map((modules) => findInstallationIn(join(modules, PACKAGE)))
    .find(Boolean);
}

/** The directory of this Node's C headers, where they came with it. Otherwise node-gyp downloads them. */
export function findNodeHeaders(): string | undefined {
  const prefix = dirname(dirname(process.execPath));
  return existsSync(join(prefix, "include", "node", "node_api.h")) ? prefix : undefined;
}
