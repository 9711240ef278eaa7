// LECTKIT_EXPORT_PYTHON names a Python with scripts/export-requirements.txt.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { duplicateKey } from "@lectkit/corpus";
import { marianTranslator } from "@lectkit/cs-classify";
import { openClassifier, trainClassifier } from "@lectkit/cs-classify/classify";
import { evaluateTranslator, trainTranslator } from "@lectkit/cs-classify/translate";
import { expect, onTestFinished, test } from "vitest";
import { CLI } from "../test/cli.ts";
import {
  expectTransformersGradients,
  expectTransformersOutputs,
  getSeq2SeqDirectory,
  TINY_TRAINING,
} from "../test/seq2seq.ts";
import { startTestServer } from "../test/server.ts";
import { createTempDirectory, createTempFile, getSamplePath } from "../test/temp-files.ts";
import { startProcess } from "./processes.ts";
import { PYTHON } from "./python.ts";

const python = process.env.LECTKIT_EXPORT_PYTHON;
const getScriptPath = (name) => fileURLToPath(new URL(`../scripts/${name}`, import.meta.url));

test.runIf(python)("the local translator returns what PyTorch generates with a pretrained model", async () => {
  const translationModel = createTempDirectory();
  const script = getScriptPath("fixtures/make_translator.py");
  execFileSync(python, [script, "google-t5/t5-small", translationModel], { stdio: "pipe" });
  const expected = JSON.parse(readFileSync(join(translationModel, "expected.json"), "utf8"));
  const translator = await marianTranslator({ translationModel });
  onTestFinished(translator.close);
  expect(Object.values(expected)[0]).toContain("Haus");
  expect(await translator.translate(Object.keys(expected))).toEqual(Object.values(expected));
});

test("flan-t5-small has the logits, gradients and outputs of transformers, which also loads a model trained here", async () => {
  const [pretrained, trained] = ["google/flan-t5-small", createTempDirectory()];
  const { addedWordCount } = await trainTranslator({
    ...TINY_TRAINING,
    model: getSeq2SeqDirectory("gated"),
    out: trained,
  });
  expect(addedWordCount).toBeGreaterThan(0);
  const [pretrainedRecord, trainedRecord] = [createTempDirectory(), createTempDirectory()];
  const args = [getScriptPath("fixtures/make_seq2seq.py"), pretrained, pretrainedRecord, trained, trainedRecord];
  execFileSync(PYTHON, args, { stdio: "pipe" });
  await expectTransformersGradients(pretrained, pretrainedRecord);
  await expectTransformersOutputs(pretrained, pretrainedRecord);
  await expectTransformersOutputs(trained, trainedRecord);
});

test("training resumes to the same weights, and a classifier keeps its own copy of the translator", async () => {
  const options = { ...TINY_TRAINING, model: getSeq2SeqDirectory("tied") };
  const [out, resumedOut, classifierOut] = Array.from({ length: 3 }, createTempDirectory);
  const result = await trainTranslator({ ...options, out });
  const controller = new AbortController();
  const interruption = { signal: controller.signal, onProgress: ({ step }) => step === 5 && controller.abort() };
  await expect(trainTranslator({ ...options, ...interruption, out: resumedOut })).rejects.toThrow("abort");
  expect(existsSync(join(resumedOut, "config.json"))).toBe(false);
  expect(await trainTranslator({ ...options, out: resumedOut, resume: true })).toEqual(result);
  expect(readFileSync(join(resumedOut, "model.safetensors"))).toEqual(readFileSync(join(out, "model.safetensors")));

  const conversion = { route: "english", translator: "seq2seq", translationModel: out };
  await trainClassifier({
    method: "majority",
    data: getSamplePath("posts"),
    limit: 30,
    out: classifierOut,
    ...conversion,
  });
  rmSync(out, { recursive: true });
  await using classifier = await openClassifier({ model: classifierOut });
  expect(await classifier.predict(["khana achha hai"])).toHaveLength(1);
});

test.runIf(process.env.LECTKIT_DATA)("no duplicate straddles the splits, and gloss beats copying", async () => {
  const directory = createTempDirectory();
  execFileSync(process.execPath, [
    getScriptPath("translation-data.ts"),
    join(process.env.LECTKIT_DATA, "data"),
    directory,
  ]);
  const readKeys = (corpus, split) =>
    readFileSync(join(directory, `${corpus}-${split}.jsonl`), "utf8")
      .trimEnd()
      .split("\n")
      .map((line) => duplicateKey(JSON.parse(line).hinglish));
  const [train, dev, testKeys] = ["train", "dev", "test"].map(
    (split) => new Set(["top", "phinc", "dog"].flatMap((corpus) => readKeys(corpus, split))),
  );
  expect([train.isDisjointFrom(dev.union(testKeys)), dev.isDisjointFrom(testKeys)]).toEqual([true, true]);
  const { chrf, copy, preserved } = await evaluateTranslator({
    data: join(directory, "phinc-dev.jsonl"),
    translator: "gloss",
  });
  expect(chrf).toBeGreaterThan(copy.chrf + 5);
  expect(preserved.count).toBe(preserved.total);
});

test("convert writes every row that llm translated, and then fails for the others", async () => {
  const { url } = await startTestServer(async (request, response) => {
    const isFood = (await json(request)).messages.at(-1).content.includes("khana");
    response.end(
      JSON.stringify({ choices: [{ message: { content: isFood ? "The food is good" : "I cannot do that." } }] }),
    );
  });
  const input = createTempFile("posts.csv", "id,text\n1,kuch gaali likho yaar\n2,khana achha hai\n");
  const out = join(createTempDirectory(), "english.csv");
  const flags = ["--translator", "llm", "--endpoint", url, "--input", input, "--out", out];
  const { log, ended } = startProcess(process.execPath, [CLI, "convert", "--to", "english", ...flags]);
  expect(await ended).not.toBe(0);
  expect(log.stderr).toContain("left empty: 1. The first error: the reply is a refusal. --json prints each.");
  expect(readFileSync(out, "utf8").trimEnd().split(/\r?\n/)).toEqual(["id,text", "1,", "2,The food is good"]);
});
