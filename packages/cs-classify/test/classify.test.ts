import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { evaluateClassifier, openClassifier, studyClassifiers, trainClassifier } from "@lectkit/cs-classify/classify";
import { getWorkerExecArgv } from "@lectkit/files/internal";
import { expect, test } from "vitest";
import { getModelDirectory } from "../../../test/models.ts";
import { createTempDirectory, createTempFile, getSamplePath } from "../../../test/temp-files.ts";
import { chooseDecision } from "../src/classify/decision-search.ts";
import { limitCandidate } from "../src/classify/methods/fasttext-search.ts";
import { createFiller, createRows, writeRows } from "./corpora.ts";

const TEXTS = ["yaar ye movie mast thi 😀", "bilkul bakwas #flop", "", "constructor __proto__"];

/** Random posts. `getCue` adds words to a post of each label. */
function createCorpus(rowCount, labels, getCue) {
  const rows = Array.from({ length: rowCount }, (_, i) => {
    const label = labels[i % labels.length];
    return `${createFiller(i)} ${getCue(label, i)}\t${label}\n`;
  });
  return createTempFile("posts.tsv", `text\tlabel\n${rows.join("")}`);
}
const createSeparableCorpus = (labels = ["yes", "no"]) =>
  createCorpus(200, labels, (label) => ({ yes: "mast", no: "bakwas", maybe: "theek" })[label]);

async function predictTexts(options, texts = TEXTS) {
  const { predict, close } = await openClassifier(options);
  return predict(texts).finally(close);
}

function predictInChildProcess(model) {
  const script = `import { openClassifier } from "@lectkit/cs-classify/classify";
    await using classifier = await openClassifier({ model: process.argv[1] });
    console.log(JSON.stringify(await classifier.predict(${JSON.stringify(TEXTS)})));`;
  const nodeArguments = [...getWorkerExecArgv(), "--input-type=module", "--eval", script, model];
  return JSON.parse(execFileSync(process.execPath, nodeArguments, { cwd: import.meta.dirname, encoding: "utf8" }));
}

test.each([
  ["linear", {}],
  ["fasttext", { trials: 13 }],
  ["cnn", { batchSize: 16 }],
  ["ulmfit", { batchSize: 16 }],
  ["xlmr", { model: getModelDirectory("xlm-roberta"), lr: 0.01, epochs: 8, route: "none" }],
  ["roberta", { model: getModelDirectory("roberta"), lr: 0.01, epochs: 8, translator: "gloss" }],
])(
  "%s fits a separable corpus, and predicts the same from another directory in a new process",
  async (method, settings) => {
    const [out, moved] = [createTempDirectory(), join(createTempDirectory(), "moved")];
    // The gloss of a post can exceed the tiny RoBERTa's 48 tokens, so there the keyword comes first.
    const data =
      method === "roberta"
        ? writeRows(createRows(200).map(([text, label]) => [text.replace(/(.*) (.*)/, "$2 $1"), label]))
        : createSeparableCorpus();
    const result = await trainClassifier({ method, data, out, threads: 1, ...settings });
    expect(result.test.f1.macro).toBeGreaterThan(0.8);
    expect([result.examples, result.validation.n, result.test.n]).toEqual([method === "linear" ? 180 : 162, 18, 20]);
    const expected = await predictTexts({ model: out });
    cpSync(out, moved, { recursive: true });
    rmSync(out, { recursive: true });
    expect(predictInChildProcess(moved)).toEqual(expected);
  },
);

test("a study finds a label leak, and masking it lowers the score", async () => {
  const data = createCorpus(600, ["no", "no", "no", "yes"], (label, i) =>
    label === "yes" ? ["#Taana", "#Vyangya"][(i >> 2) % 2] : "",
  );
  const options = { data, out: createTempDirectory(), methods: ["linear"], folds: 3 };
  const plain = await studyClassifiers(options);
  expect(plain.shortcuts).toHaveLength(1);
  expect(plain.shortcuts[0]).toMatchObject({
    label: "yes",
    when: "present",
    f1: 1,
    words: expect.arrayContaining(["taana", "vyangya"]),
  });
  expect(plain.runs.map(({ method, test }) => [method, test.n, test.f1.positive])).toEqual([
    ["majority", 600, 0],
    ["linear", 600, 1],
  ]);
  expect(plain.runs[0].againstLinear.positive).toEqual({ difference: -1, interval: [-1, -1] });
  expect((await predictTexts({ model: options.out }, ["aaj #taana", "aaj"])).map(({ label }) => label)).toEqual([
    "yes",
    "no",
  ]);
  expect((await studyClassifiers(options)).runs.every(({ reused }) => reused)).toBe(true);
  const masked = await studyClassifiers({ ...options, maskShortcuts: true });
  expect(masked.runs[1].test.f1.positive).toBeLessThan(0.45);
  expect(existsSync(join(options.out, plain.best, "lectkit.json"))).toBe(true);
});

test("a label that correlates with the absence of some words is found too, and noise is not", async () => {
  const runStudy = (getCue) =>
    studyClassifiers({
      data: createCorpus(600, ["no", "no", "no", "yes"], getCue),
      out: createTempDirectory(),
      methods: [],
    });
  const { shortcuts } = await runStudy((label, i) => (label === "no" ? ["khel", "neta", "cinema"][i % 4] : ""));
  expect(shortcuts.map(({ when, words }) => [when, words.toSorted()])).toEqual([
    ["absent", ["cinema", "khel", "neta"]],
  ]);
  expect((await runStudy(() => "")).shortcuts).toEqual([]);
});

test("nothing that is chosen depends on the test rows", async () => {
  const data = getSamplePath("posts");
  const getChoices = async (content) => {
    const { decision, classWeights, chosen, overlap } = await trainClassifier({
      method: "linear",
      data,
      test: createTempFile("t.csv", `text,label\n${content}`),
      out: createTempDirectory(),
    });
    return { decision, classWeights, chosen, overlap };
  };
  const first = await getChoices("bahut accha,positive\nbekaar,negative\n");
  expect(await getChoices("bahut accha,negative\nChai aur samosa dono badhiya the!,negative\n")).toEqual({
    ...first,
    overlap: 1,
  });
});

test("three labels have no positive F1, and a threshold is for two", async () => {
  const [data, model] = [createSeparableCorpus(["yes", "no", "maybe"]), createTempDirectory()];
  await trainClassifier({ method: "linear", data, out: model });
  expect((await evaluateClassifier({ model, data })).f1).toEqual({ macro: 1, weighted: 1 });
  await expect(openClassifier({ model, threshold: 0.5 })).rejects.toThrow("two labels");
  await expect(trainClassifier({ method: "linear", data, out: model })).rejects.toThrow("`overwrite`");
});

test("the decision is optimal on the given rows", () => {
  const rows = [0.1, 0.2, 0.3, 0.4].map((p) => [1 - p, p]);
  expect(chooseDecision([[0], [0], [1], [1]], rows, { count: 2, positive: 1, metric: "positive" })).toEqual({
    decision: { threshold: 0.25 },
    score: 1,
  });
  const three = [
    [0.5, 0.4, 0.1],
    [0.8, 0.1, 0.1],
    [0.1, 0.1, 0.8],
  ];
  expect(chooseDecision([[1], [0], [2]], three, { count: 3, metric: "macro" }).score).toBe(1);
});

test("the search's largest candidate is within the size limit", () => {
  const { dim, bucket } = limitCandidate(
    { epoch: 1, dim: 1000, bucket: 1e7, wordNgrams: 5, minn: 2 },
    { distinctWords: 20_000, words: 20, characters: 90 },
    20e6,
  );
  expect(4 * dim * (bucket + 20_000)).toBeLessThanOrEqual(20e6);
});

test("a model keeps its own conversion, and alone never calls a cloud service", async () => {
  const model = createTempDirectory();
  await trainClassifier({
    method: "linear",
    route: "english",
    translator: "gloss",
    data: getSamplePath("posts"),
    out: model,
  });
  expect(readdirSync(join(model, "conversion")).sort()).toEqual(["glossary", "tagger", "transliterator"]);
  const path = join(model, "lectkit.json");
  writeFileSync(path, readFileSync(path, "utf8").replaceAll('"gloss"', '"azure"'));
  await expect(openClassifier({ model })).rejects.toThrow("pass `translator` azure");
});

test("an interrupted and resumed run writes the weights of an uninterrupted one", async () => {
  const options = { method: "cnn", data: createSeparableCorpus(), epochs: 2, batchSize: 32, threads: 1 };
  const [expectedDirectory, out, controller] = [createTempDirectory(), createTempDirectory(), new AbortController()];
  await trainClassifier({ ...options, out: expectedDirectory });
  let stepCount = 0;
  const onProgress = ({ kind }) => kind === "training" && ++stepCount === 15 && controller.abort();
  await expect(trainClassifier({ ...options, out, signal: controller.signal, onProgress })).rejects.toThrow();
  await expect(trainClassifier({ ...options, out })).rejects.toThrow("`resume`");
  await trainClassifier({ ...options, out, resume: true, onProgress });
  expect(stepCount).toBe(24);
  expect(
    readFileSync(join(out, "model.safetensors")).equals(readFileSync(join(expectedDirectory, "model.safetensors"))),
  ).toBe(true);
});

test("a model that replaces another leaves nothing of it, and keeps the user's own files", async () => {
  const options = { data: getSamplePath("posts"), out: createTempDirectory(), overwrite: true };
  await trainClassifier({ ...options, method: "xlmr", model: getModelDirectory("xlm-roberta"), epochs: 1 });
  writeFileSync(join(options.out, "notes.txt"), "mine");
  await trainClassifier({ ...options, method: "linear" });
  expect(readdirSync(options.out).sort()).toEqual([
    "lectkit.json",
    "model.linear",
    "notes.txt",
    "outcome.json",
    "romanization",
  ]);
});
