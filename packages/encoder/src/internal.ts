export { computeHeadScores } from "./head.ts";
export { getHead, resolveHead } from "./head-type.ts";
export { openLayerFeaturePredictor } from "./layer-features.ts";
