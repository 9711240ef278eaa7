import { tokenizeWithIdentifiers } from "@lectkit/langid";
import { replaceSpans } from "./converter-types.ts";

const NUKTA_OR_DIGIT = /[\u093c\u0958-\u095f\u0966-\u096f]/;
const DEVANAGARI_ZERO = 0x966;

/**
 * Writes Devanagari digits in ASCII, and each nukta as the transliterator does: a separate mark straight after its
 * consonant. Links, handles, hashtags and identifiers are unchanged.
 */
export function normalizeDevanagari(text: string): string {
  if (!NUKTA_OR_DIGIT.test(text)) return text;
  const replacements = tokenizeWithIdentifiers(text).flatMap(({ start, end, word, isIdentifier }) => {
    const token = text.slice(start, end);
    if (!NUKTA_OR_DIGIT.test(token) || isIdentifier || !(word || /^\p{N}[^@]*$/u.test(token))) return [];
    const normalizedToken = token
      .replace(/([\u0901\u0902\u093e-\u094c]+)\u093c/g, "\u093c$1")
      .replace(/[\u0966-\u096f]/g, (digit) => String(digit.charCodeAt(0) - DEVANAGARI_ZERO))
      .normalize("NFC");
    return { start, end, text: normalizedToken };
  });
  return replaceSpans(text, replacements);
}
