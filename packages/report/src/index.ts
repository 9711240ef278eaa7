export { type Accuracy, accuracyOf, type Gap, gapBetween } from "./accuracy.ts";
export { type Agreement, krippendorffAlpha } from "./agreement.ts";
export { bootstrap, type Interval } from "./bootstrap.ts";
export {
  type Classes,
  type ClassificationScores,
  confusionOf,
  type Difference,
  type F1,
  type F1Kind,
  f1Difference,
  f1Of,
  type OperatingPoint,
  precisionRecall,
  scoreClassification,
} from "./classification.ts";
export { type Change, mcnemar, pairedChange } from "./paired.ts";
export { maskIdentifiers, type Segment } from "./redaction.ts";
