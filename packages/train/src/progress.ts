import type { StepProgress } from "./train.ts";

/** What a long call reports as it goes. */
export type Progress =
  | { kind: "download"; file: string; bytes: number; total: number }
  | ({ kind: "training" } & StepProgress)
  | { kind: "scoring" | "searching"; done: number; total: number }
  /** Something that the user should know, such as which backend runs. */
  | { kind: "note"; message: string };
