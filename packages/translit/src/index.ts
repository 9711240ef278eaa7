export {
  BUNDLED_TRANSLITERATOR,
  loadTransliterator,
  readTransliterator,
  type TransliterateOptions,
  type Transliteration,
  type Transliterator,
  type WordSpan,
} from "./transliterator.ts";
