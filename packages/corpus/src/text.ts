import { createReadStream, statSync } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { InputError, messageOf } from "@lectkit/errors";
import { requireFile } from "@lectkit/files";

/** In UTF-16 units. */
export const MAX_LINE_LENGTH = 2 ** 26;
/** The longest text that is rewritten, converted or classified, in UTF-16 units. Each takes memory for every token. */
export const MAX_TEXT_LENGTH = 2 ** 22;
export const LINE_BREAK = /\r\n?|\n/;
export const BYTE_ORDER_MARK = "\ufeff";

/** A path, or bytes with a name for messages. */
export type TextSource = string | { name: string; stream: AsyncIterable<Uint8Array> | Iterable<Uint8Array> };

const getSourceName = (source: TextSource): string => (typeof source === "string" ? source : source.name);

export function createTextLengthError(location: string, text: string): InputError {
  return new InputError(
    `${location} has a text of ${text.length} characters, and the limit is ${MAX_TEXT_LENGTH}. Split it into shorter texts.`,
  );
}

function openBytes(path: string): Readable {
  requireFile(path);
  const file = createReadStream(path, { highWaterMark: 1 << 18 });
  return /\.gz$/i.test(path) ? pipeline(file, createGunzip({ chunkSize: 1 << 18 }), () => undefined) : file;
}

/** Whether `path` is a regular file that starts with the byte-order mark of UTF-8 or UTF-16. */
export async function hasByteOrderMark(path: string): Promise<boolean> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  for await (const bytes of openBytes(path)) return /^(?:efbbbf|fffe|feff)/.test(bytes.toString("hex", 0, 3));
  return false;
}

/** Streams text, without its byte-order mark. A path that ends in .gz is decompressed. */
export async function* readText(source: TextSource, encoding = "utf-8"): AsyncGenerator<string> {
  const name = getSourceName(source);
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for await (const bytes of typeof source === "string" ? openBytes(source) : source.stream) {
      const text = decoder.decode(bytes, { stream: true });
      if (text.includes("\0")) {
        throw new InputError(
          `${name} contains NUL characters when read as ${encoding}, so it is probably UTF-16 or binary. ` +
            "Pass `encoding` utf-16le or `encoding` utf-16be, or remove the NUL characters.",
        );
      }
      // A byte-order mark that is read in the wrong byte order.
      if (text.startsWith("\ufffe"))
        throw new InputError(`${name} is UTF-16, but not in the byte order of \`encoding\` ${encoding}.`);
      yield text;
    }
    yield decoder.decode();
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ERR_ENCODING_NOT_SUPPORTED") throw new InputError(`\`encoding\` ${encoding} is not known.`);
    throw new InputError(
      code === "ERR_ENCODING_INVALID_ENCODED_DATA"
        ? `${name} is not valid ${encoding}. Name its encoding, such as \`encoding\` windows-1252 for a CSV file from Excel, or \`encoding\` utf-16le for its Unicode text.`
        : `Cannot read ${name}: ${messageOf(error)}.`,
    );
  }
}

/** Streams lines in batches, without their endings, which may be LF, CRLF or CR. */
export async function* readLines(source: TextSource, encoding?: string): AsyncGenerator<string[]> {
  let partialLine = "";
  let endsWithCarriageReturn = false;
  for await (const chunk of readText(source, encoding)) {
    if (!chunk) continue;
    const text: string = endsWithCarriageReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    endsWithCarriageReturn = text.endsWith("\r");
    const lines = text.split(text.includes("\r") ? LINE_BREAK : "\n");
    lines[0] = partialLine + lines[0];
    if (lines[0].length > MAX_LINE_LENGTH) {
      throw new InputError(`${getSourceName(source)} has a line of more than ${MAX_LINE_LENGTH} characters.`);
    }
    partialLine = lines.pop()!;
    if (lines.length > 0) yield lines;
  }
  if (partialLine) yield [partialLine];
}

/** `readLines` for a source in which each line is one text, of at most `MAX_TEXT_LENGTH` characters. */
export async function* readTextLines(source: TextSource, encoding?: string): AsyncGenerator<string[]> {
  let lineCount = 0;
  for await (const lines of readLines(source, encoding)) {
    const index = lines.findIndex(({ length }) => length > MAX_TEXT_LENGTH);
    if (index >= 0)
      throw createTextLengthError(`${getSourceName(source)}, line ${lineCount + index + 1}`, lines[index]!);
    lineCount += lines.length;
    yield lines;
  }
}
