import type { Progress } from "@lectkit/nli-debias";
import cliProgress from "cli-progress";
import { printNote } from "./output.ts";

/** Off a terminal, a plain line is logged this often. */
const LOG_INTERVAL_MS = 30_000;
const LOSS_SMOOTHING = 0.05;

export interface ProgressDisplay {
  show(progress: Progress): void;
  stop(): void;
}

const DIGITAL_FORMAT = new Intl.DurationFormat("en", { style: "digital" });

function formatDuration(totalSeconds: number): string {
  const seconds = Math.ceil(totalSeconds);
  return DIGITAL_FORMAT.format({
    hours: Math.floor(seconds / 3600),
    minutes: Math.floor(seconds / 60) % 60,
    seconds: seconds % 60,
  });
}

/** Shows one bar at a time on stderr, with the rate and the time left. */
export function createProgressDisplay(): ProgressDisplay {
  let active: { name: string; bar: cliProgress.SingleBar; from: number; at: number; units: number } | undefined;
  let loss: number | undefined;
  const stop = (): void => {
    active?.bar.stop();
    active = undefined;
  };
  /** `units` of work, such as examples, were done since the last call; by default as many as `done` has grown. */
  const advanceBar = (name: string, done: number, total: number, unit: string, units?: number, detail = ""): void => {
    if (active?.name !== name) {
      stop();
      if (done >= total) return;
      const bar = new cliProgress.SingleBar({
        format: `${name} [{bar}] {value}/{total}{detail}`,
        barsize: 20,
        noTTYOutput: true,
        notTTYSchedule: LOG_INTERVAL_MS,
        linewrap: true,
        gracefulExit: false,
      });
      bar.start(total, done, { detail });
      active = { name, bar, from: done, at: performance.now(), units: 0 };
    } else {
      const seconds = (performance.now() - active.at) / 1000;
      active.units = units === undefined ? done - active.from : active.units + units;
      const remainingSeconds = (seconds * (total - done)) / Math.max(1, done - active.from);
      active.bar.update(done, {
        detail: `${detail}, ${(active.units / seconds).toFixed(1)} ${unit}/s, ${formatDuration(remainingSeconds)} left`,
      });
    }
    if (done >= total) stop();
  };

  return {
    stop,
    show(progress) {
      if (progress.kind === "note") {
        stop();
        loss = undefined;
        printNote(progress.message);
      } else if (progress.kind === "training") {
        loss =
          loss === undefined || progress.step === 1 ? progress.loss : loss + LOSS_SMOOTHING * (progress.loss - loss);
        advanceBar(
          "Training",
          progress.step,
          progress.steps,
          "examples",
          progress.examples,
          `, loss ${loss.toFixed(3)}`,
        );
      } else if (progress.kind === "scoring") {
        advanceBar("Scoring", progress.done, progress.total, "texts");
      } else if (progress.kind === "searching") {
        advanceBar("Searching", progress.done, progress.total, "trials");
      } else if (progress.kind === "download" && progress.total > 1e7) {
        advanceBar(
          `Downloading ${progress.file}`,
          Math.floor(progress.bytes / 1e6),
          Math.floor(progress.total / 1e6),
          "MB",
        );
      }
    },
  };
}
