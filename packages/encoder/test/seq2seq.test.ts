import {
  addWordTokens,
  generate,
  listDistinctIds,
  loadSeq2SeqModel,
  openT5Decoder,
  saveSeq2SeqModel,
} from "@lectkit/encoder/seq2seq/internal";
import { selectBackend } from "@lectkit/tensor";
import { describe, expect, test } from "vitest";
import { BACKENDS } from "../../../test/backends.ts";
import { getModelDirectory } from "../../../test/models.ts";
import {
  expectTransformersGradients,
  expectTransformersOutputs,
  getSeq2SeqDirectory,
  readSeq2SeqRecord,
} from "../../../test/seq2seq.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";

describe.each(["gated", "tied"])("a %s T5", (name) => {
  const directory = getSeq2SeqDirectory(name);
  test.each(BACKENDS)("has the logits, loss and gradients of transformers on %s", (backend) =>
    expectTransformersGradients(directory, directory, backend),
  );
  test.runIf(BACKENDS.includes("onnx"))("has the greedy and beam search outputs of transformers", () =>
    expectTransformersOutputs(directory, directory),
  );
});

const directory = getSeq2SeqDirectory("gated");

test.runIf(BACKENDS.includes("onnx"))("a restricted output layer also writes a row's own source tokens", async () => {
  const model = await loadSeq2SeqModel(directory);
  const { sourceIds, outputIdsByBeamSize } = readSeq2SeqRecord(directory);
  const sources = sourceIds.slice(0, 7).map((ids) => Int32Array.from(ids));
  const expected = outputIdsByBeamSize[1].slice(0, 7);
  // Each of these ids is available only by copying: no row writes it unless its source has it.
  const isCopied = (id) => expected.every((ids, row) => !ids.includes(id) || sources[row].includes(id));
  const outputIds = listDistinctIds([[model.config.eos_token_id], expected.flat().filter((id) => !isCopied(id))]);
  expect(expected.flat().some(isCopied)).toBe(true);
  const backend = await selectBackend({ backend: "onnx" });
  await using decoder = await openT5Decoder({ ...model, outputIds }, backend);
  expect(await generate(decoder, sources)).toEqual(expected);

  const batchOutputs = await generate(decoder, sources, { beamSize: 3 });
  for (const [row, source] of sources.entries()) {
    expect(await generate(decoder, [source], { beamSize: 3 })).toEqual([batchOutputs[row]]);
    expect(batchOutputs[row].filter((id) => !outputIds.includes(id) && !source.includes(id))).toEqual([]);
  }
});

test("a word token matches only a whole source word, even one that equals a piece, and survives saving", async () => {
  const original = await loadSeq2SeqModel(directory);
  const { firstWordId } = original.tokenizer;
  const outputDirectory = createTempDirectory();
  await saveSeq2SeqModel(await addWordTokens(original, [{ word: "hai", components: [[7, 2]] }]), outputDirectory);
  const { tokenizer, weights } = await loadSeq2SeqModel(outputDirectory);
  expect(tokenizer.words).toEqual(["hai"]);
  const [word, longerWords] = await tokenizer.encode(["hai", "chai hain"], "source");
  expect([...word]).toEqual([firstWordId, 1]);
  expect([longerWords, ...(await tokenizer.encode(["hai"], "target"))]).toEqual(
    await original.tokenizer.encode(["chai hain", "hai"], "source"),
  );
  const table = await weights["transformer.shared.weight"].read();
  expect(table.subarray(firstWordId * 16)).toEqual(table.subarray(7 * 16, 8 * 16));
});

test.each([
  ["bert", 'model_type "bert"'],
  ["t5", "is a classifier"],
])("the %s classifier is refused as a sequence-to-sequence model", async (family, message) => {
  await expect(loadSeq2SeqModel(getModelDirectory(family))).rejects.toThrow(message);
});
