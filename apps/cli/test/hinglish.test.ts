import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseJsonLines, runLectkit, runLectkitJson } from "../../../test/cli.ts";
import { createTempDirectory, createTempFile } from "../../../test/temp-files.ts";

const getStdout = (args, input) => runLectkit(args, { input }).stdout;

test("each command writes one line for each line read", () => {
  const input = "movie dekho!\n\nkya\n";
  expect(getStdout(["langid", "tag"], input)).toBe("movie/en dekho/hi !/other\n\nkya/hi\n");
  expect(getStdout(["translit"], input)).toBe("मूवी देखो!\n\nक्या\n");
  expect(parseJsonLines(getStdout(["convert", "--to", "mixed", "--json"], input))).toEqual([
    { text: "movie देखो!" },
    { text: "" },
    { text: "क्या" },
  ]);
  expect(runLectkitJson("langid", "tag", "--pretokenized", "tu dekho!").tokens[1]).toEqual({
    text: "dekho!",
    lang: "hi",
    confidence: expect.closeTo(1, 1),
    start: 3,
    end: 9,
  });
  expect(runLectkitJson("translit", "--nbest", "2", "kya").words).toMatchObject([
    { source: "kya", candidates: ["क्या", expect.any(String)] },
  ]);
});

test("a table keeps each row's id and other columns", () => {
  const input = [
    "--input",
    createTempFile("a.jsonl", '{"id":866871160725794816,"tweet":"movie dekho","label":"NO"}\n'),
  ];
  expect(getStdout(["convert", "--to", "hindi", ...input])).toBe(
    '{"id":866871160725794816,"tweet":"मूवी देखो","label":"NO"}\n',
  );
  expect(getStdout(["langid", "tag", "--json", ...input])).toMatch(
    /^\{"id":866871160725794816,"tweet":"movie dekho","label":"NO","tokens":\[\{/,
  );
  const out = join(createTempDirectory(), "a.csv");
  runLectkit(["langid", "tag", ...input, "--out", out]);
  expect(readFileSync(out, "utf8")).toBe("id,tweet,label,tags\n866871160725794816,movie dekho,NO,movie/en dekho/hi\n");
});

test("a tagger that is trained can be scored and used", () => {
  const data = createTempFile("a.conll", "quiero\tlang2\nmoney\tlang1\n\nmoney\tlang1\nquiero\tlang2\n\n".repeat(5));
  const [out, names] = [join(createTempDirectory(), "es-en.tagger"), ["--label-map", "lang1=en,lang2=es"]];
  expect(runLectkitJson("langid", "train", "--data", data, ...names, "--out", out)).toMatchObject({
    tokens: 20,
    languages: ["en", "es"],
  });
  expect(runLectkitJson("langid", "eval", "--data", data, ...names, "--model", out)).toMatchObject({
    n: 20,
    accuracy: 1,
    f1: { en: 1, es: 1 },
  });
  expect(getStdout(["langid", "tag", "--model", out, "quiero"])).toBe("quiero/es\n");
  expect(runLectkit(["langid", "train", "--data", data, "--out", out])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--overwrite"),
  });
  expect(runLectkit(["convert", "--to", "hindi", "--langid-model", out, "kya"]).status).toBe(2);
});

test("convert --lexicon keeps and replaces terms", () => {
  const lexicon = createTempFile("terms.csv", "Jio\npaytm,PayTM\n");
  const { stdout } = runLectkit(["convert", "--to", "hindi", "--lexicon", lexicon, "mera jio aur paytm"]);
  expect(stdout).toBe("मेरा jio और PayTM\n");
});
