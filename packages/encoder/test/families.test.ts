import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  batchInputs,
  classify,
  encode,
  hasHead,
  loadModel,
  openPredictor,
  packBatch,
  runModel,
  saveModel,
  withNewHead,
} from "@lectkit/encoder";
import { saveOnnx } from "@lectkit/encoder/onnx";
import {
  drawNoise,
  dropoutFrom,
  NOISE_INPUTS,
  noDropout,
  readSafetensors,
  selectBackend,
  tf,
  trace,
} from "@lectkit/tensor";
import { openOnnx } from "@lectkit/tensor/onnx";
import { describe, expect, test } from "vitest";
import { BACKENDS, computeMaxDifference } from "../../../test/backends.ts";
import { FURTHER_FAMILIES, getModelDirectory, readExpectedOutputs } from "../../../test/models.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";

/** The logits of a packed batch, the mean of their squared norms, and its gradient for each weight. */
async function computeGradients({ config, weights }, sequences, backend, dropoutSeed) {
  const names = Object.keys(weights);
  const graph = trace({ inputs: { ...batchInputs(config), ...NOISE_INPUTS }, variables: weights }, (batch, values) => {
    const dropout = dropoutSeed ? dropoutFrom(batch) : noDropout;
    let logits: tf.Tensor;
    const { value: loss, grads } = tf.valueAndGrads(() => {
      logits = tf.keep(classify(config, values, encode(config, values, batch, dropout), dropout));
      return tf.mul(tf.sum(tf.square(logits)), 1 / sequences.length);
    })(Object.values(values));
    return { outputs: { logits, loss, ...Object.fromEntries(names.map((name, index) => [name, grads[index]])) } };
  });
  const session = await (await selectBackend({ backend })).open({ graph }, weights);
  const feeds = packBatch(config, sequences);
  const noise = drawNoise(graph, feeds, dropoutSeed ?? 0);
  const { logits, loss, ...gradients } = await session.run("graph", { ...feeds, ...noise }).finally(session.close);
  return { logits, loss: loss[0], gradients };
}

async function loadFixture(family) {
  const model = await loadModel(getModelDirectory(family));
  return { model, sequences: await model.tokenizer.encode(readExpectedOutputs(family).pairs) };
}

describe.each(FURTHER_FAMILIES)("%s", (family) => {
  const expectedLogits = readExpectedOutputs(family).logits.flat();

  test.each(BACKENDS)("has PyTorch's logits and gradients on %s", async (backend) => {
    const { model, sequences } = await loadFixture(family);
    expect(sequences.map(({ ids }) => [...ids])).toEqual(readExpectedOutputs(family).ids);
    const { logits, gradients } = await computeGradients(model, sequences, backend);
    expect(computeMaxDifference(logits, expectedLogits)).toBeLessThan(1e-4);
    const { tensors } = await readSafetensors(join(getModelDirectory(family), "gradients.safetensors"));
    expect(Object.keys(gradients).toSorted()).toEqual(Object.keys(tensors).toSorted());
    for (const [name, { read }] of Object.entries(tensors))
      expect(computeMaxDifference(gradients[name], await read()), name).toBeLessThan(1e-4);
  });

  test.runIf(BACKENDS.includes("onnx"))("predicts PyTorch's logits, as does its export on padded rows", async () => {
    const { model, sequences } = await loadFixture(family);
    const predictor = await openPredictor(model, await selectBackend({ backend: "onnx" }));
    const rows = await predictor.logits(sequences, { batchSize: 5 }).finally(predictor.close);
    expect(
      computeMaxDifference(
        rows.flatMap((row) => [...row]),
        expectedLogits,
      ),
    ).toBeLessThan(1e-4);

    const directory = createTempDirectory();
    const [file] = await saveOnnx(model, directory, "fp32");
    const exported = await openOnnx(join(directory, file));
    const padRows = (getValue, padding = 0) =>
      Int32Array.from(
        sequences.flatMap((sequence) =>
          Array.from({ length: model.tokenizer.limit }, (_, column) =>
            column < sequence.ids.length ? getValue(sequence, column) : padding,
          ),
        ),
      );
    const feeds = {
      input_ids: padRows(({ ids }, column) => ids[column], model.config.pad_token_id),
      attention_mask: padRows(() => 1),
      token_type_ids: padRows(({ secondStart }, column) => Number(column >= secondStart)),
    };
    const logits = await exported.run(feeds, sequences.length).finally(exported.close);
    expect(computeMaxDifference(logits, expectedLogits)).toBeLessThan(1e-4);
  });
});

test.runIf(BACKENDS.includes("onnx"))("with dropout, padding adds no gradient to relative positions", async () => {
  const { model, sequences } = await loadFixture("deberta-v3");
  const name = "deberta.encoder.rel_embeddings.weight";
  const { shape, read } = model.weights[name];
  const table = await read();
  // The second row of the grid is mostly padding.
  const batch = sequences.toSorted((a, b) => b.ids.length - a.ids.length).toSpliced(1, sequences.length - 2);
  const runWithTable = (values) => {
    const weights = { ...model.weights, [name]: { shape, read: async () => values } };
    return computeGradients({ ...model, weights }, batch, "onnx", 1);
  };
  const gradient = (await runWithTable(table)).gradients[name];
  const [gradientNorm, stepSize] = [Math.hypot(...gradient), 0.01];
  const computeLoss = async (distance) =>
    (await runWithTable(table.map((value, index) => value + (distance * gradient[index]) / gradientNorm))).loss;
  const slope = ((await computeLoss(stepSize)) - (await computeLoss(-stepSize))) / (2 * stepSize);
  expect(slope / gradientNorm).toBeCloseTo(1, 2);
});

/** A copy of a fixture with some fields of config.json replaced. */
function copyFixture(family, fields) {
  const directory = createTempDirectory();
  cpSync(getModelDirectory(family), directory, { recursive: true });
  const path = join(directory, "config.json");
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), ...fields }));
  return directory;
}

test.each([
  ["modernbert", { rope_parameters: { full_attention: { rope_type: "yarn" } } }, "rope_type"],
  ["modernbert", { layer_types: ["full_attention"] }, "layer_types"],
  ["deberta-v3", { relative_attention: false }, "relative_attention"],
  ["bart", { decoder_attention_heads: 4 }, "decoder_attention_heads"],
  ["bart", { tie_word_embeddings: false }, "tie_word_embeddings"],
])("%s with %j is refused by name", async (family, fields, name) => {
  await expect(loadModel(copyFixture(family, fields))).rejects.toThrow(name);
});

test("a token classifier has no sequence head, though its weights have the same names and shapes", async () => {
  const model = await loadModel(copyFixture("bert", { architectures: ["BertForTokenClassification"] }));
  expect([hasHead(model), hasHead(withNewHead(model, ["no", "yes"], 1))]).toEqual([false, true]);
  await expect(runModel(model, await selectBackend({ backend: "onnx" }))).rejects.toThrow("BertForTokenClassification");
});

test("ModernBERT's layers and rotations are also read from the fields of transformers 4", async () => {
  const computeError = async (fields) => {
    const legacyFields = { layer_types: undefined, rope_parameters: undefined, ...fields };
    const model = await loadModel(copyFixture("modernbert", legacyFields));
    const predictor = await openPredictor(model, await selectBackend({ backend: "onnx" }));
    const { pairs, logits } = readExpectedOutputs("modernbert");
    const [actual] = await predictor.logits(await model.tokenizer.encode([pairs[0]])).finally(predictor.close);
    return computeMaxDifference(actual, logits[0]);
  };
  expect(await computeError({ global_attn_every_n_layers: 2, local_rope_theta: 10_000 })).toBeLessThan(1e-4);
  for (const fields of [{ global_attn_every_n_layers: 1 }, { global_rope_theta: 10 }, { local_rope_theta: 10 }])
    expect(await computeError(fields)).toBeGreaterThan(1e-3);
});

test("saved and exported configs keep the decimal point that transformers requires of a float", async () => {
  const [model, directory] = [await loadModel(getModelDirectory("modernbert")), createTempDirectory()];
  for (const save of [saveModel, saveOnnx]) {
    await save(model, directory, save === saveOnnx ? "fp32" : {});
    expect(readFileSync(join(directory, "config.json"), "utf8")).toContain('"initializer_cutoff_factor": 2.0,');
  }
});
