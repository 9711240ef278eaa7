import { decodeModel, type Format, readBytes } from "@lectkit/model-file";
import type { Span, Translator } from "../converter-types.ts";
import { resolveGloss } from "./gloss-context.ts";

export interface Glossary {
  /** On each line, a Hindi word, a space and the English for it, which may be empty. The most frequent come first. */
  lines: string;
  /**
   * The line counts at which these end: function words; numerals and dates; common words; and all other Hindi words,
   * which loanwords follow. Without them, no name is detected.
   */
  rankLimits?: Record<"functionWord" | "listedWord" | "commonWord" | "hindiWord", number>;
}

export const GLOSSARY_FORMAT: Format = { kind: "glossary", version: 1 };

export const BUNDLED_GLOSSARY: URL = new URL("../../model/hindi-english.glossary", import.meta.url);

const WORD = /[\u0900-\u0963]+/g;

/** Removes the variation that Hindi spelling allows: the nukta, and the ways of writing a nasal. */
function normalizeSpelling(word: string): string {
  return word
    .normalize("NFC")
    .replaceAll("\u093c", "")
    .replace(/\u0901|[ङञणनम]्(?=[क-म])/g, "\u0902");
}

const CLAUSE_END = /[.,;!?।\n]| (?:कि|और|लेकिन|तो) /;
/** The number of characters on each side of a word that its rule reads. */
const MAX_CONTEXT_LENGTH = 200;

const listWords = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** The rank from which a Latin word, as it is typed here, is not translated. The more it looks like a name, the lower. */
function getRankLimit(text: string, { start, end }: Span, limits: NonNullable<Glossary["rankLimits"]>): number {
  const word = text.slice(start, end);
  if (!/^\p{Lu}/u.test(word)) return limits.hindiWord;
  const [before, after] = [text.slice(Math.max(0, start - 3), start), text.slice(end, end + 4)];
  // One word in capitals is an acronym, and several are emphasis.
  if (/^\p{Lu}{2,}$/u.test(word))
    return /\p{Lu}{2} $/u.test(before) || /^ \p{Lu}{2}/u.test(after) ? limits.commonWord : 0;
  // A capital that starts a sentence is weaker evidence, unless a case marker or another capital follows.
  const isLikelyName = /[\p{L},] $/u.test(before) || /^ (?:(?:ne|k[aeio]|se)\b|\p{Lu})/u.test(after);
  return isLikelyName ? limits.listedWord : limits.commonWord;
}

/** Translates word by word with the bundled dictionary, in Hindi word order. It needs no network. */
export async function glossTranslator(file: URL = BUNDLED_GLOSSARY): Promise<Translator> {
  const { lines, rankLimits } = decodeModel<Glossary>(GLOSSARY_FORMAT, await readBytes(file), "The glossary");
  const entries = new Map(
    lines.split("\n").map((line, rank) => {
      const [word] = line.split(" ", 1);
      return [word!, { rank, gloss: line.slice(word!.length + 1) }];
    }),
  );
  // The most frequent word wins a shared normalized spelling.
  for (const [word, entry] of [...entries]) entries.getOrInsert(normalizeSpelling(word), entry);
  const getEntry = (word: string) => entries.get(word) ?? entries.get(normalizeSpelling(word));
  const getRank = (word: string): number => getEntry(word)?.rank ?? Infinity;
  const isFunctionWord = (word: string): boolean => getRank(word) < (rankLimits?.functionWord ?? 0);

  const translate = (text: string): string =>
    text
      .replace(new RegExp(`( ?)(${WORD.source})`, "g"), (match, space: string, word: string, offset: number) => {
        const end = offset + match.length;
        const gloss = resolveGloss(getEntry(word)?.gloss ?? word, () => ({
          previousWords: listWords(
            text
              .slice(Math.max(0, offset - MAX_CONTEXT_LENGTH), offset)
              .split(CLAUSE_END)
              .at(-1)!,
          ),
          nextWords: listWords(text.slice(end, end + MAX_CONTEXT_LENGTH).split(CLAUSE_END)[0]!),
          isFunctionWord,
        }));
        return gloss && space + gloss;
      })
      .replaceAll("।", ".");
  return {
    translate: async (texts) => texts.map(translate),
    knows(devanagari, source) {
      const maxRank = source && rankLimits ? getRankLimit(source.text, source, rankLimits) : Infinity;
      return devanagari.match(WORD)?.some((word) => getRank(word) < maxRank) ?? false;
    },
  };
}
