import { pretrainLanguageModel, trainClassifier } from "@lectkit/cs-classify/classify";
import { expect, test } from "vitest";
import { createTempDirectory, createTempFile, getSamplePath } from "../test/temp-files.ts";

test("pretraining lowers the perplexity, and ULMFiT names the text that it started from", async () => {
  const text = createTempFile("hindi.txt", "आज मौसम बहुत अच्छा है\nकल हम बाज़ार जाएँगे\nखाना घर पर बना है\n".repeat(100));
  const model = createTempDirectory();
  const { perplexity, epochs } = await pretrainLanguageModel({
    data: [text],
    out: model,
    epochs: 4,
    batchSize: 2,
    lr: 0.02,
    threads: 1,
  });
  // The text repeats three lines, so it is fully predictable.
  expect(perplexity).toBeLessThan(Math.min(1.1, epochs[0].perplexity));
  const { settings } = await trainClassifier({
    method: "ulmfit",
    model,
    data: getSamplePath("posts"),
    epochs: 1,
    maxLength: 12,
    threads: 1,
    out: createTempDirectory(),
  });
  expect(settings.pretrainedOn.files).toEqual(["hindi.txt"]);
});
