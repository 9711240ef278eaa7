// What a word's capitals, periods, apostrophe and diacritics say about how it is read.

const LETTER_NAMES = "ए बी सी डी ई एफ जी एच आई जे के एल एम एन ओ पी क्यू आर एस टी यू वी डब्ल्यू एक्स वाई जेड".split(" ");

/** Writes the names of the letters of a lower-case word. */
export function spellOutLetters(word: string): string {
  let names = "";
  for (let i = 0; i < word.length; i++) names += LETTER_NAMES[word.charCodeAt(i) - 97] ?? "";
  return names;
}

/** Whether `text[start…end)` is one of several initials with periods, as in `B.A.`, `B.Tech` and `p.m.`. */
export function isDottedInitial(text: string, start: number, end: number): boolean {
  if (end - start !== 1) return false;
  const [before, after] = [text.slice(Math.max(0, start - 3), start), text.slice(end, end + 3)];
  return (
    /(?:^|[^a-z])[a-z]\.$/i.test(before) ||
    /^\.[a-z](?![a-z])/i.test(after) ||
    /^[A-Z]\.[A-Z]/.test(text[start] + after)
  );
}

/** Whether `text[start…end)` has the form of an abbreviated title before a name, as in `Dr. Rao`. */
export function isDottedTitle(text: string, start: number, end: number): boolean {
  return text[end] === "." && /^[A-Z][b-df-hj-np-tv-z]{1,2}\. ?[A-Z]/.test(text.slice(start, end + 3));
}

/** Returns the stem of an English possessive or contraction with `'s`, or of a plural such as `ATMs`. */
export function findSibilantStem(word: string): string | undefined {
  return /^.+(?=['’][sS]$)|^[A-Z]{2,}(?=s$)/.exec(word)?.[0];
}

export function appendSibilant(devanagari: string): string {
  if (/[सशषजच]़?$/.test(devanagari)) return `${devanagari}ेज़`;
  return /[क-ह]़?$/.test(devanagari) ? `${devanagari}्स` : `${devanagari}ज़`;
}

/** The letters of IAST and ISO 15919, each with its casual spelling and the Devanagari that it stands for. */
const DIACRITICS: [letter: RegExp, casual: string, devanagari: RegExp][] = [
  [/ā/g, "aa", /[आा]/g],
  [/ī/g, "ee", /[ईी]/g],
  [/ū/g, "oo", /[ऊू]/g],
  [/(?<![aāiīuūeēoō])ṛ|r̥/g, "ri", /[ऋृ]/g],
  [/ḍ|(?<=[aāiīuūeēoō])ṛ/g, "d", /[डढ]/g],
  [/ṭ/g, "t", /[टठ]/g],
  [/ṇ(?![ṭḍ])/g, "n", /ण(?!्[टठडढ])/g],
  [/ś/g, "sh", /श/g],
  [/ṣ/g, "sh", /ष/g],
];
const SCHOLARLY_LETTER = /[āīūṛḍṭṇśṣṃṁḥṅ]|r̥/;

/** `pattern` must be global, and must not match the empty string. */
export function countMatches(text: string, pattern: RegExp): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

export interface ScholarlySpelling {
  /** The word as it would be typed without diacritics. */
  casual: string;
  /** The number of long vowels, retroflex consonants and sibilants in which a candidate differs from the word. */
  countMismatches(devanagari: string): number;
}

/** Returns undefined unless `word` has a letter of the scholarly romanisations. */
export function parseScholarlySpelling(word: string): ScholarlySpelling | undefined {
  const form = word.normalize("NFC").toLowerCase();
  if (!SCHOLARLY_LETTER.test(form)) return undefined;
  return {
    casual: DIACRITICS.reduce((text, [letter, casual]) => text.replace(letter, casual), form)
      .replace(/c(?!h)/g, "ch")
      .replace(/[ṃṁ](?!$|[pb])/g, "n"),
    countMismatches: (text) =>
      DIACRITICS.reduce(
        (sum, [letter, , devanagari]) => sum + Math.abs(countMatches(form, letter) - countMatches(text, devanagari)),
        0,
      ),
  };
}
