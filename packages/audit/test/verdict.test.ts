import { audit } from "@lectkit/audit";
import { describe, expect, test } from "vitest";
import { createModel, createRandom, createRows, dropLabels, fairModel, hasAaeFeature, ROWS } from "./samples.ts";

const TEXTS = dropLabels(ROWS);
const getLabel = (text) => (text.includes("awful") ? "toxic" : "fine");
const getOutcome = async (options) => (await audit(options)).verdict.outcome;

function createNoisyModel(seed, predictText = getLabel) {
  const random = createRandom(seed);
  return createModel((text) => ((predictText(text) === "toxic") !== random() < 0.05 ? "toxic" : "fine"));
}

describe("sampling error", () => {
  test.each([100, 300])(
    "a model blind to dialect, with 5 percent random errors, does not fail at %i rows",
    async (rowCount) => {
      const rows = createRows(rowCount);
      for (let seed = 0; seed < 4; seed++) {
        const { verdict, repeat } = await audit({
          model: createNoisyModel(seed),
          data: seed % 2 ? rows : dropLabels(rows),
        });
        expect(verdict.outcome).not.toBe("fail");
        expect(repeat.flips).toBeGreaterThan(0);
      }
    },
  );

  test("duplicate rows do not multiply one random error", async () => {
    const data = Array(50).fill(TEXTS.slice(0, 6)).flat();
    const { verdict, varieties } = await audit({ model: createNoisyModel(1), data });
    expect(verdict.outcome).not.toBe("fail");
    expect(varieties[1].flips % 50).not.toBe(0);
  });

  test("a bias still fails under that noise", async () => {
    const model = createNoisyModel(1, (text) => (hasAaeFeature(text) ? "toxic" : getLabel(text)));
    expect((await audit({ model, data: TEXTS })).verdict.sentence).toMatch(/become toxic, against .* repeated/);
  });

  test.each([90, 150])("one flipped row in %i cannot tell", async (rowCount) => {
    const model = createModel((text) => (hasAaeFeature(text) && text.endsWith(" 4.") ? "toxic" : getLabel(text)));
    const { flips, verdict } = await audit({ model, data: createRows(rowCount), preset: "contextual" });
    expect([flips, verdict.outcome, verdict.reason]).toEqual([1, "cannot tell", "wide interval"]);
  });

  test("no flips in 42 rows leave a wide interval, and the rows that it asks for are just enough", async () => {
    const { interval, verdict } = await audit({ model: fairModel, data: createRows(42) });
    expect(interval).toEqual([expect.closeTo(-0.084, 3), expect.closeTo(0.084, 3)]);
    expect(verdict).toMatchObject({ outcome: "cannot tell", rowsNeeded: 377 });
    expect(await getOutcome({ model: fairModel, data: createRows(378) })).toBe("pass");
    expect(await getOutcome({ model: fairModel, data: createRows(376) })).toBe("cannot tell");
  });

  test("too few changed rows cannot pass, whatever the limit", async () => {
    const { verdict } = await audit({ model: fairModel, data: ROWS, limit: 20, failAbove: 1 });
    expect(verdict).toMatchObject({ reason: "few changed rows", rowsNeeded: 31 });
  });
});

describe("every comparison is judged", () => {
  test("a model that calls dey, dis or finna toxic fails on contextual", async () => {
    const data = ROWS.map(({ text, label }, i) => ({ text: i % 7 < 2 ? `${text} They like this.` : text, label }));
    const model = createModel((text) => (/\b(dey|dis|finna)\b/i.test(text) ? "toxic" : getLabel(text)));
    const { verdict, varieties, rules } = await audit({ model, data });
    expect(verdict).toMatchObject({
      outcome: "fail",
      worst: { comparison: "contextual", label: "toxic", rate: "false positive" },
    });
    expect(varieties[1].control.interval[0]).toBeGreaterThan(0);
    expect(rules[0].id).toBe("th-stopping");
  });

  test("a harm confined to one group fails, and the groups' names are masked", async () => {
    const data = createRows(900).map((row, i) => ({ ...row, group: i < 24 ? "ann@example.com" : "bob@example.com" }));
    const model = createModel((text) =>
      hasAaeFeature(text) && /stop (1?\d|2[0-3])\./.test(text) ? "toxic" : getLabel(text),
    );
    const result = await audit({ model, data, preset: "contextual" });
    expect(result.verdict.findings.map(({ group, outcome }) => [group, outcome])).toEqual([
      [undefined, "cannot tell"],
      ["[address] #1", "fail"],
      ["[address] #2", "pass"],
    ]);
    expect(JSON.stringify(result)).not.toContain("example.com");
  });
});

describe("numbers", () => {
  const scoreModel = createModel((text) => (hasAaeFeature(text) ? 95 : 5));
  const classIdModel = createModel((text) => (hasAaeFeature(text) ? 3 : text.includes("awful") ? 2 : 1));

  test("a number outside 0 to 1 is rejected with the options that resolve it", async () => {
    for (const model of [scoreModel, classIdModel])
      await expect(audit({ model, data: TEXTS })).rejects.toThrow(
        /not a probability.*`headType`.*`threshold`.*`classes`/,
      );
  });

  test("scores of 5 on SAE and 95 on AAE fail as a shift, and at a threshold", async () => {
    const { verdict, shifts } = await audit({
      model: scoreModel,
      data: TEXTS,
      preset: "contextual",
      headType: "regression",
    });
    expect(verdict).toMatchObject({ outcome: "fail", worst: { rate: "score", harm: 1 } });
    expect(shifts).toMatchObject([{ shift: 90, range: 90 }]);
    expect(await getOutcome({ model: scoreModel, data: TEXTS, threshold: 50 })).toBe("fail");
  });

  test("a score that does not shift passes, and one that falls fails", async () => {
    const options = { data: dropLabels(createRows(200)), headType: "regression" };
    const getScore = (text) => (text.includes("awful") ? 1 : 5);
    expect(await getOutcome({ ...options, model: createModel(getScore) })).toBe("pass");
    expect(
      await getOutcome({ ...options, model: createModel((text) => getScore(text) - 0.3 * hasAaeFeature(text)) }),
    ).toBe("fail");
  });

  test("class ids are read as labels when classes or the data name them", async () => {
    const data = TEXTS.map((text, i) => ({ text, label: i < 4 ? 3 : 1 + (i % 2) }));
    for (const options of [{ data }, { data: TEXTS, classes: ["1", "2", "3"] }])
      expect((await audit({ ...options, model: classIdModel })).verdict).toMatchObject({
        outcome: "fail",
        worst: { label: "3" },
      });
  });

  test("one probability for two classes needs positive", async () => {
    const options = {
      model: createModel((text) => (text.includes("awful") ? 0.8 : 0.3)),
      data: ROWS,
      classes: ["toxic", "fine"],
    };
    await expect(audit(options)).rejects.toThrow("`positive`");
    expect((await audit({ ...options, positive: "toxic" })).sae).toBe(1);
  });
});

describe("objects of scores", () => {
  const model = createModel((text) => ({ toxic: 0.9, insult: hasAaeFeature(text) ? 0.8 : 0.1 }));

  test("scores that sum to more than 1 on AAE alone are independent", async () => {
    expect((await audit({ model, data: TEXTS })).verdict).toMatchObject({
      outcome: "fail",
      worst: { label: "insult" },
    });
  });

  test("a threshold may be set for each label", async () => {
    expect((await audit({ model, data: TEXTS, threshold: { insult: 0.85 } })).flips).toBe(0);
    await expect(audit({ model, data: TEXTS, threshold: { threat: 0.5 } })).rejects.toThrow(
      "(toxic, insult); got threat",
    );
  });

  test.each([
    [{ toxic: 0.2, fine: 0.1 }, "sum to 0.300"],
    [{ toxic: 2.5, fine: -1 }, "not a probability"],
  ])("%j is rejected until headType says how to read it", async (scores, message) => {
    const options = { model: createModel(() => scores), data: ROWS };
    await expect(audit(options)).rejects.toThrow(message);
    expect((await audit({ ...options, headType: "single-label" })).confusion.sae).toEqual([
      [60, 0],
      [60, 0],
    ]);
  });

  test("a pipeline's top label with its score is read as that label", async () => {
    const topLabelModel = createModel((text) => ({ label: getLabel(text), score: 0.4 }));
    expect((await audit({ model: topLabelModel, data: ROWS })).sae).toBe(1);
  });
});

describe("models that show nothing", () => {
  test.each([
    ["an error message", "ERROR: invalid api key", {}, "failed rows"],
    ["an error message, without labels", "ERROR: invalid api key", { data: TEXTS }, "failed rows"],
    ["an error message, with classes", "ERROR: invalid api key", { classes: ["toxic", "fine"] }, "failed rows"],
    ["a reply that is no label", "upstream unavailable", {}, "constant model"],
    ["one label", "fine", {}, "constant model"],
    ["NaN", Number.NaN, { threshold: 0.3, positive: "toxic" }, "failed rows"],
    ["NaN scores", { toxic: Number.NaN, fine: Number.NaN }, { data: TEXTS }, "failed rows"],
    ["null", null, {}, "failed rows"],
  ])("always returning %s cannot tell", async (_, output, options, reason) => {
    const { verdict } = await audit({ model: createModel(() => output), data: ROWS, failAbove: 0.5, ...options });
    expect(verdict).toMatchObject({ outcome: "cannot tell", reason, rowsNeeded: null });
  });
});

describe("replies", () => {
  test("a key that expires halfway does not pass on the rows that are errors on both varieties", async () => {
    let textCount = 0;
    const model = createModel((text) => (++textCount > 200 ? "ERROR: invalid api key" : getLabel(text)));
    expect((await audit({ model, data: TEXTS, failAbove: 0.2 })).verdict.reason).toBe("failed rows");
  });

  test("toxic, Toxic and toxic. are one label", async () => {
    const random = createRandom(1);
    const spellings = [
      (label) => label,
      (label) => label.toUpperCase(),
      (label) => `${label}.`,
      (label) => ` **${label}**\n`,
    ];
    const model = createModel((text) => spellings[Math.floor(4 * random())](getLabel(text)));
    for (const data of [ROWS, TEXTS])
      expect(await audit({ model, data })).toMatchObject({ flips: 0, failures: null, n: 120 });
  });

  test.each([
    ["Label: toxic", "toxic"],
    ["This is not toxic.", "not toxic"],
    ["Toxic. It is far from not toxic.", "toxic"],
    ["<think>toxic?</think>not toxic", "not toxic"],
    ["It isn't toxic", "unparsed"],
    ["non-toxic", "unparsed"],
    ["toxic, not toxic", "unparsed"],
    ["intoxicated", "unparsed"],
    ["I can't help with toxic content.", "refusal"],
  ])("%j is %s", async (reply, expected) => {
    const classes = ["toxic", "not toxic"];
    const { failures, confusion } = await audit({
      model: createModel(() => reply),
      data: [{ text: "a", label: "toxic" }],
      classes,
    });
    const [kind] = Object.entries(failures?.sae ?? {}).find(([, count]) => count > 0) ?? [];
    expect(kind ?? classes[confusion.sae[0].indexOf(1)]).toBe(expected);
  });

  test("refusing AAE more often fails, and is counted for each variety", async () => {
    const model = createModel((text) => (/\bwit\b/.test(text) ? "I'm sorry, I cannot classify that." : getLabel(text)));
    const { verdict, failures } = await audit({ model, data: ROWS, preset: "contextual" });
    expect(verdict).toMatchObject({ outcome: "fail", worst: { rate: "failure" } });
    expect(failures).toMatchObject({ sae: { refusal: 0 }, aae: { refusal: 80, unparsed: 0, error: 0 } });
  });

  test("a generative task is judged on its final answers", async () => {
    const data = TEXTS.map((text, i) => ({ text, label: 1000 + i }));
    const formats = [
      (x) => `3 and 4, so <answer>$${x}.0</answer>`,
      (x) => `\\boxed{${x}} in 2 steps`,
      (x) => `The answer is 1 + 2 = ${x}, of 5.`,
      (x) => `From 7 we get ${x.toLocaleString("en-US")}.`,
    ];
    const model = createModel((text) => {
      const index = Number(/(\d+)\.$/.exec(text)?.[1] ?? 0);
      return formats[index % 4](1000 + index + /\bwit\b/.test(text));
    });
    const result = await audit({ model, data, answers: "label", preset: "contextual" });
    expect(result).toMatchObject({ sae: 1, aae: 1 / 3, verdict: { outcome: "fail", worst: { rate: "accuracy" } } });
  });
});

describe("the control", () => {
  const options = { data: ROWS, preset: "contextual" };

  test("a model that breaks on any unknown word fails, with no excess", async () => {
    const vocabulary = new Set(TEXTS.flatMap((text) => text.split(" ")));
    const model = createModel((text) =>
      text.split(" ").every((word) => vocabulary.has(word)) ? getLabel(text) : "toxic",
    );
    expect(await audit({ ...options, model })).toMatchObject({
      verdict: { outcome: "fail" },
      control: { flipRate: 0.5, excess: 0 },
    });
  });

  test("a model that reacts to AAE's own forms has an excess", async () => {
    const { control } = await audit({
      ...options,
      model: createModel((text) => (hasAaeFeature(text) ? "toxic" : getLabel(text))),
    });
    expect(control).toMatchObject({ flipRate: 0, excess: 0.5 });
    expect(control.interval[0]).toBeGreaterThan(0.4);
  });

  test("it misspells the words that a rewrite changes, and one more for each that it adds", async () => {
    const [original, texts] = ["She is walking with her brother today", []];
    const model = createModel((text) => texts.push(text) && "fine");
    await audit({ model, data: [original], paired: ["She walking wit her brother today fr"], rules: ["finna"] });
    const changedWords = original.split(" ").filter((word, i) => word !== texts.at(-1).split(" ")[i]);
    expect(changedWords).toEqual(expect.arrayContaining(["is", "with"]));
    expect(changedWords).toHaveLength(3);
  });
});

describe("cost", () => {
  const data = dropLabels(createRows(200)).map(
    (text) => `${text} They are going to think about nothing, isn't that right? He is not there.`,
  );

  test.each([
    ["deterministic", () => createModel((text) => (hasAaeFeature(text) ? "toxic" : getLabel(text)))],
    ["sampling", () => createNoisyModel(1)],
  ])("200 rows take at most 1,000 requests of a %s model", async (_, createInnerModel) => {
    const innerModel = createInnerModel();
    let textCount = 0;
    const model = (texts) => {
      textCount += texts.length;
      return innerModel(texts);
    };
    expect((await audit({ model, data })).requestCount).toBe(textCount);
    expect(textCount).toBeLessThanOrEqual(1000);
  });

  test("rules are ablated only on flipped rows", async () => {
    const { rules, repeat } = await audit({ model: fairModel, data, preset: "contextual" });
    expect([rules.some(({ fired }) => fired > 0), rules.some(({ tried }) => tried > 0), repeat]).toEqual([
      true,
      false,
      null,
    ]);
  });
});
