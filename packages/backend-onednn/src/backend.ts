import { dirname } from "node:path";
import { messageOf } from "@lectkit/errors";
import type { Backend, Runtime } from "@lectkit/graph";
import { getLibraryPath, requireInstallation } from "./installation.ts";
import { Device } from "./runtime/device.ts";
import { detectBfloat16, multiplyTile } from "./runtime/onednn.ts";
import { openSession } from "./runtime/session.ts";

let device: Device | undefined;

/** Throws the reason why the backend cannot run, with a suggested fix. */
export function createOneDnnBackend(runtime: Runtime): Backend {
  requireInstallation();
  let hasBfloat16: boolean;
  try {
    hasBfloat16 = detectBfloat16();
  } catch (cause) {
    const hint = `It needs the C++ library of GCC 14 or later: add ${dirname(getLibraryPath())} to LD_LIBRARY_PATH.`;
    throw new Error(`oneDNN cannot be loaded. ${hint} The loader reported: ${messageOf(cause)}`, { cause });
  }
  device ??= new Device(multiplyTile);
  const options = { device, precision: runtime.precision, hasBfloat16, threadCount: runtime.threads };
  return { runtime, open: (programs, variables) => openSession(options, programs, variables) };
}
