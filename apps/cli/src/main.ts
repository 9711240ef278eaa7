#!/usr/bin/env node
import { InputError, messageOf, OutOfMemoryError, ServiceError } from "@lectkit/errors";
import { CommanderError } from "commander";
import { InterruptedError } from "./interrupt.ts";
import { OutputClosedError, printNote } from "./output.ts";
import { createProgram } from "./program.ts";

// `print` reports a failed write to its caller, and a closed stderr must not end a run.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);

try {
  await (await createProgram(process.argv[2])).parseAsync();
} catch (error) {
  // Input that is still open, such as stdin, must not keep the process alive.
  if (error instanceof OutputClosedError) process.exit();
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const expected =
      [InputError, OutOfMemoryError, ServiceError, InterruptedError].some((type) => error instanceof type) ||
      "syscall" in Object(error);
    if (expected) printNote(`lectkit: ${messageOf(error)}`);
    else console.error(error);
    process.exitCode = error instanceof InputError ? 2 : 1;
  }
}
