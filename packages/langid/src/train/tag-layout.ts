import { InputError } from "@lectkit/errors";
import { OTHER } from "../tokens.ts";

const DELIMITERS = ["\t", ",", ";", " "] as const;
type Delimiter = (typeof DELIMITERS)[number];

/** The layout of a tag file. */
export interface Layout {
  delimiter: Delimiter;
  /** The number of cells in a line. */
  cellCount: number;
  tokenIndex: number;
  tagIndex: number;
  /** The number of lines in the title and the header. */
  headerLineCount: number;
  header?: string;
}

export const BLANK = /^[\s,;]*$/;
/** A sentence's id or a comment. A token `#` has a tab, or one tag, after it. */
export const NOT_A_TOKEN = /^(?:\d+|#[^\t]*=[^\t]*|# [^\t ]+ [^\t]+|# (?:newdoc|newpar))\s*$/;
const TOKEN_NAME = /^(?:tokens?|words?|text)$/;
/** In order of preference: beside a language, a tag is a part of speech. */
const TAG_NAMES = [/^(?:lang(?:uage)?s?|lid)(?![a-z\d])/, /^(?:tags?|labels?)(?![a-z\d])/];
const QUOTED = /^".*"$/;
const CONLLU_FIELDS = 10;
const MAX_TITLE_LINES = 10;
const SAMPLE_LINE_COUNT = 2000;
/** In a sample of this many tokens, a tag that only the first token has is more likely a word of a title. */
const MIN_TOKENS_FOR_TITLE_CHECK = 200;

export const normalizeName = (name: string): string => name.normalize("NFKC").trim().toLowerCase();
const stripQuotes = (cell: string): string => (QUOTED.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell);

/** Drops trailing empty cells. Corpora mix tabs and spaces, so a line without a tab is split at spaces. */
function splitCells(line: string, delimiter: Delimiter): string[] {
  const cells =
    delimiter === "," || delimiter === ";"
      ? Array.from(
          line.matchAll(new RegExp(`( *"(?:[^"]|"")*" *|[^${delimiter}]*)(?:${delimiter}|$)`, "g")),
          ([, cell]) => cell!,
        )
      : line.includes("\t")
        ? line.split("\t")
        : line.trim().split(/ +/);
  return cells.slice(0, cells.findLastIndex((cell) => cell.trim()) + 1);
}

/** Returns a line's token and tag, which is empty if absent, or undefined for a CoNLL-U range or empty node. */
export function parseFields(line: string, layout: Layout): [text: string, tag: string] | undefined {
  const { delimiter, tokenIndex, tagIndex } = layout;
  const cells = splitCells(line, delimiter);
  if (cells.length === CONLLU_FIELDS && /^\d+(?:[-.]\d+)?$/.test(cells[0]!)) {
    const misc = cells.at(-1)!;
    const language = /(?:^|\|)Lang=([^|]+)/.exec(misc) ?? /(?:^|\|)CSID=([^|]+)/.exec(misc);
    return /\D/.test(cells[0]!) ? undefined : [cells[1]!, language?.[1] ?? OTHER];
  }
  const isCsv = delimiter === "," || delimiter === ";";
  // A comma that is itself a token is often left without quotes.
  const surplus = isCsv ? cells.length - layout.cellCount : 0;
  if (surplus > 0)
    cells.splice(tokenIndex, surplus + 1, cells.slice(tokenIndex, tokenIndex + surplus + 1).join(delimiter));
  const fields = [cells[tokenIndex]?.trim() ?? "", cells[tagIndex]?.trim() ?? ""];
  // Between tabs, only a quoted tag shows that the file quotes its tokens too.
  return (isCsv || QUOTED.test(fields[1]!) ? fields.map(stripQuotes) : fields) as [string, string];
}

interface Line {
  text: string;
  number: number;
}

function findMode(counts: readonly number[]): number {
  const frequencies = new Map<number, number>();
  for (const count of counts) frequencies.set(count, (frequencies.get(count) ?? 0) + 1);
  return [...frequencies].sort(([a, m], [b, n]) => n - m || a - b)[0]?.[0] ?? 0;
}

/** Infers the delimiter and the columns from the non-blank lines. */
function inferColumns(lines: readonly Line[]): Layout {
  const delimiter =
    DELIMITERS.find((candidate) => 2 * lines.filter(({ text }) => text.includes(candidate)).length > lines.length) ??
    " ";
  const cells = findMode(lines.map(({ text }) => splitCells(text, delimiter).length));
  for (const { text, number } of lines.slice(0, MAX_TITLE_LINES)) {
    const names = splitCells(text, delimiter).map((cell) => stripQuotes(normalizeName(cell)));
    const tokenIndex = names.findIndex((name) => TOKEN_NAME.test(name));
    const tagIndex = TAG_NAMES.map((pattern) => names.findIndex((name) => pattern.test(name))).find(
      (index) => index >= 0,
    );
    // A title can have both names among its words.
    const isProse = delimiter === "\t" ? !text.includes("\t") : delimiter === " " && names.length !== cells;
    if (tokenIndex >= 0 && tagIndex !== undefined && !isProse)
      return { delimiter, cellCount: names.length, tokenIndex, tagIndex, headerLineCount: number, header: text };
  }
  return { delimiter, cellCount: Math.max(2, cells), tokenIndex: 0, tagIndex: 1, headerLineCount: 0 };
}

/**
 * Infers the layout from a file's first lines. Without a header, a title is a line of several words that differs in
 * layout from the token lines and whose tag does not recur.
 */
export function inferLayout(firstLines: readonly string[], path: string): Layout {
  const lines = firstLines
    .slice(0, SAMPLE_LINE_COUNT)
    .map((text, i) => ({ text, number: i + 1 }))
    .filter(({ text }) => !BLANK.test(text) && !NOT_A_TOKEN.test(text));
  const layout = inferColumns(lines);
  if (layout.header) return layout;
  const { delimiter } = layout;
  const tags = lines.map(({ text }) => normalizeName(parseFields(text, layout)?.[1] ?? ""));
  for (const [i, { text, number }] of lines.slice(0, MAX_TITLE_LINES).entries()) {
    const cells = splitCells(text, delimiter);
    const hasTabs = text.includes("\t") && cells.length > 1;
    if (hasTabs || !/\S +\S/.test(text) || (tags[i] && tags.lastIndexOf(tags[i]) > i)) break;
    const resemblesToken = delimiter !== "\t" && cells.length === layout.cellCount && !/ \S+ /.test(cells[0]!);
    if (!resemblesToken) layout.headerLineCount = number;
    else if (lines.length < MIN_TOKENS_FOR_TITLE_CHECK) break;
    else {
      throw new InputError(
        `${path}, line ${number} may be a title, as its tag ${JSON.stringify(tags[i]!.slice(0, 30))} does not recur. ` +
          `Delete it or, if it is a token, put the header "token${delimiter}tag" above it.`,
      );
    }
  }
  return layout;
}
