export { mapInSlices, mapInterruptibly, yieldToEventLoop } from "@lectkit/files/internal";
export { listCheckpoints } from "./checkpoints.ts";
export { lockDirectory } from "./lock.ts";
export { readManifest } from "./manifest.ts";
export { addRunFile, executeRun, type RunDirectories, type RunPlan, readFinishedRun } from "./run.ts";
export {
  assertRunFingerprint,
  executeStudyRun,
  type PlannedRun,
  readStudyRun,
  runStudy,
  type StudyOutput,
} from "./study.ts";
