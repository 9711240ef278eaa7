import { join } from "node:path";
import { readJson, writeJson } from "@lectkit/files";
import { z } from "zod";
import { countLabels } from "../head.ts";
import type { Method } from "../method.ts";
import { createModelClassifier } from "../model-classifier.ts";

const FILE = "shares.json";

/** Predicts each label's frequency in the training rows for every text. */
export const method: Method = {
  prepare: async () => ({
    files: [FILE],
    settings: {},
    async fit({ train, validation, labels, scoreValidation }) {
      const truths = train.map(({ classIndices }) => classIndices);
      const frequencies = countLabels(truths, labels.length).map((count) => count / train.length);
      return {
        score: scoreValidation(validation.map(() => frequencies)),
        save: (directory) => writeJson(join(directory, FILE), frequencies),
      };
    },
  }),
  async open(directory, model) {
    const probabilities = await readJson(join(directory, FILE), z.array(z.number()));
    return createModelClassifier(directory, model, async (texts) => texts.map(() => ({ probabilities })));
  },
};
