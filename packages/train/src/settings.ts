import { parseOptions } from "@lectkit/options";
import type { z } from "zod";
import { SettingsSchema } from "./option-schemas.ts";

/** Everything, besides the task, that decides the trained weights. */
export type Settings = z.output<typeof SettingsSchema>;

/** Checks settings and fills in the defaults. Other keys are dropped. */
export function resolveSettings(settings: Partial<Settings>): Settings {
  return parseOptions(SettingsSchema, settings);
}

/** The rate at `step`, counted from 0: a linear rise over the warm-up, then a linear fall. */
export function computeLearningRate(step: number, steps: number, settings: Settings): number {
  const { lr, warmup, floor = 0, epochs, restartFactor } = settings;
  const cycleLength = restartFactor === undefined ? steps : steps / epochs;
  const [cycle, position] = [Math.floor(step / cycleLength), step % cycleLength];
  // A warm-up starts at rate 0, so a cycle of one step would learn nothing.
  const warmupLength = cycleLength > 1 ? Math.ceil(warmup * cycleLength) : 0;
  const fraction =
    position < warmupLength ? position / warmupLength : (cycleLength - position) / (cycleLength - warmupLength);
  return lr * (restartFactor ?? 1) ** cycle * (floor + (1 - floor) * fraction);
}
