export { type EvaluateTranslatorOptions, evaluateTranslator, type TranslatorEvaluation } from "./evaluate.ts";
export { computeBleu, computeChrf, type TranslationScores } from "./metrics.ts";
export { type TrainedTranslator, type TrainTranslatorOptions, trainTranslator } from "./train.ts";
