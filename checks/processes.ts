import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished } from "vitest";
import { CLI } from "../test/cli.ts";

/** Starts a process that is killed when the test finishes. `log` accumulates its output. */
export function startProcess(executable, args, options = {}) {
  const child = spawn(executable, args, options);
  const log = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].on("data", (text) => {
      log[name] += text;
    });
  }
  const ended = once(child, "close").then(([code]) => code);
  const kill = (signal = "SIGKILL") => child.kill(signal) && ended;
  onTestFinished(() => kill());
  return { log, ended, kill };
}

export const startLectkit = (args, options) => startProcess(process.execPath, [CLI, ...args], options);

export const REDIS = process.env.LECTKIT_REDIS ?? "redis-server";

export const waitUntil = (predicate) => expect.poll(predicate, { interval: 20, timeout: 120_000 }).toBeTruthy();

export async function findFreePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
