import { InputError } from "@lectkit/errors";
import { parseJson, toJson } from "./json.ts";
import { type ReadOptions, type Row, readRowOrFault, type Table } from "./table.ts";
import { MAX_LINE_LENGTH, readLines, readText } from "./text.ts";

/** Returns undefined for invalid JSON. The parser's own message would quote the user's text. */
function tryParseJson(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** Names the usual causes of invalid JSON, which are found outside its strings. */
function describeSyntaxError(text: string): string | undefined {
  const syntax = text.replace(/\\./g, "").replace(/"[^"]*"/g, '""');
  const literal = /^\s*[[{]\s*[{"]/.test(syntax) && /[:,[]\s*(NaN|-?Infinity|None|True|False)\b/.exec(syntax)?.[1];
  if (literal)
    return `it contains ${literal}, which JSON does not allow. Write ${{ True: "true", False: "false" }[literal] ?? "null"} instead.`;
  if (/^[\s[]*\{\s*'/.test(text))
    return "its strings are in single quotes, as Python prints them. Write it with json.dumps.";
  if (/^\s*```/.test(text)) return "it starts with a Markdown code fence. Remove the fence.";
  if (/^\s*(?:\/\/|#)/m.test(syntax)) return "it contains a comment, which JSON does not allow. Remove it.";
  if (/,\s*(?:[\]}]|$)/.test(syntax)) return "it contains a trailing comma, which JSON does not allow. Remove it.";
  return undefined;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

const createRow = (record: object, line: number): Row => ({
  line,
  columns: Object.keys(record),
  values: Object.values(record),
});

function parseRow(text: string, line: number, path: string): Row {
  const value = tryParseJson(text);
  if (isRecord(value)) return createRow(value, line);
  const cause =
    (value === undefined && describeSyntaxError(text)) || "JSON Lines has one complete object on each line.";
  throw new InputError(`${path}, line ${line} is not a JSON object: ${cause}`);
}

/** Reads the whole file, or returns undefined if it is longer than `MAX_LINE_LENGTH`. */
async function readDocument(path: string, encoding?: string): Promise<string | undefined> {
  let text = "";
  for await (const chunk of readText(path, encoding)) {
    text += chunk;
    if (text.length > MAX_LINE_LENGTH) return undefined;
  }
  return text;
}

/** Reads a file that is one JSON list of objects. A row's `line` is its position in the list. */
async function readList(path: string, encoding?: string): Promise<Row[]> {
  const text = await readDocument(path, encoding);
  if (text === undefined)
    throw new InputError(`${path} is one JSON list of more than ${MAX_LINE_LENGTH} characters. Save it as JSON Lines.`);
  const list = tryParseJson(text);
  if (Array.isArray(list) && list.every(isRecord)) return list.map((record, index) => createRow(record, index + 1));
  const cause = list === undefined && describeSyntaxError(text);
  throw new InputError(`${path} is not a complete JSON list of objects${cause ? `: ${cause}` : "."}`);
}

/** Throws an `InputError` if `document` is an object that wraps the rows, such as `{"data": […]}`, or holds columns. */
function assertNotWrapped(path: string, document: unknown, { isHeader }: ReadOptions): void {
  if (!isRecord(document)) return;
  const nestedKeys = Object.keys(document).filter((key) => Array.isArray(document[key]) || isRecord(document[key]));
  const scalarKeys = Object.keys(document).filter((key) => !nestedKeys.includes(key));
  if (nestedKeys.length === 0 || (isHeader?.(scalarKeys) ?? scalarKeys.length > 0)) return;
  const listKey = nestedKeys.find((key) => Array.isArray(document[key]) && isRecord(document[key][0]));
  const content = listKey
    ? `with the rows nested under the key ${JSON.stringify(listKey.slice(0, 30))}. Save that list alone`
    : 'of nested values, not of rows. Save a list of objects (orient="records" in pandas)';
  throw new InputError(`${path} is one JSON object ${content}, or JSON Lines with one object on each line.`);
}

export async function openJsonLines(path: string, options: ReadOptions): Promise<Table> {
  const { encoding, tolerant } = options;
  const [firstLine, secondLine] = await readFirstLines(path, encoding);
  if (firstLine === undefined) throw new InputError(`${path} is empty.`);
  const list = /^\[\s*(?:[{\]]|$)/.test(firstLine) ? await readList(path, encoding) : undefined;
  if (list?.length === 0) throw new InputError(`${path} has no rows.`);
  if (firstLine.startsWith("{") && (secondLine === undefined || !firstLine.endsWith("}")))
    assertNotWrapped(path, tryParseJson((await readDocument(path, encoding)) ?? ""), options);

  async function* batches(): AsyncGenerator<Row[]> {
    if (list) return yield list;
    let line = 0;
    for await (const lines of readLines(path, encoding)) {
      const rows: Row[] = [];
      for (const untrimmedText of lines) {
        line++;
        // `trim` also removes the byte-order mark of a concatenated file.
        const text = untrimmedText.trim();
        if (text) rows.push(readRowOrFault(line, tolerant, () => parseRow(text, line, path)));
      }
      if (rows.length > 0) yield rows;
    }
  }
  let firstFault: string | undefined;
  for await (const rows of batches()) {
    firstFault ??= rows[0]?.fault;
    if (firstFault && rows.every(({ fault }) => fault)) continue;
    return { path, columns: [...new Set(rows.flatMap((row) => row.columns))], layout: { format: "jsonl" }, batches };
  }
  throw new InputError(firstFault!);
}

/** Returns the first two lines that are not blank, trimmed. */
async function readFirstLines(path: string, encoding?: string): Promise<string[]> {
  const firstLines: string[] = [];
  for await (const lines of readLines(path, encoding)) {
    for (const line of lines) if (line.trim() && firstLines.push(line.trim()) === 2) return firstLines;
  }
  return firstLines;
}

export function formatJsonLine({ columns, values, fault }: Row): string {
  if (fault) return `${JSON.stringify({ error: fault })}\n`;
  return `{${columns.map((column, i) => `${JSON.stringify(column)}:${toJson(values[i])}`).join(",")}}\n`;
}
