import { InputError } from "@lectkit/errors";
import type { ReadOptions, Row, Table } from "./table.ts";
import { readLines } from "./text.ts";

/** Returns the header values of a line that starts a record, or undefined for any other line. */
type RecordStartParser = (line: string, mayStartRecord: boolean) => string[] | undefined;

interface Block {
  line: number;
  head: string[];
  body: string[];
}

async function* readBlocks(
  path: string,
  parseRecordStart: RecordStartParser,
  example: string,
  encoding?: string,
): AsyncGenerator<Block[]> {
  let block: Block | undefined;
  let line = 0;
  let afterBlank = true;
  for await (const lines of readLines(path, encoding)) {
    const completedBlocks: Block[] = [];
    for (const text of lines) {
      line++;
      const head = parseRecordStart(text, afterBlank || (block?.body.length ?? 0) > 0);
      afterBlank = !text.trim();
      if (head) {
        if (block) completedBlocks.push(block);
        block = { line, head, body: [] };
      } else if (!afterBlank) {
        if (!block) throw new InputError(`${path}, line ${line} should start a record, as in ${example}.`);
        block.body.push(text);
      }
    }
    yield completedBlocks;
  }
  if (!block) throw new InputError(`${path} is empty.`);
  yield [block];
}

function createBlockTable(
  path: string,
  columns: string[],
  streamBlocks: () => AsyncIterable<Block[]>,
  joinBody: (body: string[]) => string,
): Table {
  return {
    path,
    columns,
    layout: { format: "stream" },
    async *batches(): AsyncGenerator<Row[]> {
      for await (const blocks of streamBlocks())
        yield blocks.map(({ line, head, body }) => ({ line, columns, values: [...head, joinBody(body)] }));
    },
  };
}

/** Opens the sarcasm corpus's format: a line with a numeric id, then the value of `column`. */
export function openIdBlocks(path: string, column: string, { encoding }: ReadOptions): Table {
  const parseRecordStart: RecordStartParser = (line, mayStartRecord) =>
    mayStartRecord && /^\s*\d+\s*$/.test(line) ? [line.trim()] : undefined;
  const streamBlocks = () => readBlocks(path, parseRecordStart, "866871160725794816", encoding);
  return createBlockTable(path, ["id", column], streamBlocks, (body) => body.join("\n"));
}

/** SentiMix splits handles, hashtags and links into several tokens, which this joins. */
function detokenize(tokens: string[]): string {
  return tokens
    .map((line) => line.split("\t")[0])
    .join(" ")
    .replace(/(https?):? \/\/ t ?\. co \/ /g, "$1://t.co/")
    .replace(/(?<=^| )[@#] (?:_+ )?[\p{L}\p{N}]+(?: _+(?: [\p{L}\p{N}]+)?)*/gu, (name) => name.replaceAll(" ", ""));
}

/** Opens SentiMix's format: `meta`, an id and a label, then one token on each line. */
export function openConll(path: string, { encoding }: ReadOptions): Table {
  const parseRecordStart: RecordStartParser = (line) => /^meta\s+(\d+)\s*(.*)$/i.exec(line)?.slice(1);
  return createBlockTable(
    path,
    ["id", "label", "text"],
    () => readBlocks(path, parseRecordStart, "meta 1 positive", encoding),
    detokenize,
  );
}
