export {
  computeLabelScores,
  getLabelCounts,
  type MultiLabelScores,
  type Scores,
  scorePredictions,
} from "./label-scores.ts";
export { computeMean } from "./mean.ts";
export { getCriticalValue } from "./normal.ts";
export {
  computeMeanShift,
  computePairedInterval,
  computePairedScore,
  type MeanShift,
  type PairedCounts,
} from "./paired.ts";
