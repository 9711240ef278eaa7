export type { RuleCost } from "./ablation.ts";
export type { Predict } from "./adapters/function.ts";
export { type AuditOptions, audit } from "./audit.ts";
export type {
  AuditProgress,
  Classifier,
  FailureKind,
  HeadType,
  Prediction,
  PredictOptions,
  Runtime,
  Text,
} from "./classifier.ts";
export type { ClassChange, Comparison, Failures, ScoreShift } from "./comparison.ts";
export type { Control, Repeat } from "./controls.ts";
export type { WordCount } from "./examples.ts";
export type { Flip } from "./excerpts.ts";
export type { LabelScore, ModelOutput } from "./model-output.ts";
export type { Audit, GroupComparison, VarietyComparison } from "./result.ts";
export type { DataRow } from "./rows.ts";
export type { Finding, Outcome, Verdict } from "./verdict.ts";
