import { readFile, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { InputError, messageOf } from "@lectkit/errors";
import { readFastText } from "@lectkit/fasttext";
import { fastTextProgram, trainFastText } from "@lectkit/fasttext/train";
import { mapInterruptibly } from "@lectkit/jobs/internal";
import { maskIdentifiers } from "@lectkit/report";
import { deriveSeed } from "@lectkit/tensor/host";
import pMap from "p-map";
import type { Method } from "../method.ts";
import { createModelClassifier } from "../model-classifier.ts";
import { tokenizeWords } from "../words.ts";
import { type Candidate, DEFAULT_CANDIDATE, limitCandidate, perturbCandidate } from "./fasttext-search.ts";

const FILE = "model.bin";
/** A round's trials perturb the same candidate, so they can run in parallel. The value determines the search's result. */
const TRIALS_PER_ROUND = 4;

const tokenizeLine = (text: string): string => tokenizeWords(text).join(" ");

/** A model's dictionary stores every training token, so each identifier becomes one token such as `<address>`. */
const tokenizeMaskedLine = (text: string): string =>
  tokenizeLine(maskIdentifiers(text)).replace(/\[ (address|link|handle|number) \]/g, "<$1>");

/** The model's labels are indices into the classifier's. */
function createLinePredictor(bytes: Uint8Array, name?: string): (line: string) => number[] {
  const model = readFastText(bytes, name);
  const order = model.labels.map((_, label) => model.labels.indexOf(String(label)));
  return (line) => {
    // fastText adds 1e-5 to each probability.
    const raw = model.probabilities(line);
    const total = raw.reduce((a, b) => a + b, 0);
    return order.map((index) => (total > 0 ? raw[index]! / total : 1 / order.length));
  };
}

export const method: Method = {
  async prepare({ trials = 100, maxSize = 20 }, { signal, threads, onProgress }) {
    fastTextProgram();
    return {
      files: [FILE],
      settings: { trials, maxSize, masksIdentifiers: true },
      async fit({ train, validation, scoreValidation, seed, headType }) {
        if (headType === "multi-label")
          throw new InputError("fasttext cannot be trained on multi-label data. Use any other method.");
        const examples = await mapInterruptibly(
          train,
          ({ text, classIndices }) => ({ text: tokenizeMaskedLine(text), label: String(classIndices[0]) }),
          signal,
        );
        const validationLines = await mapInterruptibly(validation, ({ text }) => tokenizeMaskedLine(text), signal);
        const words = examples.flatMap(({ text }) => text.split(" "));
        const characters = words.reduce((sum, { length }) => sum + length, 0) / train.length;
        const corpus = { distinctWords: new Set(words).size + 1, words: words.length / train.length, characters };
        const runTrial = async (candidate: Candidate) => {
          const chosen = limitCandidate(candidate, corpus, maxSize * 1e6);
          const bytes = await trainFastText(examples, { ...chosen, signal });
          return {
            chosen,
            bytes,
            score: scoreValidation(await mapInterruptibly(validationLines, createLinePredictor(bytes), signal)),
          };
        };
        // A high rate can diverge, and autotune skips such a trial too.
        const ignoreDivergence = (error: unknown): undefined => {
          if (!(error instanceof InputError && /NaN/.test(messageOf(error)))) throw error;
        };
        let best = await runTrial(DEFAULT_CANDIDATE);
        for (let done = 1; done < trials; done += TRIALS_PER_ROUND) {
          const candidates = Array.from({ length: Math.min(TRIALS_PER_ROUND, trials - done) }, (_, i) =>
            perturbCandidate(best.chosen, done / trials, deriveSeed(seed, done + i)),
          );
          const concurrency = threads ?? availableParallelism();
          for (const trial of await pMap(candidates, (candidate) => runTrial(candidate).catch(ignoreDivergence), {
            concurrency,
          })) {
            if (trial && trial.score > best.score) best = trial;
          }
          onProgress?.({ kind: "searching", done: done + candidates.length, total: trials });
        }
        return {
          score: best.score,
          chosen: best.chosen,
          save: (directory) => writeFile(join(directory, FILE), best.bytes),
        };
      },
    };
  },
  async open(directory, model, { signal }) {
    const path = join(directory, FILE);
    const computeProbabilities = createLinePredictor(await readFile(path), path);
    const tokenize = model.settings.masksIdentifiers ? tokenizeMaskedLine : tokenizeLine;
    return createModelClassifier(directory, model, (texts) =>
      mapInterruptibly(texts, (text) => ({ probabilities: computeProbabilities(tokenize(text)) }), signal),
    );
  },
};
