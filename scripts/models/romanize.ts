// Rule-based casual romanisation, for the Hindi words and spellings that the lexicons lack.

const parseTable = (entries: string): Map<string, string[]> =>
  new Map(entries.split(" ").map((entry) => [entry.split(":")[0]!, entry.split(":")[1]!.split("/")]));

const CONSONANTS = parseTable(
  "क:k ख:kh ग:g घ:gh ङ:n च:ch छ:ch/chh ज:j झ:jh ञ:n ट:t ठ:th ड:d ढ:dh ण:n त:t थ:th द:d ध:dh न:n प:p फ:ph/f ब:b भ:bh " +
    "म:m य:y र:r ल:l व:w/v श:sh ष:sh स:s ह:h क़:k/q ख़:kh ग़:g ज़:z/j ड़:d/r ढ़:dh/rh फ़:f",
);
const VOWELS = parseTable(
  "अ:a आ:aa/a इ:i ई:i/ee उ:u ऊ:oo/u ऋ:ri ए:e ऐ:ai ओ:o औ:au ऑ:o ा:a/aa ि:i ी:i/ee ु:u ू:u/oo ृ:ri े:e ै:ai/e ो:o ौ:au/o ॉ:o",
);
/** A consonant or an independent vowel, its vowel sign or virama, and its nasal sign. */
const AKSHARA = /([क-ह]़?|[अ-औ])([ा-्])?([ँं])?/g;
const VIRAMA = "्";
/** The probability of the first of two spellings of a letter. */
const FIRST_SPELLING_PROBABILITY = 0.7;
const MAX_SPELLING_COUNT = 8;

/** Returns each letter's alternative spellings, with the inherent vowels that are not pronounced left out. */
function listLetterSpellings(word: string): string[][] {
  const aksharas = [...word.matchAll(AKSHARA)].map(([, base, sign, nasal]) => ({
    consonant: CONSONANTS.get(base!),
    vowel: sign === VIRAMA ? undefined : (VOWELS.get(sign ?? base!) ?? ["a"]),
    isInherent: !sign && !nasal && CONSONANTS.has(base!),
    nasal,
  }));
  // Schwa deletion, from right to left: at the end of a word, and between two consonants that vowels enclose.
  for (let i = aksharas.length - 1; i > 0; i--) {
    const [previous, current, next] = [aksharas[i - 1]!, aksharas[i]!, aksharas[i + 1]];
    if (current.isInherent && (!next || (previous.vowel && next.consonant && next.vowel))) current.vowel = undefined;
  }
  return aksharas.flatMap(({ consonant, vowel, nasal }, i) => {
    const isLast = i === aksharas.length - 1;
    const glide = i > 0 && !consonant && vowel?.[0] === "e" ? ["y", ""] : undefined;
    const nasalSpellings = nasal && (isLast ? ["", "n"] : ["n"]);
    // A final vowel is written short.
    return [consonant ?? glide, isLast && i > 0 ? vowel?.slice(0, 1) : vowel, nasalSpellings].filter((part) => !!part);
  });
}

/** Returns the likeliest Latin spellings of a Devanagari word, each with its probability. */
export function romanizeWord(word: string): Map<string, number> {
  let spellings: [string, number][] = [["", 1]];
  for (const [first, second] of listLetterSpellings(word)) {
    spellings = spellings
      .flatMap(([prefix, probability]): [string, number][] =>
        second === undefined
          ? [[prefix + first, probability]]
          : [
              [prefix + first, probability * FIRST_SPELLING_PROBABILITY],
              [prefix + second, probability * (1 - FIRST_SPELLING_PROBABILITY)],
            ],
      )
      .sort((a, b) => b[1] - a[1])
      .slice(0, MAX_SPELLING_COUNT);
  }
  return new Map(spellings);
}
