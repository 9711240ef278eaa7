// LECTKIT_DATA names a directory of other people's files, which the project does not hold. See docs/contributing/development.md.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createSwitcher } from "@lectkit/codeswitch";
import { augment } from "@lectkit/codeswitch-files";
import { readPairs } from "@lectkit/nli-debias";
import { describe, expect, test } from "vitest";
import { createTempDirectory } from "../test/temp-files.ts";

const root = process.env.LECTKIT_DATA;

describe.runIf(root)("public data", () => {
  test.each([
    ["sentences", 39],
    ["rules", 46],
  ])("the paper's %s come out as printed", (kind, count) => {
    const cases = JSON.parse(readFileSync(join(root, "cases/paper-examples.json"), "utf8"))[kind];
    expect(cases).toHaveLength(count);
    for (const { rule, sae, aae, accept = [] } of cases) {
      const { text } = createSwitcher({ preset: "paper", rules: rule && [rule] }).switch(sae);
      expect.soft([aae, ...accept].map((form) => form.toLowerCase())).toContain(text);
    }
  });

  test.each([
    ["mnli_glue_dev_matched_head.tsv", 5, 0, "mnli/dev-matched"],
    ["mnli_glue_test_matched_head.tsv", 5, 0],
    ["mnli_glue_train_48.tsv", 48, 0],
    ["mnli_validation_matched_1000.parquet", 1000, 0, "mnli/dev-matched"],
    ["snli_glue_train_48.tsv", 48, 0],
    ["snli_kaggle_dev_200.csv", 199, 1, "snli/dev"],
    ["snli_official_dev_500.txt", 490, 10, "snli/dev"],
  ])("%s reads with no flags, and augment keeps its labels", async (name, count, skipped, sameAs) => {
    const data = join(root, "data/nli-layouts", name);
    const set = await readPairs(data);
    expect([set.pairs.length, set.skipped, set.labelled]).toEqual([count, skipped, !name.includes("_test_")]);
    if (sameAs)
      expect(set.pairs).toEqual((await readPairs(join(root, `data/${sameAs}.jsonl.gz`))).pairs.slice(0, count));
    const { switch: rewrite } = createSwitcher();
    const expected = set.pairs.map(({ premise, hypothesis, label }) => ({
      premise: rewrite(premise).text,
      hypothesis: rewrite(hypothesis).text,
      label,
    }));
    const out = join(createTempDirectory(), name);
    await augment({ data, out });
    expect((await readPairs(out)).pairs).toEqual(expected);
  });
});

test.skipIf(!process.env.LECTKIT_DATA)(
  "the Hinglish corpora read as distributed, and the study finds the leak of one",
  async () => {
    const { studyClassifiers } = await import("@lectkit/cs-classify/classify");
    const file = (name) => `${process.env.LECTKIT_DATA}/data/${name}`;
    const study = (options) => studyClassifiers({ ...options, methods: [], out: createTempDirectory() });
    const sarcasm = await study({
      data: file("sarcasm/Sarcasm_tweets.txt"),
      labels: file("sarcasm/Sarcasm_tweet_truth.txt"),
    });
    expect(sarcasm).toMatchObject({ n: 5250, positive: "YES", skipped: [] });
    expect(sarcasm.shortcuts.map(({ when, f1 }) => [when, f1 > 0.78])).toEqual([
      ["absent", true],
      ["present", true],
    ]);
    const hate = await study({ data: file("hate/hate_speech.tsv") });
    expect(hate).toMatchObject({ n: 4574, labels: ["no", "yes"], shortcuts: [] });
    expect(hate.skipped).toHaveLength(5);
    expect((await study({ data: file("sentiment/sentimix-trial.conll.gz") })).labels).toEqual([
      "negative",
      "neutral",
      "positive",
    ]);
  },
);
