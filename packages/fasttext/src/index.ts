export { isFastTextFile } from "./file.ts";
export { type FastTextModel, type Prediction, readFastText } from "./model.ts";
