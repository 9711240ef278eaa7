export { getFileMode, isProcessRunning, syncFile } from "./atomic.ts";
export { mapInSlices, mapInterruptibly, yieldToEventLoop } from "./event-loop.ts";
export { checkOutputs, createForeignFileError } from "./guards.ts";
export { assertOutputsAreNotInputs, getInputPaths } from "./inputs.ts";
export { checkStudyDirectory, checkSummary, writeSummary } from "./summary.ts";
export { getWorkerExecArgv, resolveModuleUrl } from "./worker-modules.ts";
