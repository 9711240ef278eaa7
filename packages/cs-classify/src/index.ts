export type { AzureOptions } from "./azure/client.ts";
export { azureTranslator, azureTransliterator } from "./azure/services.ts";
export { type Converter, type ConvertOptions, openConverter } from "./convert.ts";
export type { Post, Replacement, Translator, WordTransliterator } from "./converter-types.ts";
export type { LexiconEntry } from "./lexicon.ts";
export { readLexicon } from "./lexicon-file.ts";
export { ROUTES, type Route } from "./option-schemas.ts";
export { GLOSSARY_FORMAT, glossTranslator } from "./translate/gloss.ts";
export { type MarianOptions, marianTranslator } from "./translate/marian.ts";
