import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { cacheFolder, digest } from "@lectkit/files";
import type { Device } from "./device.ts";

const CHECKSUM_BYTES = 4;
const loadedModules = new Map<string, bigint>();

/** The module in a cache file, or undefined if the file is missing, corrupt or rejected by the driver. */
function loadCachedModule({ driver }: Device, path: string): bigint | undefined {
  try {
    const bytes = readFileSync(path);
    // The driver takes no length, so it would read past the end of a truncated file.
    const cubin = bytes.subarray(0, -CHECKSUM_BYTES);
    return crc32(cubin) === bytes.readUInt32LE(cubin.length) ? driver.query("cuModuleLoadData", cubin) : undefined;
  } catch {
    return undefined;
  }
}

function storeModule(directory: string, path: string, cubin: Buffer): void {
  try {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    const temporaryPath = `${path}.${randomUUID()}`;
    writeFileSync(temporaryPath, Buffer.concat([cubin, new Uint8Array(Uint32Array.of(crc32(cubin)).buffer)]), {
      mode: 0o600,
    });
    renameSync(temporaryPath, path);
  } catch {
    // A read-only or full cache costs only the next compilation.
  }
}

/** Loads the module for `source`, compiling it unless lectkit's cache has it for this GPU and compiler. */
export function loadModule(device: Device, source: string): bigint {
  const { name, computeCapability, driverVersion } = device.properties;
  const key = digest([source, name, computeCapability, driverVersion, device.nvrtc.getIdentity()]);
  return loadedModules.getOrInsertComputed(key, () => {
    const directory = join(cacheFolder("cuda"), "kernels");
    const path = join(directory, `${key}.cubin`);
    const cached = loadCachedModule(device, path);
    if (cached !== undefined) return cached;
    const { cubin } = device.nvrtc.compile(source, computeCapability);
    storeModule(directory, path, cubin);
    return device.driver.query("cuModuleLoadData", cubin);
  });
}
