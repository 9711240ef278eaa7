export { hasHindiEvidence, isOtherLanguage } from "./hindi-evidence.ts";
export { maskIdentifiers } from "./identifiers.ts";
export { trainSpellingModel } from "./train/word-model.ts";
