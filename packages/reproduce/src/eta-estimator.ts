import type { Model } from "@lectkit/encoder";
import type { Progress } from "@lectkit/train";

/** Steps that are timed. The first is not among them, as it compiles. */
const TIMED_STEP_COUNT = 10;

/** The multiplications in an encoder's layers for one token, to which its time is about proportional. */
export function computeTokenCost({ config }: Model): number {
  const { num_hidden_layers, hidden_size, intermediate_size } = config;
  return num_hidden_layers * hidden_size * (4 * hidden_size + 2 * intermediate_size);
}

const DURATION_FORMAT = new Intl.DurationFormat("en", { style: "long" });

/** In at most two units, such as `2 days, 3 hours`. */
function describeDuration(seconds: number): string {
  const [minutes, hours] = [Math.max(1, Math.round(seconds / 60)), Math.round(seconds / 3600)];
  return DURATION_FORMAT.format(
    hours >= 24
      ? { days: Math.floor(hours / 24), hours: hours % 24 }
      : { hours: Math.floor(minutes / 60), minutes: minutes % 60 },
  );
}

export interface EtaEstimator {
  /** A run starts. Work is in any one unit; `waiting` is that of each later run. Runs of no work are not counted. */
  start(work: number, waiting: readonly number[]): void;
  /** Passes progress on, and adds the estimate to it as a note, once for each run. */
  onProgress(progress: Progress): void;
}

export function createEtaEstimator(
  report: (progress: Progress) => void,
  now: () => number = () => performance.now(),
): EtaEstimator {
  let run: { work: number; waiting: number[]; first?: { step: number; at: number } } | undefined;
  return {
    start(work, waiting) {
      run = work > 0 ? { work, waiting: waiting.filter((cost) => cost > 0) } : undefined;
    },
    onProgress(progress) {
      report(progress);
      if (!run || progress.kind !== "training") return;
      const { step, steps } = progress;
      run.first ??= { step, at: now() };
      const timedStepCount = step - run.first.step;
      if (timedStepCount < Math.min(TIMED_STEP_COUNT, Math.max(1, steps - run.first.step))) return;
      const secondsPerStep = (now() - run.first.at) / 1000 / timedStepCount;
      const currentSeconds = secondsPerStep * (steps - step);
      const laterSeconds = (secondsPerStep * steps * run.waiting.reduce((a, b) => a + b, 0)) / run.work;
      const totalText =
        run.waiting.length > 0
          ? `, and ${describeDuration(currentSeconds + laterSeconds)} with the ${run.waiting.length} after it`
          : "";
      report({
        kind: "note",
        message: `Training time left, from these steps: ${describeDuration(currentSeconds)} for this encoder${totalText}.`,
      });
      run = undefined;
    },
  };
}
