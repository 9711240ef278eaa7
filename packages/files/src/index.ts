export { writeAtomically, writeWhole } from "./atomic.ts";
export { cacheFolder } from "./cache.ts";
export { digest, digestFile } from "./digest.ts";
export { checkOutput, requireFile } from "./guards.ts";
export type { InputSource } from "./inputs.ts";
export { readJson, writeJson } from "./json.ts";
export {
  checkpointFolder,
  checkRunFolder,
  RECORD_FILE,
  type RunFolderOptions,
  requireFolder,
  STUDY_FILE,
  shortName,
  TRAINING_REVISION,
} from "./run-directory.ts";
export { writeStudy } from "./summary.ts";
