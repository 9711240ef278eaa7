import { extname } from "node:path";

// Tests run the packages from source, so a thread or child process must load the same variant as its parent.

/** Resolves `specifier`, which has no extension, against the importing module and with that module's extension. */
export function resolveModuleUrl(specifier: string, importerUrl: string): URL {
  return new URL(specifier + extname(new URL(importerUrl).pathname), importerUrl);
}

/** Returns the `execArgv` for a thread or child process: this process's export conditions, and no other flag. */
export function getWorkerExecArgv(): string[] {
  return process.execArgv.filter((argument) => argument.startsWith("--conditions="));
}
