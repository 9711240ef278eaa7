import { type TokenSpan, tokenize } from "./tokens.ts";

const FILE_EXTENSIONS = `pdf docx? xlsx? xlsm pptx? od[pst] rtf txt csv tsv jsonl? xml ya?ml toml ini cfg conf log md html?
  css jsx? tsx? py ipynb java cpp php sh sql db bak tmp dat bin bat exe msi dmg dll apk ipa jar iso zip rar 7z tar t?gz
  jpe?g png gif bmp tiff? svg webp heic psd dwg mp[34] m4a wav ogg aac opus flac mov avi mkv webm 3gp eml vcf epub pem crt`;
/** Those that `tokenize` does not read as a link. */
const TOP_LEVEL_DOMAINS = "in io ai co app dev info biz xyz";
const FILE_OR_DOMAIN_SUFFIX = new RegExp(
  String.raw`\.(?:${`${FILE_EXTENSIONS} ${TOP_LEVEL_DOMAINS}`.replace(/\s+/g, "|")})(?![\p{L}\p{N}])`,
  "iu",
);
/** A payment or e-mail address, a name in snake case, or an absolute or Windows path. */
const ADDRESS_OR_PATH = /[@\\]|[^\W_]_+[^\W_]|^[~.]*\/.+\//;
/** `tokenize` already reads these as one token that is not a word. */
const HANDLE_OR_NUMBER = /^(?:[@#]\w+|\d+)$/;

/** Words in which a digit stands for a sound or a repetition, or which a number precedes without a space. */
const WORD_WITH_DIGIT = new RegExp(
  `^(?:${[
    "[a-z]{2,7}2", // kr2, dhire2
    "[a-z]{0,3}[aeiou]66?(?:h?[aeiou][a-z]{0,3})?", // ku6, a66a
    "[a-z]{1,3}8(?:e?r|ly|i?ng|ed|est)?", // gr8, l8r
    "be?4|4[ur]|[fn]9|(?:eve?ry|some|sum|any|no)1",
    String.raw`\d[a-z]{2,}`, // 2day, 5saal
    String.raw`\d{2,4}[^\Waeiou\d_]{1,2}[aeiou][a-z]*`, // 15lakh
  ].join("|")})$`,
);

const SEGMENT = String.raw`[\p{L}\p{M}\p{N}_]+`;
/** Matches from a character that any identifier contains to the next whitespace. */
const IDENTIFIER_HINT = /(?:[\d_@\\]|[./][A-Za-z])\S*/g;
/** Segments joined by single punctuation marks, after the root of a path. */
const CANDIDATE = new RegExp(
  String.raw`(?:[A-Z]:\\|(?<=^|[("'\x60:=])(?:~|\.\.?)?/)?${SEGMENT}(?:(?:\(\d+\))?[-./\\@+]${SEGMENT})*`,
  "gu",
);
const CODE_CANDIDATE = /[A-Za-z\d]+(?:[-/][A-Za-z\d]+)*/g;
/** A number plate written with spaces. */
const NUMBER_PLATE = /\b[A-Z]{2} ?\d{1,2}[A-Z]? ?[A-Z]{1,3} ?\d{4}\b/g;
/** A code of capitals alone differs from an emphasized word only by the label before it. */
const LABELLED_CODE = /\b[A-Z]{5,}\b(?<=\b(?i:code|coupon|promo|voucher|id|pnr|ref)[ :#-]{1,3}[A-Z]+)(?! [A-Z]{2,}\b)/g;

function isAlphanumericCode(segment: string): boolean {
  if (!/\d/.test(segment) || !/[A-Za-z]/.test(segment)) return false;
  return !WORD_WITH_DIGIT.test(segment.replace(/^[A-Z](?=[a-z])/, (initial) => initial.toLowerCase()));
}

/** `candidate` is ASCII letters and digits, in segments that hyphens or slashes join. */
function isCode(candidate: string): boolean {
  const segments = candidate.split(/[-/]/);
  if (segments.some(isAlphanumericCode)) return true;
  // INV-24 and ord-1234 are codes; 5-star and 500/month are not.
  return (
    /[A-Za-z][-/]\d{3}/.test(candidate) || (/\d/.test(candidate) && segments.some((part) => /^[A-Z]+$/.test(part)))
  );
}

/** Returns the [start, end) offsets of the identifiers in `text`, sorted by start. They may overlap. */
function findIdentifierRanges(text: string): [number, number][] {
  const ranges: [number, number][] = [];
  const addRange = (start: number, { length }: string): number => ranges.push([start, start + length]);
  for (let hint = IDENTIFIER_HINT.exec(text); hint; hint = IDENTIFIER_HINT.exec(text)) {
    let chunkStart = hint.index;
    while (chunkStart > 0 && /\S/.test(text[chunkStart - 1]!)) chunkStart--;
    const chunk = text.slice(chunkStart, IDENTIFIER_HINT.lastIndex);
    if (HANDLE_OR_NUMBER.test(chunk)) continue;
    for (const { 0: candidate, index } of chunk.matchAll(CANDIDATE)) {
      const start = chunkStart + index;
      if (ADDRESS_OR_PATH.test(candidate) || FILE_OR_DOMAIN_SUFFIX.test(candidate)) addRange(start, candidate);
      else
        for (const code of candidate.matchAll(CODE_CANDIDATE))
          if (isCode(code[0])) addRange(start + code.index, code[0]);
    }
  }
  if (/[A-Z](?:[A-Z]{4}| ?\d{4})/.test(text))
    for (const pattern of [NUMBER_PLATE, LABELLED_CODE])
      for (const { 0: code, index } of text.matchAll(pattern)) addRange(index, code);
  return ranges.sort((a, b) => a[0] - b[0]);
}

export interface IdentifierTokenSpan extends TokenSpan {
  /** Set where `tokenize` would have split the token or read it as a word. */
  isIdentifier?: true;
}

/**
 * Like `tokenize`, but each code, payment address, file name or path is one token that is not a word. `tokenize` itself
 * must not change, because the vocabularies of stored classifiers are made of its tokens.
 */
export function tokenizeWithIdentifiers(text: string): IdentifierTokenSpan[] {
  const tokens = tokenize(text);
  const ranges = findIdentifierRanges(text);
  if (ranges.length === 0) return tokens;
  const mergedTokens: IdentifierTokenSpan[] = [];
  let [rangeIndex, identifierEnd] = [0, 0];
  for (const token of tokens) {
    const continuesIdentifier = token.start < identifierEnd;
    for (; rangeIndex < ranges.length && ranges[rangeIndex]![0] < token.end; rangeIndex++)
      identifierEnd = Math.max(identifierEnd, ranges[rangeIndex]![1]);
    if (continuesIdentifier) Object.assign(mergedTokens.at(-1)!, { end: token.end, isIdentifier: true });
    else if (token.word && token.start < identifierEnd)
      mergedTokens.push({ ...token, word: undefined, isIdentifier: true });
    else mergedTokens.push(token);
  }
  return mergedTokens;
}

/** Replaces each identifier among `spans` with as many digits, so that a tagger does not take it for an English word. */
export function maskIdentifiers(text: string, spans: readonly Omit<IdentifierTokenSpan, "word">[]): string {
  let masked = "";
  for (const { start, end, isIdentifier } of spans)
    if (isIdentifier) masked += text.slice(masked.length, start) + "0".repeat(end - start);
  return masked + text.slice(masked.length);
}
