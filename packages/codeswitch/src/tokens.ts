export class Token {
  /** Whether it is a proper name or part of one, which no rule may respell. */
  isName = false;
  /** The ids of the rules that produced it, in order. Undefined for an unchanged source token. */
  rules: string[] | undefined = undefined;
  /** Whether it marks deleted text. Patterns skip such tokens. */
  isDeleted = false;
  /** The word in lower case with straight apostrophes. Empty for punctuation, links, handles and the like. */
  readonly word: string;
  /** The surface form. */
  readonly text: string;
  /** Its span in the source. The tokens of one replacement all have the span of the replaced text. */
  readonly start: number;
  readonly end: number;
  /** Its part of speech, or a function that computes it lazily. Most sentences never need the tagger. */
  tag: string | (() => string) = "";

  constructor(word: string, text: string, start: number, end: number) {
    this.word = word;
    this.text = text;
    this.start = start;
    this.end = end;
  }

  /** The part of speech. For a contraction, that of its first part. */
  get pos(): string {
    if (typeof this.tag === "string") return this.tag;
    const resolvedTag = this.tag();
    return typeof this.tag === "string" ? this.tag : resolvedTag;
  }
}

// A link, or a run of letters and digits with what may join them, or any other single character.
const TOKEN = /(?:https?:\/\/|www\.)\S+|[@#]?[\p{L}\p{M}\p{N}_]+(?:['’.@-][\p{L}\p{M}\p{N}_]+){0,32}|\S/uy;
const NOT_A_WORD = /^[^\p{L}\p{N}]|[.@_:]/u;

const isAsciiLetter = (code: number): boolean => ((code | 32) - 97) >>> 0 < 26;

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  const lowercaseSource = foldCase(source);
  for (let start = 0; start < source.length;) {
    let end = start;
    while (isAsciiLetter(source.charCodeAt(end))) end++;
    // Fast path: most tokens are ASCII letters followed by a space.
    if (source.charCodeAt(end) === 32) {
      if (end > start) tokens.push(new Token(lowercaseSource.slice(start, end), source.slice(start, end), start, end));
      start = end + 1;
      continue;
    }
    TOKEN.lastIndex = start;
    const matchedText = TOKEN.exec(lowercaseSource)?.[0];
    end = start + (matchedText?.length ?? 1);
    if (matchedText)
      tokens.push(
        new Token(
          NOT_A_WORD.test(matchedText) ? "" : matchedText.replaceAll("’", "'"),
          source.slice(start, end),
          start,
          end,
        ),
      );
    start = end;
  }
  return tokens;
}

/** Returns the index of the nearest non-deleted token from `index`, in the direction `step`. */
export function findNeighborIndex(tokens: readonly Token[], index: number, step: 1 | -1): number {
  let i = index + step;
  while (tokens[i]?.isDeleted) i += step;
  return i;
}

/** Converts to lower case and preserves offsets. Only İ would change length, so it is left unchanged. */
export function foldCase(text: string): string {
  const lowercaseSource = text.toLowerCase();
  return lowercaseSource.length === text.length ? lowercaseSource : text.replace(/[^İ]+/g, (run) => run.toLowerCase());
}
