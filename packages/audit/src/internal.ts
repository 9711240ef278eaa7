export { openChatClient } from "./adapters/chat.ts";
export { auditRows, type ComparisonOptions } from "./audit-rows.ts";
export { toText } from "./classifier.ts";
export { compareObservations } from "./comparison.ts";
export {
  areEqual,
  createDecisionRule,
  createRegressionRule,
  DEFAULT_THRESHOLD,
  type Decision,
  type DecisionRule,
  getDecision,
} from "./decision-rule.ts";
export { createEditExcerpt } from "./excerpts.ts";
export { inferHeadType, resolveTrainingRows } from "./numeric-labels.ts";
export { isUsable, type Observation, observePair } from "./observation.ts";
export { type AuditPlan, planAudit } from "./plan.ts";
export { PredictionStore } from "./prediction-store.ts";
export { getReplyFailure } from "./replies.ts";
export { createEstimate, createQuotation } from "./report/html.ts";
export {
  CAVEAT,
  createComparisonTable,
  createSummaryTables,
  describeControl,
  describeFailureMessages,
  describeRepeat,
  getRewriteLabel,
  type Table,
} from "./report/summary.ts";
export { writeReports } from "./report/write.ts";
export { type AuditRow, type RowOptions, readRows, resolveRows } from "./rows.ts";
export { runAudit } from "./run-audit.ts";
export { createVarietySwitcher } from "./text-pairs.ts";
export { computeVerdict } from "./verdict.ts";
