import { openConverter } from "@lectkit/cs-classify";
import { evaluateTranslator, trainTranslator } from "@lectkit/cs-classify/translate";
import { loadSeq2SeqModel } from "@lectkit/encoder/seq2seq/internal";
import { expect, test } from "vitest";
import { getSeq2SeqDirectory, PAIRS_PATH, TINY_TRAINING } from "../../../test/seq2seq.ts";
import { createTempDirectory, createTempFile } from "../../../test/temp-files.ts";

const writePairs = (pairs, header = "hinglish\tenglish") =>
  createTempFile("pairs.tsv", [header, ...pairs.map((pair) => pair.join("\t"))].join("\n"));

test("a translator learns, counts the rows that it skips, and serves convert", async () => {
  const data = [
    ...TINY_TRAINING.data,
    writePairs([
      ["kuch nahi", ""],
      ["bahut ".repeat(200), "very"],
    ]),
  ];
  const dev = [writePairs([["Kaam achha hai!", "The work is good"]])];
  const [out, losses] = [createTempDirectory(), []];
  const onProgress = ({ loss }) => loss && losses.push(loss);
  const result = await trainTranslator({
    ...TINY_TRAINING,
    model: getSeq2SeqDirectory("tied"),
    data,
    dev,
    out,
    onProgress,
  });
  expect(result).toMatchObject({ trainCount: 80, skipped: { empty: 1, duplicatesValidation: 16, tooLong: 1 } });
  expect(losses.at(-1)).toBeLessThan(losses[0] / 4);
  expect((await loadSeq2SeqModel(out)).tokenizer.words).toEqual(expect.arrayContaining(["khana", "hai"]));

  const converter = await openConverter({ to: "english", translator: "seq2seq", translationModel: out, threads: 1 });
  expect(await converter.convert(["mera rahul@okbank kab aayega? खाना achha hai 🙏"]).finally(converter.close)).toEqual(
    ["When will my rahul@okbank come? The food is good 🙏"],
  );
});

test("eval scores a translator beside copying, and counts overlap with training files", async () => {
  const data = writePairs(
    [
      ["3 din", "3 day"],
      ["mera AB12", "my AB12"],
      ["", "empty"],
    ],
    "hi\ten",
  );
  const train = [writePairs([["Mera AB12!", "my AB12"]], "hi\ten")];
  const result = await evaluateTranslator({ data, train, columns: ["hi", "en"], translator: "gloss" });
  expect(result).toMatchObject({ n: 2, chrf: 100, preserved: { count: 2, total: 2 }, skippedCount: 1, overlap: 1 });
  expect(result.copy.chrf).toBeLessThan(50);
});

test.each([
  [{ columns: ["hinglish"] }, "`columns` must be two names"],
  [{ columns: ["a", "b"] }, "has no column a and b"],
  [{ maxLength: 1 }, "is left to train on"],
  [{ dropout: 1 }, "`dropout` must be"],
])("training with %j is refused", async (options, message) => {
  const required = { model: getSeq2SeqDirectory("tied"), data: [PAIRS_PATH], out: createTempDirectory() };
  await expect(trainTranslator({ ...required, ...options })).rejects.toThrow(message);
});
