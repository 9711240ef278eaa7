import { loadModel, openSequenceClassifier, saveModel, withNewHead } from "@lectkit/encoder";
import { expect, test } from "vitest";
import fixture from "../../../test/fixtures/zero-shot.json" with { type: "json" };
import { getModelDirectory } from "../../../test/models.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";

const openZeroShot = (options, directory = getModelDirectory("bert")) =>
  openSequenceClassifier(directory, { backend: "onnx", zeroShot: true, classes: ["a", "b"], ...options });

test.each(fixture.cases)(
  "$family with $options has the scores of the pipeline",
  async ({ family, options, scores }) => {
    await using classifier = await openZeroShot(options, getModelDirectory(family));
    const predictions = await classifier.predict(fixture.texts);
    expect(predictions.map((prediction) => prediction.scores)).toEqual(
      scores.map((row) => Object.fromEntries(options.classes.map((name) => [name, expect.closeTo(row[name], 5)]))),
    );
    expect(predictions.at(-1).truncated).toBe(true);
  },
);

test.each([
  [{ classes: undefined }, "needs distinct, non-empty `classes`"],
  [{ classes: ["a", "a"] }, "needs distinct, non-empty `classes`"],
  [{ template: "It is bad." }, "must contain {}"],
  [{ zeroShot: false, template: "{}" }, "`template` needs `zeroShot`"],
])("%j is refused", (options, message) => expect(openZeroShot(options)).rejects.toThrow(message));

test("pairs, an overlong template and a model without an entailment label are refused", async () => {
  await using classifier = await openZeroShot({ template: `${"a ".repeat(50)}{}` });
  await expect(classifier.predict([["a", "b"]])).rejects.toThrow("the data has pairs");
  await expect(classifier.predict(["a"])).rejects.toThrow("leaves none for the first");
  const directory = createTempDirectory();
  await saveModel(withNewHead(await loadModel(getModelDirectory("bert")), ["no", "yes"], 1), directory);
  await expect(openZeroShot({}, directory)).rejects.toThrow("are no, yes");
});
