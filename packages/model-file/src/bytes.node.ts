import { readFile } from "node:fs/promises";

/** Reads a file that is bundled with the package. */
export function readBytes(url: URL): Promise<Uint8Array> {
  return readFile(url);
}
