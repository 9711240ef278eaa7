export { completeGrid, type Grid, type GridOptions, type GridRun } from "./grid.ts";
export { type JobKind, shardWork, type TextWork } from "./job-definition.ts";
export { type JobOptions, type Jobs, shardFolder, withJobs } from "./jobs.ts";
export type { QueueOptions } from "./redis.ts";
export type { RunIdentity } from "./run.ts";
