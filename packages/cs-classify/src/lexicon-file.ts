import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { readLines } from "@lectkit/corpus";
import { InputError, messageOf } from "@lectkit/errors";
import { requireFile } from "@lectkit/files";
import { parse } from "csv-parse/sync";
import { getTermKey, type LexiconEntry } from "./lexicon.ts";

const DELIMITERS = ["\t", ",", ";", "="];
const HEADER = /^(?:term|word|source)s?$/i;
/** A Latin term and its Devanagari replacement with only a space between them. */
const MISSING_DELIMITER = /\p{Script=Latin} +\p{Script=Devanagari}/u;

/** Reads a text file with a term on each line and, after a tab, comma, semicolon or `=`, its optional replacement. */
export async function readLexicon(path: string): Promise<LexiconEntry[]> {
  requireFile(path);
  const bytes = await readFile(path);
  // A spreadsheet saves "Unicode text" as UTF-16 with a byte-order mark.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
  if (encoding === "utf-8" && !isUtf8(bytes))
    throw new InputError(`The lexicon ${path} is not UTF-8 text. Save it in that encoding.`);
  const lines = (await Array.fromAsync(readLines({ name: path, stream: [bytes] }, encoding))).flat();
  if (/^\s*[[{]/.test(lines[0] ?? ""))
    throw new InputError(`The lexicon ${path} is JSON. Write a term on each line, then a tab and its replacement.`);
  const delimiter = DELIMITERS.find((candidate) => lines.some((line) => line.includes(candidate))) ?? "\t";
  const entriesByKey = new Map<string, LexiconEntry>();
  for (const [index, line] of lines.entries()) {
    const createError = (reason: string): InputError => new InputError(`${path}, line ${index + 1}: ${reason}.`);
    let cells: string[];
    try {
      cells = (parse(line, { delimiter, relax_quotes: true })[0] ?? []).map((cell) => cell.trim());
    } catch (error) {
      throw createError(messageOf(error));
    }
    const [term = "", replacement] = cells;
    if (!cells.some(Boolean) || (index === 0 && HEADER.test(term))) continue;
    if (!term) throw createError(`the replacement "${replacement}" has no term`);
    if (cells.slice(2).some(Boolean))
      throw createError(`expected a term and a replacement; got ${cells.length} columns`);
    if (!replacement && MISSING_DELIMITER.test(term))
      throw createError(`"${term}" needs a tab between the term and its replacement`);
    const entry = replacement ? { term, replacement } : { term };
    if (entriesByKey.getOrInsert(getTermKey(term), entry).replacement !== entry.replacement)
      throw createError(`"${term}" has a different replacement on an earlier line`);
  }
  return [...entriesByKey.values()];
}
