import type { Progress } from "@lectkit/nli-debias";

export class InterruptedError extends Error {}

/** npm and other launchers forward the Ctrl-C that the terminal has already sent to the whole process group. */
const SIGNAL_DEBOUNCE_MS = 1000;
/** How long a command has to stop by itself. Every write is atomic, so ending it after that corrupts nothing. */
const STOP_TIMEOUT_MS = 1000;

/** `process.exit` would wait for a native call that is in flight. */
function terminateProcess(signalName: NodeJS.Signals): void {
  process.removeAllListeners(signalName).kill(process.pid, signalName);
}

/** Calls `onFirstSignal` at SIGINT or SIGTERM, and terminates the process at a second one. */
function handleSignals(onFirstSignal: (signalName: NodeJS.Signals) => void): void {
  let firstSignalTime = 0;
  const handleSignal = (signalName: NodeJS.Signals): void => {
    if (firstSignalTime && Date.now() - firstSignalTime > SIGNAL_DEBOUNCE_MS) terminateProcess(signalName);
    if (firstSignalTime) return;
    firstSignalTime = Date.now();
    onFirstSignal(signalName);
  };
  process.on("SIGINT", handleSignal).on("SIGTERM", handleSignal);
}

/**
 * Returns a signal that aborts at SIGINT or SIGTERM. The process is terminated at a second one, or after
 * `STOP_TIMEOUT_MS` unless `hasUnsavedTraining` says that it must first write a checkpoint.
 */
export function createInterruptSignal(
  hint = "Nothing was written.",
  hasUnsavedTraining = (): boolean => false,
): AbortSignal {
  const controller = new AbortController();
  const reason = new InterruptedError(`Stopped. ${hint}`);
  handleSignals((signalName) => {
    controller.abort(reason);
    setTimeout(() => {
      // The command has already reported its outcome, and only a pending operation keeps the process alive.
      if (process.exitCode !== undefined) return terminateProcess(signalName);
      if (hasUnsavedTraining()) return console.error("Saving a checkpoint. Press Ctrl-C again to stop without it.");
      console.error(`lectkit: ${reason.message}`);
      terminateProcess(signalName);
    }, STOP_TIMEOUT_MS).unref();
  });
  return controller.signal;
}

/** Returns a signal that aborts at SIGINT or SIGTERM, with no timeout. A second one terminates the process. */
export function createShutdownSignal(): AbortSignal {
  const controller = new AbortController();
  handleSignals(() => controller.abort());
  return controller.signal;
}

export const REPEAT_HINT = "Repeat the command to continue.";
export const RESUME_HINT = "Repeat the command with --resume to continue.";

/** Makes a library call with a progress display and signal handling. */
export async function runWithProgress<Options extends object, Result>(
  flags: Options,
  hint: string | undefined,
  call: (options: Options) => Promise<Result>,
): Promise<Result> {
  const display = (await import("./progress.ts")).createProgressDisplay();
  let hasStartedTraining = false;
  const onProgress = (progress: Progress): void => {
    hasStartedTraining ||= progress.kind === "training";
    display.show(progress);
  };
  return call({ ...flags, signal: createInterruptSignal(hint, () => hasStartedTraining), onProgress }).finally(
    display.stop,
  );
}
