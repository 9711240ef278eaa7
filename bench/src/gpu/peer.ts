import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const SCRIPT = fileURLToPath(new URL("../../peers/gpu.py", import.meta.url));

export interface Peer extends Disposable {
  /** The next JSON line that the peer prints. */
  read<Message>(): Promise<Message>;
  /** Lets a peer that has compiled go on to its measurements. */
  resume(): void;
}

/** Starts bench/peers/gpu.py. */
export function startPeer(python: string, ...args: [task: string, modelDirectory: string, batchesPath: string]): Peer {
  const child = spawn(python, [SCRIPT, ...args]);
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  child.on("error", (error) => {
    log += error.message;
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async read() {
      const { value, done } = await lines.next();
      if (done) throw new Error(`${python} ${SCRIPT} ${args.join(" ")} failed:\n${log.slice(-3000)}`);
      return JSON.parse(value);
    },
    resume: () => void child.stdin.end("\n"),
    [Symbol.dispose]: () => void child.kill(),
  };
}
