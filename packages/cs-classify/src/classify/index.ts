export { type ClassifierOptions, type HinglishClassifier, openClassifier, type PredictionRow } from "./classifier.ts";
export { describeConversion } from "./conversion.ts";
export { type EvaluateOptions, type Evaluation, evaluateClassifier } from "./evaluate.ts";
export { BASELINES, METHODS, type MethodName, type MethodSettings } from "./method.ts";
export { type Pretrained, type PretrainOptions, pretrainLanguageModel } from "./pretrain.ts";
export { findClassifier } from "./record.ts";
export type { Shortcut } from "./shortcuts.ts";
export { classifyRunJob, type Study, type StudyOptions, type StudyRun, studyClassifiers } from "./study.ts";
export { type TrainClassifierOptions, type TrainResult, trainClassifier } from "./train.ts";
