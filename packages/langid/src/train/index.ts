export { readTaggerFile, type TrainTaggerFileOptions, trainTaggerFile } from "./files.ts";
export { readTaggedSentences, type TagFileOptions } from "./tag-file.ts";
export {
  type LanguageSet,
  type TrainingSentence,
  type TrainTaggerOptions,
  trainTagger,
  type WordCount,
} from "./train.ts";
