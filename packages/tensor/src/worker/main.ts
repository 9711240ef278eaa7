// A worker process: serves what the module named on the command line creates, one request at a time.
import { messageOf } from "@lectkit/errors";

interface Request {
  method: string;
  args: unknown[];
}

export interface Reply {
  result?: unknown;
  error?: string;
}

const [module, ...args] = process.argv.slice(2);
let service: Record<string, (...args: unknown[]) => unknown> | undefined;

async function handleRequest({ method, args: parameters }: Request): Promise<Reply> {
  try {
    service ??= await (await import(module!)).createService(...args);
    return { result: await service![method]!(...parameters) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

process.on("message", async (request: Request) =>
  process.send!(await handleRequest(request), undefined, {}, () => undefined),
);
// Ctrl-C reaches the whole process group, and the parent still needs the weights for its checkpoint.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);
// There is nothing to save, and the libraries' own ways of shutting down can hang.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
