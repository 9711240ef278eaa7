export { evaluateTagger, type TaggedSentence, type TaggerScores } from "./evaluate.ts";
export { tokenizeWithIdentifiers } from "./identifiers.ts";
export type { Token } from "./labeller.ts";
export { BUNDLED_TAGGER, loadTagger, readTagger, type Tagger, type TagOptions } from "./tagger.ts";
export type { TokenSpan } from "./tokens.ts";
export { isLink, normalize, OTHER, tokenize } from "./tokens.ts";
