import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { augment } from "@lectkit/codeswitch-files";
import { expect, test } from "vitest";
import { parseJsonLines } from "../../../test/cli.ts";
import { createTempFile } from "../../../test/temp-files.ts";

async function runAugment(name, content, options = {}) {
  const data = createTempFile(name, content);
  const out = join(dirname(data), `out-${name}`);
  const result = await augment({ data, out, preset: "paper", ...options });
  return { ...result, written: readFileSync(out, "utf8") };
}

test("labels, long ids and other columns stay as they are", async () => {
  const row = (a, b) =>
    `{"id":1234567890123456789,"sentence1":"${a}","sentence2":"${b}","gold_label":"-","note":["The"],"score":1.50}\n`;
  const result = await runAugment("a.jsonl", row("We just left.", "We must go.") + row("No.", "Yes."));
  expect(result.written).toBe(row("we jus left.", "we mus go.") + row("no.", "yes."));
  expect(result).toMatchObject({ rows: 2, changed: 1, rules: { "tmsp-1": 2, "tmsp-2": 0 } });
});

test("a file keeps its delimiter and its quoting", async () => {
  expect((await runAugment("a.csv", 'Text;id\n"just; so";007\n')).written).toBe('Text;id\n"jus; so";007\n');
  expect((await runAugment("a.tsv", 'text\tid\n"Just" so"\t1\n')).written).toBe('text\tid\n"jus" so"\t1\n');
});

test("both puts each original before its counterpart", async () => {
  const { written } = await runAugment("a.csv", "text\nJust\nMust\nYou\n", { both: true, limit: 2 });
  expect(written).toBe("text\nJust\njus\nMust\nmus\n");
});

test("an unreadable row is replaced by an error record, and the rest is written", async () => {
  const data = createTempFile("a.jsonl", '{"text":"just"}\n{broken\n{"other":1}\n{"text":"must"}\n');
  const out = join(dirname(data), "b.jsonl");
  await expect(augment({ data, out, preset: "paper" })).rejects.toThrow(/line 2 is not a JSON object.*2 in all/s);
  expect(parseJsonLines(readFileSync(out, "utf8"))).toEqual([
    { text: "jus" },
    { error: expect.stringContaining("line 2") },
    { error: expect.stringContaining("line 3") },
    { text: "mus" },
  ]);
  await expect(augment({ data, out })).rejects.toThrow("`overwrite`");
  expect(readdirSync(dirname(data))).toEqual(["a.jsonl", "b.jsonl"]);
});

test("the file is the same on any number of threads, and after an interruption", async () => {
  const content = `text\n${Array.from({ length: 14_000 }, (_, i) => `You and the ${i} dogs are going with that.\n`).join("")}`;
  const options = { preset: "natural", seed: 3 };
  const { written } = await runAugment("a.tsv", content, { ...options, threads: 1 });
  expect((await runAugment("a.tsv", content, { ...options, threads: 2 })).written).toBe(written);

  const [data, controller] = [createTempFile("a.tsv", content), new AbortController()];
  const out = join(dirname(data), "b.tsv");
  const onProgress = (rows) => rows > 3000 && controller.abort();
  await expect(augment({ data, out, ...options, threads: 1, signal: controller.signal, onProgress })).rejects.toThrow();
  expect(readdirSync(dirname(data)).sort()).toEqual([".b.tsv.shards", "a.tsv"]);
  await augment({ data, out, ...options });
  expect(readFileSync(out, "utf8")).toBe(written);
  expect(readdirSync(dirname(data))).toEqual(["a.tsv", "b.tsv"]);
});

test("a formula is escaped, the byte-order mark is kept, and two candidates for the label column are no error", async () => {
  const { written } = await runAugment("a.csv", "\ufefftext,class,sentiment\n=1+1,=A1,-1\n");
  expect(written).toBe("\ufefftext,class,sentiment\n'=1+1,'=A1,-1\n");
});
