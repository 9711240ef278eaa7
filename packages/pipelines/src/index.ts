export type { Audit, Classifier, Prediction } from "@lectkit/audit";
export { type AuditOptions, audit } from "./audit.ts";
export { type Exported, type ExportOptions, exportModel } from "./export.ts";
export { type LoadOptions, loadClassifier } from "./load-classifier.ts";
