import { readFileSync } from "node:fs";
import { join } from "node:path";
import { classifyRows, openTable, readTextRows, readTexts, tableOf, transformLines, writeTable } from "@lectkit/corpus";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import * as fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { createTempDirectory, createTempFile } from "../../../test/temp-files.ts";

const readPairs = async (name, content, options) =>
  (await readTexts(createTempFile(name, content), options)).map(({ texts, label }) => [texts[0], label]);
const createText = (index) => `post ${String.fromCharCode(97 + (index % 26), 103 + (index % 19))} here`;
const createLines = (count, format) => Array.from({ length: count }, (_, index) => `${format(index)}\n`).join("");

describe("a quote that merges rows", () => {
  const LAYOUTS = [
    ["text,label", (text, index) => `${text},${["yes", "no"][index % 2]}`],
    ["label;text", (text, index) => `${index % 2};${text}`],
    ["id,text", (text, index) => `${1000 + index},${text}`],
    ["id,text,label", (text, index) => `${index},${text},${["pos", "neg", "neu"][Math.floor(index / 32)]}`],
    ["premise,hypothesis", (text, index) => `${text},${createText(index + 5)}`],
    ["text", (text) => text],
  ];
  const createFile = ([header, format], first, last, closing = '"') =>
    `${header}\n${createLines(96, (index) =>
      format(`${index === first ? '"' : ""}${createText(index)}${index === last ? closing : ""}`, index),
    )}`;

  test.each(LAYOUTS)("is rejected by line under the header %s", async (...layout) => {
    for (const closing of ['"', ' 5" long'])
      await expect(readPairs("a.csv", createFile(layout, 20, 65, closing))).rejects.toThrow(
        "line 22: a quote opens a cell that ends at line 67",
      );
  });

  test.each(LAYOUTS.slice(0, 4))("is rejected in adjacent rows under the header %s", async (...layout) => {
    await expect(readPairs("a.csv", createFile(layout, 3, 4).replaceAll("\n", "\r"))).rejects.toThrow(
      "line 5: a quote",
    );
  });

  test.each([
    "Hi, all\nbye",
    "yes, no\nmaybe",
    "I paid 1,000\n2,500 is too much",
    "Dear Sir,\nhello, you\nbye",
    "hai,kya\nbaat",
  ])("is not assumed for the multi-line text %j", async (text) => {
    const texts = Array.from({ length: 30 }, (_, index) => (index === 7 ? text : createText(index)));
    for (const [header, createRow] of [
      [["text", "label"], (value, index) => [value, index % 2]],
      [["text", "label"], (value, index) => [value, ["yes", "no"][index % 2]]],
      [["id", "text"], (value, index) => [index, value]],
      [["text"], (value) => [value]],
    ])
      expect((await readPairs("a.csv", stringify([header, ...texts.map(createRow)])))[7][0]).toBe(text);
  });
});

describe("missing labels", () => {
  const classify = async (countByLabel, { known, ...options } = {}) => {
    const lines = Object.entries(countByLabel).map(([label, count]) => createLines(count, (i) => `post ${i},${label}`));
    const rows = await readTextRows(createTempFile("a.csv", `text,label\n${lines.join("")}`), "single", options);
    const { labels, skipped } = classifyRows(rows, "a.csv", { known });
    return [labels, skipped.length];
  };

  test.each(["NA", "nan", "NaN", "NULL", "#N/A", "n/a", "<NA>", "#REF!", "None", "-1", "-1.0"])(
    "%s beside 0 and 1 is counted as missing, unless it is mapped or the model has it",
    async (marker) => {
      const counts = { 0: 40, 1: 40, [marker]: 5 };
      expect(await classify(counts)).toEqual([["0", "1"], 5]);
      expect(await classify(counts, { known: ["0", "1"] })).toEqual([["0", "1"], 5]);
      expect(await classify(counts, { labelMap: { [marker]: marker } })).toEqual([
        expect.objectContaining({ length: 3 }),
        0,
      ]);
      expect((await classify(counts, { known: ["0", "1", marker] }))[1]).toBe(0);
    },
  );

  test("a frequent -1 beside 0 and 1 is ambiguous until `labelMap` resolves it", async () => {
    const counts = { "-1": 30, 0: 40, 1: 40 };
    await expect(classify(counts)).rejects.toThrow(/-1 on 30 of 110 rows.*`labelMap` -1=-1/);
    expect(await classify(counts, { labelMap: { "-1": "-1" } })).toEqual([["-1", "0", "1"], 0]);
    expect(await classify(counts, { labelMap: { "-1": "" } })).toEqual([["0", "1"], 30]);
  });

  test.each([
    { "-1": 4, 1: 60 },
    { "-2": 9, "-1": 4, 0: 40, 1: 40 },
    { None: 9, racism: 9, sexism: 9 },
  ])("the labels %j are all classes", async (counts) => expect((await classify(counts))[1]).toBe(0));

  test("NaN in Parquet is missing, and NumPy's exponents are integers", async () => {
    const path = join(createTempDirectory(), "a.parquet");
    const jsonTable = await openTable(createTempFile("a.jsonl", '{"text":"a","label":1}\n'));
    const rows = [1, Number.NaN].map((label) => ({ line: 1, columns: jsonTable.columns, values: ["a", label] }));
    await writeTable(path, { ...jsonTable, batches: () => [rows] });
    expect((await readTexts(path)).map(({ label }) => label)).toEqual(["1", ""]);
    expect(await readPairs("a.csv", "text,label\na,1.000000000000000000e+00\n")).toEqual([["a", "1"]]);
  });
});

describe("a .txt file", () => {
  test.each(["text,label", "tweet\tlabel", "Comment; Class", "My posts\n\npost|sentiment"])(
    "with the header %j is a table",
    async (header) => {
      const delimiter = /[,\t;|]/.exec(header)[0];
      expect(await readPairs("a.txt", `${header}\nso good${delimiter}nothing\n`)).toEqual([["so good", "nothing"]]);
    },
  );

  test.each(["\t", ","])("of texts and labels separated by %j is a table without a header", async (delimiter) => {
    const content = createLines(8, (index) => `${createText(index)}${delimiter}${["nothing", "thing"][index % 2]}`);
    expect((await readPairs("a.txt", content))[0]).toEqual([createText(0), "nothing"]);
  });

  test("with a label column and an unknown text column asks for `columns`", async () => {
    await expect(readPairs("a.txt", "review,label\nso good,1\n")).rejects.toThrow("`columns`");
  });

  test.each([
    "Like, comment, subscribe\nOne, two, three\n",
    "text\nme later\n",
    "\tAn indented line.\n\tAnother one of them.\n",
    createLines(9, (index) => `${createText(index)}, right`),
  ])("of prose is read as lines (%#)", async (content) => {
    expect((await readPairs("a.txt", content)).map(([text]) => `${text}\n`).join("")).toBe(content);
  });
});

test("two candidates for the label column need `label`, unless one is named label or is the group", async () => {
  const content = "text,class,sentiment\nso good,a,b\n";
  await expect(readPairs("a.csv", content)).rejects.toThrow(/both class and sentiment.*`label`/);
  expect(await readPairs("a.csv", content, { label: "sentiment" })).toEqual([["so good", "b"]]);
  expect(await readPairs("a.csv", content, { group: "class" })).toEqual([["so good", "b"]]);
  expect(await readPairs("a.csv", content, { ignoreLabels: true })).toEqual([["so good", ""]]);
  expect(await readPairs("a.csv", "text,category,label\nso good,a,b\n")).toEqual([["so good", "b"]]);
});

test.each([
  ["", undefined, "NUL"],
  ["", "windows-1252", "NUL"],
  ["\ufeff", "windows-1252", "NUL"],
  ["\ufeff", "utf-16be", "byte order"],
])("UTF-16 is rejected when it is read as another encoding (%#)", async (prefix, encoding, message) => {
  const content = Buffer.from(`${prefix}so good\n`, "utf16le");
  await expect(readPairs("a.txt", content, { encoding })).rejects.toThrow(message);
  expect(await readPairs("a.txt", content, { encoding: "utf-16le" })).toEqual([["so good", ""]]);
});

test.each([
  ['"so good, yaar"\t1\nkya\t0\n', "so good, yaar"],
  ['"so good, yaar"\t1\nhe said "kya"\t0\n', '"so good, yaar"'],
  ['"so good"\t1\nkya\t0\n', '"so good"'],
  ['"so good\t1\n\nkya"\t0\n', '"so good'],
])("a TSV cell loses its quotes only where Excel would have added them (%#)", async (rows, expected) => {
  expect((await readPairs("a.tsv", `text\tlabel\n${rows}`))[0][0]).toBe(expected);
});

test("a file without a header may end each line in a delimiter", async () => {
  expect((await readPairs("a.tsv", "so good\tno\t\nkya\tno\t\n"))[0]).toEqual(["so good", "no"]);
});

test("concatenated files are read as one, unless their columns are in different orders", async () => {
  const expected = [
    ["a", "1"],
    ["b", "0"],
  ];
  expect(await readPairs("a.csv", '\ufefftext,label\na,1\n\ufeff"Text","label"\nb,0\n')).toEqual(expected);
  expect(await readPairs("a.jsonl", '\ufeff{"text":"a","label":1}\n\ufeff{"text":"b","label":0}\n')).toEqual(expected);
  await expect(readPairs("a.csv", "text,label\na,1\nlabel,text\n0,b\n")).rejects.toThrow("line 3 repeats the header");
});

test("a workbook's times keep their whole seconds", async () => {
  const createRow = (index, ...cells) =>
    `<row r="${index}">${cells.map((cell, column) => `<c r="${"ABC"[column]}${index}" ${cell}</c>`).join("")}</row>`;
  const textCell = (text) => `t="inlineStr"><is><t>${text}</t></is>`;
  const timeCell = (days) => `s="1"><v>${days.toPrecision(15)}</v>`;
  const minutes = Array.from({ length: 1440 }, (_, minute) => minute);
  const rows = minutes.map((minute) =>
    createRow(minute + 2, textCell("a"), timeCell(minute / 1440), timeCell(45292 + minute / 1440)),
  );
  const parts = {
    "xl/workbook.xml": '<workbook xmlns:r="r"><sheets><sheet name="a" sheetId="1" r:id="r1"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels":
      '<Relationships><Relationship Id="r1" Target="worksheets/sheet1.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/>' +
      '<Relationship Id="r2" Target="styles.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/styles"/></Relationships>',
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${createRow(1, ...["text", "time", "sent"].map(textCell))}${rows.join("")}</sheetData></worksheet>`,
  };
  const workbook = zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
  const [batch] = await Array.fromAsync((await openTable(createTempFile("a.xlsx", workbook))).batches());
  const timestamps = minutes.map((minute) => new Date(Date.UTC(2024, 0, 1, 0, minute)).toISOString());
  expect(batch.map(({ values }) => values)).toEqual(timestamps.map((text) => ["a", text.slice(11, 19), text]));
});

test.each([
  ["a.jsonl", '{"text":"NaN","label":1}\n{"text":"b","label":NaN}\n', /line 2.*NaN.*null/],
  ["a.jsonl", "{'text': 'a'}\n", "single quotes"],
  ["a.jsonl", '{"text":"a"},\n{"text":"b"}\n', "trailing comma"],
  ["a.json", '[{"text":"a","label":NaN}]', /NaN.*null/],
  ["a.json", '{"data":[{"text":"a"}]}', 'nested under the key "data"'],
  ["a.json", JSON.stringify({ version: 1, data: [{ text: "a" }] }, null, 2), 'nested under the key "data"'],
  ["a.json", '{"text":{"0":"a"},"label":{"0":1}}', 'orient="records"'],
  ["a.csv", "```\ntext,label\na,1\n```\n", "line 4 is a Markdown code fence"],
])("the error for %s with %j names the cause", async (name, content, message) => {
  await expect(readPairs(name, content)).rejects.toThrow(message);
});

test("a single JSON row may contain a list of objects", async () => {
  expect(await readPairs("a.jsonl", '{"text":"a","spans":[{"start":0}]}\n')).toEqual([["a", ""]]);
});

test("a joined id may be written as a decimal", async () => {
  const labels = createTempFile("labels.txt", "id,label\n7.0,yes\n");
  expect(await readPairs("a.txt", "id,text\n7,so good\n", { labels })).toEqual([["so good", "yes"]]);
});

describe.each([
  ["csv", ","],
  ["tsv", "\t"],
])("a .%s output", (extension, delimiter) => {
  const writeTexts = async (texts, path = join(createTempDirectory(), `a.${extension}`)) => {
    await writeTable(path, tableOf(["text", "=id"], [texts.map((text) => ({ text, "=id": "x" }))]), {
      overwrite: true,
    });
    return path;
  };

  test("escapes formulas, but not numbers or handles", async () => {
    const formulas = ["=1+1", "+1+1", "-2+3", "@SUM(1)", " =A1", "＝1", "'=1+1"];
    const literals = ["-1", "+0.5", "-1e-3", "-", "@raj kya baat", "'tis", "a=1"];
    const rows = parse(readFileSync(await writeTexts([...formulas, ...literals])), { delimiter });
    expect(rows[0]).toEqual(["text", "'=id"]);
    expect(rows.slice(1).map(([text]) => text)).toEqual([...formulas.map((text) => `'${text}`), ...literals]);
  });

  test("is read back unchanged", async () => {
    const path = join(createTempDirectory(), `a.${extension}`);
    const texts = fc.array(fc.string({ unit: fc.constantFrom(..."'=+-@( 1a\""), maxLength: 4 }), { minLength: 1 });
    const property = fc.property(texts, async (expected) => {
      expect((await readTexts(await writeTexts(expected, path))).map((row) => row.texts[0])).toEqual(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test.each(["\ufeff", ""])("keeps the input's byte-order mark %j", async (prefix) => {
    const content = `${prefix}text${delimiter}label\nहाँ${delimiter}1\n`;
    const table = await openTable(createTempFile(`a.${extension}`, content));
    const [copyPath, jsonPath] = [`b.${extension}`, "b.jsonl"].map((name) => join(createTempDirectory(), name));
    for (const path of [copyPath, jsonPath]) await writeTable(path, table);
    expect([readFileSync(copyPath, "utf8"), readFileSync(jsonPath, "utf8")[0]]).toEqual([content, "{"]);
  });
});

test("a text over the limit is rejected by line, and long texts are processed in small batches", async () => {
  const maxLength = 2 ** 22;
  for (const [name, header] of [
    ["a.txt", "short"],
    ["a.tsv", "text"],
  ])
    await expect(readPairs(name, `${header}\n${"a".repeat(maxLength + 1)}\n`)).rejects.toThrow(
      `line 2 has a text of ${maxLength + 1} characters, and the limit is ${maxLength}`,
    );
  const source = { name: "input", stream: [Buffer.from(`${"a".repeat(maxLength)}\n`.repeat(3))] };
  const job = { run: (texts) => [texts.length], blank: 0, concurrency: 2 };
  expect((await Array.fromAsync(transformLines(source, job))).flat()).toEqual([1, 1, 1]);
});
