import { fork } from "node:child_process";
import type { Socket } from "node:net";
import { getWorkerExecArgv, resolveModuleUrl } from "@lectkit/files/internal";
import type { Reply } from "./main.ts";

export interface WorkerOptions {
  /** A module that exports `createService(...args)`. */
  module: URL;
  args?: string[];
  env?: NodeJS.ProcessEnv;
}

type MethodOf<Service, Name extends keyof Service> = Extract<Service[Name], (...args: never[]) => Promise<unknown>>;

export interface Worker<Service> {
  call<Name extends keyof Service>(
    method: Name,
    ...args: Parameters<MethodOf<Service, Name>>
  ): ReturnType<MethodOf<Service, Name>>;
  stop(): Promise<void>;
}

const LOG_TAIL_LENGTH = 2000;

/** Runs a service in a child process, for a native library that cannot share this one. Calls are served sequentially. */
export function startWorker<Service>({ module, args = [], env }: WorkerOptions): Worker<Service> {
  const child = fork(resolveModuleUrl("./main", import.meta.url), [module.href, ...args], {
    env: { ...process.env, ...env },
    execArgv: getWorkerExecArgv(),
    serialization: "advanced",
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  let log = "";
  let resolveReply: ((reply: Reply) => void) | undefined;
  let exitReason: string | undefined;
  child.stderr!.on("data", (text) => {
    log = (log + text).slice(-LOG_TAIL_LENGTH);
  });
  child.on("message", (reply: Reply) => resolveReply?.(reply));
  const exited = new Promise<void>((resolve) => {
    const end = (cause: string): void => {
      exitReason ??= `The worker process ended (${cause}). ${log.trim()}`;
      resolveReply?.({ error: exitReason });
      resolve();
    };
    child.on("error", (error) => end(error.message)).on("close", (code, signal) => end(signal ?? `exit code ${code}`));
  });
  // An idle worker does not keep the program running.
  const setKeepAlive = (action: "ref" | "unref"): void => {
    for (const handle of [child, child.channel, child.stderr as Socket]) handle?.[action]();
  };

  const sendRequest = async (method: string, args: unknown[]): Promise<unknown> => {
    setKeepAlive("ref");
    const { result, error } = await new Promise<Reply>((resolve) => {
      resolveReply = resolve;
      if (exitReason) resolve({ error: exitReason });
      // A failure to send means that the process is ending, and its end says why.
      else child.send({ method, args }, () => undefined);
    });
    if (!child.killed) setKeepAlive("unref");
    if (error !== undefined) throw new Error(error);
    return result;
  };
  let queue: Promise<unknown> = Promise.resolve();
  return {
    call(method, ...args) {
      const result = queue.then(() => sendRequest(String(method), args));
      queue = result.catch(() => undefined);
      return result as never;
    },
    stop() {
      setKeepAlive("ref");
      child.kill("SIGKILL");
      return exited;
    },
  };
}
