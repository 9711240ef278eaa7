import type { JobKind } from "@lectkit/jobs";
import { WorkerSchema } from "@lectkit/jobs/options";
import type { Options } from "@lectkit/options";
import { BackendSchema } from "@lectkit/tensor/options";
import type { Command } from "commander";
import { addCommand } from "../flags.ts";
import { createInterruptSignal } from "../interrupt.ts";
import { printNote } from "../output.ts";

const WorkerCommandSchema = WorkerSchema.extend({ threads: BackendSchema.shape.threads });

async function runWorkerCommand(flags: Options<typeof WorkerCommandSchema>): Promise<void> {
  const [{ runWorker }, { switchJob }, { nliRunJob }, { convertJob, predictJob }, { classifyRunJob }] =
    await Promise.all([
      import("@lectkit/jobs/worker"),
      import("@lectkit/codeswitch-files"),
      import("@lectkit/nli-debias"),
      import("@lectkit/cs-classify/jobs"),
      import("@lectkit/cs-classify/classify"),
    ]);
  const machine = { threads: flags.threads };
  let isTraining = false;
  const trackTraining = (kind: JobKind): JobKind => ({
    ...kind,
    run(input, signal) {
      isTraining = true;
      return kind.run(input, signal).finally(() => {
        isTraining = false;
      });
    },
  });
  const kinds = [
    ...[switchJob(), convertJob(machine), predictJob(machine)],
    ...[classifyRunJob(machine), nliRunJob(machine)].map(trackTraining),
  ];
  const signal = createInterruptSignal("Its job returns to the queue.", () => isTraining);
  await runWorker({ ...flags, kinds, signal, onNote: printNote });
}

export function addWorker(program: Command): void {
  addCommand(program, "worker", "take runs and shards from a queue, until Ctrl-C", WorkerCommandSchema).action(
    runWorkerCommand,
  );
}
