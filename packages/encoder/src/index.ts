export type { EncoderConfig } from "./config.ts";
export { activationBytes, type FineTuning, fineTuning } from "./fine-tuning.ts";
export { classify, dense, encode } from "./forward.ts";
export type { DownloadProgress, HubOptions } from "./hub.ts";
export { fingerprintModel, hasHead, loadModel, MODEL_FILES, type Model, saveModel, withNewHead } from "./model.ts";
export { type BatchInput, batchInputs, packBatch } from "./packing.ts";
export { openPredictor, type PredictOptions, type Predictor } from "./predictor.ts";
export type { Sequence, Text, Tokenizer } from "./tokenizer.ts";
export { freshLinear } from "./weights.ts";
