export { isHinglishClassifier } from "./hinglish.ts";
