import { replaceParameterNames } from "./flags.ts";

/** The reader of stdout has exited, as `head` does. */
export class OutputClosedError extends Error {}

/** Writes to stdout no faster than it is read. Rejects with `OutputClosed`, which ends a streaming command. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      if (!error) resolve();
      else reject(Object(error).code === "EPIPE" ? new OutputClosedError() : error);
    });
  });
}

/** Prints one JSON document, or its description. A closed stdout is ignored: the exit code may depend on `result`. */
export async function printResult<Result>(
  result: Result,
  json: boolean | undefined,
  describe: (result: Result) => string,
): Promise<void> {
  await print(`${json ? JSON.stringify(result, null, 2) : describe(result)}\n`).catch((error) => {
    if (!(error instanceof OutputClosedError)) throw error;
  });
}

export function formatColumns(rows: string[][]): string {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]!))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

/** Shows on a terminal how many rows are done, and how fast. */
export function createRowCounter(): { show(rowCount: number): void; stop(): void } {
  const startTime = performance.now();
  let isShown = false;
  return {
    show(rows) {
      isShown = process.stderr.isTTY;
      if (isShown)
        process.stderr.write(`\r${rows} rows, ${Math.round((1000 * rows) / (performance.now() - startTime))} rows/s `);
    },
    stop() {
      if (isShown) process.stderr.write("\n");
    },
  };
}

/** Prints a message from the library on stderr, with flags in place of parameter names. */
export function printNote(message: string): void {
  console.error(replaceParameterNames(message));
}

/** Prints each different line once, on stderr. */
export function printWarnings(...lines: string[][]): void {
  for (const line of new Set(lines.flat())) printNote(line);
}
