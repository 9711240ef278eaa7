// Writes Devanagari in the Latin spelling that Hinglish uses, so that one model reads both scripts.

/** A Latin spelling for each `toLookupKey` of a Devanagari word. */
export type Spellings = Map<string, string>;

export const DEVANAGARI_WORD = /[\u0900-\u0963\u0971-\u097f][\u0900-\u0963\u0971-\u097f\u200c\u200d]*/g;
const DEVANAGARI_SYMBOL = /[\u0964-\u0970]/g;
const DEVANAGARI_ZERO = 0x966;

const parseTable = (table: string): Map<string, string> =>
  new Map(table.split(/\s+/).map((entry) => entry.split(":") as [string, string]));
const CONSONANTS = parseTable(`क:k ख:kh ग:g घ:gh ङ:n च:ch छ:chh ज:j झ:jh ञ:n ट:t ठ:th ड:d ढ:dh ण:n त:t थ:th द:d ध:dh न:n
  प:p फ:f ब:b भ:bh म:m य:y र:r ल:l ळ:l व:w श:sh ष:sh स:s ह:h ज\u093c:z क\u093c:q`);
/** Independent vowels, vowel signs and the virama. */
const VOWELS = parseTable(`अ:a आ:aa इ:i ई:i उ:u ऊ:oo ऋ:ri ए:e ऐ:ai ओ:o औ:au ऑ:o ऍ:e
  ा:a ि:i ी:i ु:u ू:oo ृ:ri े:e ै:ai ो:o ौ:au ॉ:o ॅ:e ्:`);
/** A consonant with its vowel sign or virama, or an independent vowel; then a nasal sign or a visarga. */
const SYLLABLE = /(?:([\u0915-\u0939])(\u093c)?([\u093e-\u094d])?|([\u0904-\u0914]))([\u0901-\u0903])?/g;

/** Removes the differences between common spellings of one word: the nukta, joiners and the kind of nasal sign. */
export const toLookupKey = (word: string): string =>
  word
    .normalize("NFD")
    .replace(/[\u093c\u200c\u200d]/g, "")
    .replace(/\u0901|[ङञणनम]\u094d(?=[क-भ])/g, "\u0902");

/** Spells a word as Hinglish usually does. The inherent vowel is silent at the end, and between VC and CV. */
export function romanizeByRule(word: string): string {
  const syllables = Array.from(
    word.normalize("NFD").matchAll(SYLLABLE),
    ([, letter = "", nukta, sign, vowel, coda]) => ({
      onset: (nukta && CONSONANTS.get(letter + nukta)) ?? CONSONANTS.get(letter) ?? "",
      vowel: VOWELS.get(sign ?? vowel ?? "") ?? "a",
      coda: coda === undefined ? "" : coda === "\u0903" ? "h" : "n",
      isInherent: !sign && !vowel && !coda,
    }),
  );
  for (let index = syllables.length - 1; index > 0; index--) {
    const [previous, next] = [syllables[index - 1]!, syllables[index + 1]];
    if (syllables[index]!.isInherent && (!next || (previous.vowel && next.onset && next.vowel)))
      syllables[index]!.vowel = "";
  }
  return syllables.map(({ onset, vowel, coda }) => onset + vowel + coda).join("");
}

/** Frequent words whose usual spelling does not follow from their letters. */
const IRREGULAR_SPELLINGS = parseTable("यह:yeh वह:woh नहीं:nahi हूं:hoon में:mein");

export function romanizeText(text: string, spellings: Spellings = IRREGULAR_SPELLINGS): string {
  return text
    .replace(DEVANAGARI_WORD, (word) => spellings.get(toLookupKey(word)) ?? romanizeByRule(word))
    .replace(DEVANAGARI_SYMBOL, (symbol) => /^\d$/.exec(String(symbol.charCodeAt(0) - DEVANAGARI_ZERO))?.[0] ?? ".");
}
