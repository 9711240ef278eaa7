import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exportSheets } from "@lectkit/codeswitch-files";
import {
  openClassifier,
  pretrainLanguageModel,
  studyClassifiers,
  trainClassifier,
} from "@lectkit/cs-classify/classify";
import { InputError } from "@lectkit/errors";
import { debias, studyNli, trainNli } from "@lectkit/nli-debias";
import { audit, exportModel } from "@lectkit/pipelines";
import { reproduce } from "@lectkit/reproduce";
import { expect, test } from "vitest";
import { runLectkit } from "../test/cli.ts";
import { listFiles, readFiles, writeFiles } from "../test/directory-contents.ts";
import { createMockCorpora } from "../test/mocks.ts";
import { getModelDirectory } from "../test/models.ts";
import { createTempDirectory, createTempFile, getSamplePath } from "../test/temp-files.ts";
import { startLectkit } from "./processes.ts";

const MACHINE = { backend: "onnx", threads: 1 };
const NLI = {
  ...MACHINE,
  model: getModelDirectory("bert"),
  train: getSamplePath("train"),
  dev: getSamplePath("dev"),
  limit: 12,
  epochs: 1,
};
const PAIRS = { ...MACHINE, model: getModelDirectory("bert"), data: getSamplePath("train"), limit: 30, epochs: 1 };
const POSTS = { ...MACHINE, data: getSamplePath("posts"), epochs: 1, trials: 1, maxLength: 4 };
const trainMethod = (settings) => (options) => trainClassifier({ ...POSTS, ...settings, ...options });

/** Every command that writes several files. `classify pretrain` covers the files of `ulmfit`. */
const DIRECTORY_COMMANDS = {
  "classify train --method linear": trainMethod({ method: "linear", route: "english", translator: "gloss" }),
  "classify train --method fasttext": trainMethod({ method: "fasttext" }),
  "classify train --method cnn": trainMethod({ method: "cnn", classWeights: "none" }),
  "classify train --method xlmr": trainMethod({
    method: "xlmr",
    model: getModelDirectory("xlm-roberta"),
    maxLength: 8,
    route: "none",
  }),
  "classify pretrain": (options) =>
    pretrainLanguageModel({
      ...MACHINE,
      data: [createTempFile("a.txt", "आज\nकल\n")],
      epochs: 1,
      batchSize: 1,
      ...options,
    }),
  "classify study": (options) => studyClassifiers({ ...POSTS, methods: [], folds: 2, ...options }),
  "nli train": (options) => trainNli({ ...NLI, ...options }),
  "nli study": (options) =>
    studyNli({ ...NLI, test: getSamplePath("dev"), methods: ["base"], testPresets: [], ...options }),
  debias: (options) => debias({ ...PAIRS, ...options }),
  export: (options) => exportModel({ ...PAIRS, ...options }),
  audit: ({ out, overwrite }) => audit({ ...PAIRS, out: join(out, "report.html"), overwrite }),
  "rate export": (options) => exportSheets({ data: getSamplePath("train"), task: "rate", raters: 1, ...options }),
  async reproduce(options) {
    const data = createTempDirectory();
    await createMockCorpora(data);
    return reproduce({ table: "hinglish-1", data, ...options });
  },
};

/** The user's files, in each directory that lectkit uses. */
const NEIGHBOURING_FILES = Object.fromEntries(
  [
    "notes.txt",
    "conversion/notes.txt",
    "checkpoint/weights.pt",
    "checkpoint/none/notes.txt",
    "checkpoint/model/notes.txt",
    "onnx/notes.txt",
    ".jobs/notes.txt",
  ].map((file) => [file, "foreign"]),
);

test.each(Object.keys(DIRECTORY_COMMANDS))(
  "%s leaves foreign files intact, under every name that it writes",
  async (name) => {
    const runCommand = DIRECTORY_COMMANDS[name];
    const out = createTempDirectory();
    writeFiles(out, NEIGHBOURING_FILES);
    await runCommand({ out });
    const outputFiles = listFiles(out).filter((file) => !(file in NEIGHBOURING_FILES));
    await runCommand({ out, overwrite: true });
    expect(readFiles(out, Object.keys(NEIGHBOURING_FILES))).toEqual(NEIGHBOURING_FILES);

    expect(outputFiles.length).toBeGreaterThan(1);
    // `overwrite` is about the report that `out` names.
    for (const file of outputFiles.filter((file) => file !== "report.html")) {
      const directory = createTempDirectory();
      const foreignFiles = { [file]: '{"owner": "user"}' };
      writeFiles(directory, foreignFiles);
      await runCommand({ out: directory, overwrite: true, resume: true }).catch((error) =>
        expect(error, error.stack).toBeInstanceOf(InputError),
      );
      expect(readFiles(directory, [file])).toEqual(foreignFiles);
    }
  },
);

const STORED_CLASSIFIER = join(import.meta.dirname, "../test/fixtures/stored/study");
const TEXTS = "text\nThe dog is going home.\n";

/** Every command that writes one file: its arguments, and the content of its input. */
const FILE_COMMANDS = [
  ["switch --input in.tsv", TEXTS],
  ["translit --input in.tsv", TEXTS],
  ["convert --to mixed --input in.tsv", TEXTS],
  ["langid tag --input in.tsv", TEXTS],
  ["classify predict --model model --input in.tsv", TEXTS],
  ["augment in.tsv", TEXTS],
  ["rules mine --sae in.tsv --aae in.tsv", TEXTS],
  ["langid train --data in.tsv", "yeh\thi\nmovie\ten\n\n".repeat(20)],
];

test.each(FILE_COMMANDS)("%s writes over neither its input nor a foreign file", (command, content) => {
  const cwd = createTempDirectory();
  const foreignFiles = { "in.tsv": content, "old.tsv": "foreign", ".out.tsv.shards/notes.txt": "foreign" };
  writeFiles(cwd, foreignFiles);
  symlinkSync(STORED_CLASSIFIER, join(cwd, "model"));
  symlinkSync("in.tsv", join(cwd, "link.tsv"));
  const runCommand = (...flags) => runLectkit([...command.split(" "), ...flags], { cwd });
  expect(runCommand("--out", "link.tsv", "--overwrite")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("also the input"),
  });
  expect(runCommand("--out", "old.tsv").status).toBe(2);
  expect(runCommand("--out", "out.tsv")).toMatchObject({ status: 0 });
  expect(readFiles(cwd, Object.keys(foreignFiles))).toEqual(foreignFiles);
});

test("no command that writes several files replaces its model or its data", async () => {
  const out = createTempDirectory();
  await trainNli({ ...NLI, out });
  for (const name of ["nli train", "debias", "export", "classify train --method xlmr"])
    await expect(DIRECTORY_COMMANDS[name]({ model: out, out, overwrite: true }), name).rejects.toThrow(
      /also the input|own weights/,
    );
  for (const [name, file] of [
    ["classify study", "study.json"],
    ["rate export", "rate-1.csv"],
  ]) {
    writeFileSync(join(out, file), TEXTS);
    await expect(DIRECTORY_COMMANDS[name]({ data: join(out, file), out, overwrite: true })).rejects.toThrow(
      "also the input",
    );
  }
  const data = createTempFile("reviews.json", '[{"text": "a"}]');
  await expect(audit({ ...PAIRS, data, out: data.replace(".json", ".html"), overwrite: true })).rejects.toThrow(
    "also the input",
  );
});

test("twenty pairs of concurrent runs each leave one complete model", async () => {
  const MODEL_FILES = { linear: "model.linear", majority: "shares.json" };
  const errors = [];
  for (let pairIndex = 0; pairIndex < 20; pairIndex++) {
    const out = join(createTempDirectory(), "model");
    const runs = Object.keys(MODEL_FILES).map((method) => ({
      method,
      ...startLectkit([
        "classify",
        "train",
        "--method",
        method,
        "--route",
        "mixed",
        "--data",
        getSamplePath("posts"),
        "--out",
        out,
      ]),
    }));
    const exitCodes = await Promise.all(runs.map(({ ended }) => ended));
    expect(exitCodes.toSorted()).toEqual([0, 2]);
    const { method } = runs[exitCodes.indexOf(0)];
    errors.push(runs[exitCodes.indexOf(2)].log.stderr);
    const expectedFiles = [
      "conversion/tagger",
      "conversion/transliterator",
      "lectkit.json",
      "outcome.json",
      MODEL_FILES[method],
    ];
    expect(listFiles(out)).toEqual(expectedFiles.sort());
    const classifier = await openClassifier({ model: out });
    expect([classifier.method, (await classifier.predict(["bahut accha"])).length]).toEqual([method, 1]);
  }
  expect(errors.join("")).toContain("in use by another lectkit run");
});
