import { flag, libraryValue, list, option, positiveInteger } from "@lectkit/options";
import { Command } from "commander";
import { expect, test } from "vitest";
import { z } from "zod";
import { addCommand, replaceParameterNames } from "../src/flags.ts";

const Schema = z.object({
  batchSize: option(positiveInteger.default(32), "n", "rows in a step of `data`"),
  data: option(z.union([z.string(), libraryValue("an array")]), "file", "the rows"),
  stages: option(list(z.enum(["a", "b"])).optional(), "names", "stages"),
  threshold: option(z.union([z.number(), z.record(z.string(), z.number())]).optional(), "score", "threshold"),
  extraBody: option(z.record(z.string(), z.unknown()).optional(), "json", "fields"),
  out: option(z.union([z.string(), list(z.string())]).optional(), "file", "reports", { isRepeatable: true }),
  files: option(list(z.string()).optional(), "files...", "inputs"),
  cache: flag("no cache", true),
  libraryOnly: z.number().optional(),
});

function createCommand() {
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  return addCommand(program, "run", "", Schema);
}
const parseFlags = (text) => createCommand().parse(text.split(" "), { from: "user" }).opts();

test.each([
  ["--batch-size 8 --stages a,b", { batchSize: 8, stages: ["a", "b"] }],
  ["--threshold -0.5", { threshold: -0.5 }],
  ["--threshold toxic=0.3,insult=1", { threshold: { toxic: 0.3, insult: 1 } }],
  ['--extra-body {"a":[1,2]}', { extraBody: { a: [1, 2] } }],
  ["--out a,b.html --out c.md", { out: ["a,b.html", "c.md"] }],
  ["--files a,b c", { files: ["a,b", "c"] }],
  ["--no-cache", { cache: false }],
])("%s is parsed by its field's type, and no default is added", (text, expected) => {
  expect(parseFlags(`--data 1 ${text}`)).toEqual({ data: "1", cache: true, ...expected });
});

test.each([
  ["--batch-size 8", "required option '--data <file>'"],
  ["--data a --batch-size 0", "Expected a positive integer."],
  ["--data a --stages a,c", "one of a, b"],
  ["--data a --threshold high", "Expected a number."],
  ["--data a --threshold a=1,b", "Expected KEY=VALUE"],
  ["--data a --extra-body [1]", "Expected an object."],
  ["--data a --library-only 1", "unknown option"],
])("%s is rejected", (text, message) => {
  expect(() => parseFlags(text)).toThrow(message);
});

test("help and messages name flags in place of parameters", () => {
  expect(createCommand().helpInformation()).toContain("rows in a step of --data (default: 32)");
  expect(replaceParameterNames("Lower `batchSize`, not `libraryOnly`.")).toBe("Lower --batch-size, not `libraryOnly`.");
});
