export { fastTextProgram } from "./executable.ts";
export { type Example, type TrainOptions, trainFastText } from "./train.ts";
