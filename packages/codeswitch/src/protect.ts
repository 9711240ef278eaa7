import { Token } from "./tokens.ts";

// Spans that no rule may change, in addition to the links and handles that the tokenizer recognizes.

const MAY_HAVE_CODE = /[`/\\={<|]|\w\(|::/;
const SPAN = /```[\s\S]*?```|`[^`\n]+`|<\/?[a-z][^<>\n]*>|[^\s`<]+/gi;
const CODE = /^[`<]|[/\\={}|]|\w\([^s]|::/;

/** Merges each span of code, markup or a path into one non-word token. */
export function mergeCodeTokens(source: string, tokens: Token[]): Token[] {
  if (!MAY_HAVE_CODE.test(source)) return tokens;
  const result: Token[] = [];
  let index = 0;
  for (const { 0: span, index: start } of source.matchAll(SPAN)) {
    if (!CODE.test(span)) continue;
    const end = start + span.length;
    while (index < tokens.length && tokens[index]!.end <= start) result.push(tokens[index++]!);
    while (index < tokens.length && tokens[index]!.start < end) index++;
    result.push(new Token("", span, start, end));
  }
  return result.concat(tokens.slice(index));
}

/** Joins *goin'* to its apostrophe, unless the text has single quotation marks. */
export function attachApostrophes(source: string, tokens: Token[]): Token[] {
  if (!/in['’]/i.test(source) || /(?:^|[\s(])['‘]/.test(source)) return tokens;
  const isClosingApostrophe = (i: number): boolean =>
    /^['’]$/.test(tokens[i]?.text ?? "") &&
    tokens[i - 1]?.end === tokens[i]!.start &&
    tokens[i - 1]!.word.endsWith("in");
  return tokens.flatMap((token, i) => {
    if (isClosingApostrophe(i + 1))
      return new Token(`${token.word}'`, source.slice(token.start, token.end + 1), token.start, token.end + 1);
    return isClosingApostrophe(i) ? [] : token;
  });
}

const isCapitalized = ({ word, text }: Token): boolean => word !== "" && word.charCodeAt(0) !== text.charCodeAt(0);
const isAllCaps = (token: Token | undefined): boolean =>
  !!token && isCapitalized(token) && token.text.length > 1 && token.text === token.text.toUpperCase();

/** Writers mark stressed *been* with capitals. That is neither a name nor a reason to capitalize its replacement. */
export function lowerStressedBeen(tokens: Token[]): Token[] {
  return tokens.map((token, i) =>
    (token.text === "BEEN" || (token.text === "BIN" && /^(?:i|you|he|she|we|they)$/.test(tokens[i - 1]?.word ?? ""))) &&
    !isInAllCapsRun(tokens, i)
      ? new Token("been", "been", token.start, token.end)
      : token,
  );
}

const isPronounI = ({ word }: Token): boolean => word === "i" || word.startsWith("i'");
const OPENS_SENTENCE = /^[.!?…:"“‘'([*•>-]$|^[@#]|\p{Extended_Pictographic}/u;

export function opensSentence(source: string, tokens: readonly Token[], index: number): boolean {
  const before = tokens[index - 1];
  if (!before || source.slice(before.end, tokens[index]!.start).includes("\n")) return true;
  return (
    !before.word && OPENS_SENTENCE.test(before.text) && !/^(?:mr|mrs|ms|dr|st)$/.test(tokens[index - 2]?.word ?? "")
  );
}

/** Whether a word is in a run of all-caps words, where capitals do not indicate names. */
export function isInAllCapsRun(tokens: readonly Token[], index: number): boolean {
  const token = tokens[index]!;
  return (
    isCapitalized(token) &&
    token.text === token.text.toUpperCase() &&
    (isAllCaps(tokens[index - 1]) || isAllCaps(tokens[index + 1]))
  );
}

/** Marks proper names, by capitalization and tag, including the function words inside them. */
export function markNames(source: string, tokens: readonly Token[]): void {
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index]!;
    // As in iPhone and toString.
    if (token.text !== token.word && /\p{Ll}\p{Lu}/u.test(token.text)) token.isName = true;
    // As in &amp;.
    if (source[token.start - 1] === "&" && source[token.end] === ";") token.isName = true;
    if (token.isName || !isCapitalized(token) || isPronounI(token) || isInAllCapsRun(tokens, index)) continue;
    token.isName =
      isAllCaps(token) ||
      !opensSentence(source, tokens, index) ||
      (/(?<!th)ing$/.test(token.word) &&
        (token.pos === "PROPN" || /^(?:VERB|AUX)$/.test(tokens[index + 1]?.pos ?? "")));
    if (!token.isName) continue;
    // As in The Who, Lord of the Rings, Winnie the Pooh and Leonardo da Vinci.
    const [connector, before] = [tokens[index - 1], tokens[index - 2]];
    if (
      connector?.word === "the" &&
      (isCapitalized(connector) || before?.isName || (before?.word === "of" && tokens[index - 3]?.isName))
    )
      connector.isName = true;
    if (connector?.word === "da" && (before?.isName || /^(?:vinci|gama|silva|costa)$/.test(token.word)))
      connector.isName = true;
  }
}
