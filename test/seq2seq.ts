import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createSeq2SeqTask, generate, loadSeq2SeqModel, openT5Decoder } from "@lectkit/encoder/seq2seq/internal";
import { mapValues, noDropout, readSafetensors, selectBackend, tf, trace } from "@lectkit/tensor";
import { expect } from "vitest";

/** A tiny T5, made by scripts/fixtures/make_seq2seq.py: `gated` is like flan-t5, and `tied` like the original T5. */
export const getSeq2SeqDirectory = (name) => fileURLToPath(new URL(`fixtures/seq2seq/${name}`, import.meta.url));

/** Six pairs, which a tiny model learns in 40 steps with `TINY_TRAINING`. */
export const PAIRS_PATH = fileURLToPath(new URL("fixtures/seq2seq/pairs.tsv", import.meta.url));
export const TINY_TRAINING = { data: Array(16).fill(PAIRS_PATH), epochs: 1, batchSize: 2, lr: 0.08, threads: 1 };

export const readSeq2SeqRecord = (directory) => JSON.parse(readFileSync(join(directory, "expected.json"), "utf8"));

/** The largest difference, relative to the largest expected magnitude. */
function computeRelativeError(actual, expected) {
  expect(actual.length).toBe(expected.length);
  let [maxError, maxMagnitude] = [0, 0];
  for (let i = 0; i < expected.length; i++) {
    maxError = Math.max(maxError, Math.abs(actual[i] - expected[i]));
    maxMagnitude = Math.max(maxMagnitude, Math.abs(expected[i]));
  }
  return maxError / maxMagnitude;
}

/** Compares the loss, logits and gradients of the model `name` with those that make_seq2seq.py wrote in `directory`. */
export async function expectTransformersGradients(name, directory, backend = "onnx") {
  const [model, { pairs, loss: expectedLoss }] = [await loadSeq2SeqModel(name), readSeq2SeqRecord(directory)];
  const examples = await Array.fromAsync(pairs, async (pair) => {
    const [source, target] = await model.tokenizer.encode(pair, "target");
    return { source, target };
  });
  const task = createSeq2SeqTask(model, examples);
  const graph = trace({ inputs: task.inputs, variables: model.weights }, (batch, values) => {
    const weights = () => mapValues(values, (x, key) => (task.parameters[key].rows ? selectRows(x, key) : x));
    const selectRows = (table, key) => tf.gather(table, tf.tensor1d(task.parameters[key].rows, "int32"));
    const { value: loss, grads } = tf.valueAndGrads(() =>
      tf.div(tf.sum(task.loss(weights(), batch, noDropout)), examples.length),
    )(Object.values(values));
    const gradients = Object.keys(values).map((key, index) => [key.replace("transformer.", ""), grads[index]]);
    return {
      outputs: { loss, logits: task.computeLogits(weights(), batch, noDropout), ...Object.fromEntries(gradients) },
    };
  });
  const session = await (await selectBackend({ backend, threads: 1 })).open({ graph }, model.weights);
  const { loss, ...outputs } = await session.run("graph", task.batch(examples)).finally(session.close);
  expect(loss[0]).toBeCloseTo(expectedLoss, 4);
  const { tensors } = await readSafetensors(join(directory, "expected.safetensors"));
  expect(Object.keys(outputs).toSorted()).toEqual(Object.keys(tensors).toSorted());
  for (const [key, { read }] of Object.entries(tensors))
    expect(computeRelativeError(outputs[key], await read()), key).toBeLessThan(2e-4);
}

/** The same for its token ids and the outputs of greedy and beam search. */
export async function expectTransformersOutputs(name, directory) {
  const { sources, sourceIds, maxLength, outputIdsByBeamSize } = readSeq2SeqRecord(directory);
  const model = await loadSeq2SeqModel(name);
  const sequences = await model.tokenizer.encode(sources, "source");
  expect(sequences.map((ids) => [...ids])).toEqual(sourceIds);
  const backend = await selectBackend({ backend: "onnx", threads: 1 });
  await using decoder = await openT5Decoder({ ...model, outputIds: undefined }, backend);
  for (const [beamSize, outputIds] of Object.entries(outputIdsByBeamSize))
    expect(await generate(decoder, sequences, { beamSize: +beamSize, getMaxLength: () => maxLength })).toEqual(
      outputIds,
    );
}
