/** The tag of what belongs to no language: handles, links, hashtags, numbers, emoji and punctuation. */
export const OTHER = "other";

const LETTER = String.raw`\p{L}\p{M}`;
const WORD_CHARACTER = String.raw`[${LETTER}\p{N}\u200c\u200d]`;
const HANDLE_CHARACTER = String.raw`[${LETTER}\p{N}_]`;
const DOMAIN = String.raw`(?:[\w-]{1,63}\.){1,4}(?:(?:com|org|net|edu|gov|co\.in)\b(?:/\S*)?|[a-z]{2}/\S+)`;
const LINK = String.raw`(?:https?://|www\.)\S+|${DOMAIN}`;

/** The token patterns, in order of precedence. */
const TOKEN_PATTERNS = [
  LINK,
  String.raw`[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+`,
  `[@#]${HANDLE_CHARACTER}+(?:['’]s(?!${HANDLE_CHARACTER}))?`,
  "&(?:amp|lt|gt|quot|nbsp|#\\d+);",
  "</?(?:[abipu]|br|em|strong|span|div) ?/?>",
  // An emoticon whose mouth is a letter.
  `(?:[:;=]-?[dpo]+|xd+)(?!${HANDLE_CHARACTER})`,
  String.raw`\p{N}+(?:[.,:/]\p{N}+)*(?:st|nd|rd|th|am|pm|rs|cr|km|kg|[ksx])?(?!${WORD_CHARACTER})`,
  String.raw`([\p{L}\p{N}]${WORD_CHARACTER}*(?:['’][\p{L}]${WORD_CHARACTER}*)*)`,
  String.raw`\p{RI}{2}|\p{Extended_Pictographic}(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic})*`,
  String.raw`(\S)\2*\p{M}*`,
];
const TOKEN = new RegExp(TOKEN_PATTERNS.join("|"), "iuy");
const WORD_GROUP = 1;
const WHOLE_LINK = new RegExp(`^(?:${LINK})$`, "iu");

export function isLink(token: string): boolean {
  return WHOLE_LINK.test(token);
}

/** A token's span in UTF-16 units and, if it is a word, that word. */
export interface TokenSpan {
  start: number;
  end: number;
  word: string | undefined;
}

const isAsciiLetter = (code: number): boolean => ((code | 32) - 97) >>> 0 < 26;

/** Splits social-media text into tokens. */
export function tokenize(text: string): TokenSpan[] {
  const spans: TokenSpan[] = [];
  const { length } = text;
  for (let start = 0; start < length;) {
    let end = start;
    while (end < length && isAsciiLetter(text.charCodeAt(end))) end++;
    const endsAtSpace = end === length || text.charCodeAt(end) === 32;
    // Fast path: most tokens are ASCII letters followed by a space. A token that starts with x may be the emoticon xD.
    if (endsAtSpace && (end === start || (text.charCodeAt(start) | 32) !== 120)) {
      if (end > start) spans.push({ start, end, word: text.slice(start, end) });
      start = end + 1;
      continue;
    }
    TOKEN.lastIndex = start;
    const match = TOKEN.exec(text);
    if (match) spans.push({ start, end: start + match[0].length, word: match[WORD_GROUP] });
    start += match?.[0].length ?? 1;
  }
  return spans;
}

/** Returns the longest word in a pretokenized token, which may have punctuation attached. */
export function extractWord(token: string): string | undefined {
  let longest: string | undefined;
  for (const { word } of tokenize(token)) if (word && word.length > (longest?.length ?? 0)) longest = word;
  return longest;
}

/** Splits on spaces only. */
export function splitOnSpaces(text: string): TokenSpan[] {
  return Array.from(text.matchAll(/[^ \t\r\n]+/g), ({ 0: token, index }) => ({
    start: index,
    end: index + token.length,
    word: extractWord(token),
  }));
}

/** Joins gold tokens into a text that `splitOnSpaces` splits into as many, although a token may contain a space. */
export function joinTokens(tokens: readonly { text: string }[]): string {
  return tokens.map(({ text }) => text.replace(/^$|[ \t\r\n]/g, "_")).join(" ");
}

export const DEVANAGARI: RegExp = /\p{Script=Devanagari}/u;

/** Returns a pattern that matches any letter of `alphabet`. */
export function createAlphabetPattern(alphabet: string): RegExp {
  return new RegExp(`[${alphabet.replace(/\P{L}/gu, "")}]`, "u");
}

/** Returns the vocabulary form of `word`: lower case, with runs of a letter shortened to two. */
export function normalize(word: string): string {
  if (!/[^a-z]|(.)\1\1/.test(word)) return word;
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/(.)\1{2,}/gu, "$1$1");
}
