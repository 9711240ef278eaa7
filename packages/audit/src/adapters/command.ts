import { spawn } from "node:child_process";
import { addAbortListener } from "node:events";
import { statSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, ServiceError } from "@lectkit/errors";
import { parseModelOutput } from "../model-output.ts";
import { getEnvironmentSecrets, redactCommand, redactSecrets } from "./secrets.ts";
import { getTimeoutMs, type RequestOptions, type Transport } from "./transport.ts";

export interface CommandOptions extends RequestOptions {
  /** A shell command. For each JSON line `{"text", "textPair"?}` that it reads, it writes one JSON line. */
  command: string;
}

const STDERR_TAIL_LENGTH = 1000;
/** How long the process gets to exit after its stdin closes. */
const EXIT_TIMEOUT_MS = 500;

/** The words of a command line, any of which may be a path. */
export const splitCommand = (command: string): string[] =>
  Array.from(command.matchAll(/"([^"]*)"|'([^']*)'|([^\s"'=]+)/g), ([, ...groups]) => groups.join(""));

/** The size and modification time of each file that the command line names, such as its script. */
function getFileVersions(command: string): unknown[] {
  return splitCommand(command).map((word) => {
    try {
      const stats = statSync(word);
      return stats.isFile() && [stats.size, stats.mtimeMs];
    } catch {
      return false;
    }
  });
}

/** Python's `json.dumps` writes NaN and Infinity, which JSON lacks. Outside strings they become null. */
const replaceNonFinite = (line: string): string =>
  line.replace(/"(?:[^"\\]|\\.)*"|NaN|-?Infinity/g, (token) => (token.startsWith('"') ? token : "null"));

/** Starts the command, and exchanges one line at a time with it so that no reply can be matched to the wrong text. */
export function createCommandTransport(options: CommandOptions): Transport {
  const { command } = options;
  const name = redactCommand(command);
  const secrets = getEnvironmentSecrets();
  // Its own process group lets the shell and the shell's children be stopped together.
  const detached = process.platform !== "win32";
  const env = { ...process.env, PYTHONUNBUFFERED: "1", PYTHONIOENCODING: "utf-8" };
  const child = spawn(command, { shell: true, detached, env });
  let stderrTail = "";
  let pendingReply: PromiseWithResolvers<string> | undefined;
  let fatalError: unknown;
  const fail = (error: unknown): void => {
    fatalError ??= error;
    pendingReply?.reject(fatalError);
  };
  const createProtocolError = (problem: string, line: string): InputError =>
    new InputError(
      `\`command\` (${name}) ${problem}: ${JSON.stringify(redactCommand(line).slice(0, 100))}. It must write one JSON line per input line, and its logs to stderr.`,
    );

  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    stderrTail = (stderrTail + chunk).slice(-2 * STDERR_TAIL_LENGTH);
  });
  // A write to a process that has exited is reported by the close event.
  child.stdin.on("error", () => undefined);
  const closed = new Promise<void>((resolve) => {
    child.on("error", fail).on("close", (code, signal) => {
      const log = redactCommand(stderrTail).slice(-STDERR_TAIL_LENGTH).trim();
      fail(
        new ServiceError(`\`command\` (${name}) exited with ${signal ?? code} before it replied.${log && `\n${log}`}`),
      );
      resolve();
    });
  });
  createInterface({ input: child.stdout }).on("line", (line) => {
    if (!line.trim()) return;
    if (!pendingReply) return fail(createProtocolError("wrote an extra line", line));
    pendingReply.resolve(line);
    pendingReply = undefined;
  });

  return {
    name,
    settings: { model: undefined, command: name },
    identity: [command, process.cwd(), getFileVersions(command)],
    concurrency: 1,
    async send(text, signal) {
      signal?.throwIfAborted();
      if (fatalError) throw fatalError;
      pendingReply = Promise.withResolvers();
      using cleanup = new DisposableStack();
      const timeoutMs = getTimeoutMs(options);
      const onTimeout = (): void =>
        fail(
          new ServiceError(
            `\`command\` (${name}) did not reply within \`timeout\` (${timeoutMs / 1000} s). It must flush each line.`,
          ),
        );
      cleanup.use(setTimeout(onTimeout, timeoutMs));
      if (signal) cleanup.use(addAbortListener(signal, () => fail(signal.reason)));
      child.stdin.write(
        `${JSON.stringify(typeof text === "string" ? { text } : { text: text[0], textPair: text[1] })}\n`,
      );
      const line = await pendingReply.promise;
      if (fatalError instanceof InputError) throw fatalError;
      try {
        return parseModelOutput(JSON.parse(replaceNonFinite(redactSecrets(line, secrets))));
      } catch {
        throw createProtocolError("wrote a line that is not JSON", line);
      }
    },
    async [Symbol.asyncDispose]() {
      child.stdin.end();
      // An interrupted caller may exit at any moment, so a process that is still busy is not waited for.
      const timeoutMs = pendingReply ? 0 : EXIT_TIMEOUT_MS;
      const hasClosed = await Promise.race([closed.then(() => true), sleep(timeoutMs, false, { ref: false })]);
      if (hasClosed || child.pid === undefined) return;
      try {
        process.kill(detached ? -child.pid : child.pid, "SIGKILL");
      } catch {
        // The process group has already exited.
      }
      for (const stream of child.stdio) stream?.destroy();
    },
  };
}
