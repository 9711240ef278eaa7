export { hasCheckpoint, removeCheckpoint } from "./checkpoint.ts";
export type { Progress } from "./progress.ts";
export { resolveSettings, type Settings } from "./settings.ts";
export type { Parameter, Task, Validation } from "./task.ts";
export { type Epoch, type StepProgress, type Trained, type TrainOptions, train } from "./train.ts";
export { runTrial } from "./trial.ts";
