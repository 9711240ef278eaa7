import { batchInputs, classify, encode, loadModel, openPredictor, packBatch } from "@lectkit/encoder";
import { openLayerFeaturePredictor } from "@lectkit/encoder/internal";
import { mapValues, noDropout, selectBackend, tf, trace } from "@lectkit/tensor";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { BACKENDS, computeMaxDifference } from "../../../test/backends.ts";
import { FAMILIES, getModelDirectory, readExpectedOutputs } from "../../../test/models.ts";

async function computeLogits(family, options, select = (sequences) => sequences) {
  const model = await loadModel(getModelDirectory(family));
  const predictor = await openPredictor(model, await selectBackend(options));
  const sequences = select(await model.tokenizer.encode(readExpectedOutputs(family).pairs));
  return (await predictor.logits(sequences).finally(predictor.close)).flatMap((row) => [...row]);
}

describe.each(BACKENDS)("on %s", (backend) => {
  test.each(FAMILIES)("the logits of %s are PyTorch's", async (family) => {
    expect(
      computeMaxDifference(await computeLogits(family, { backend }), readExpectedOutputs(family).logits.flat()),
    ).toBeLessThan(1e-4);
  });

  test("a packed batch has the summed gradients of its sequences run alone", async () => {
    const { config, weights } = await loadModel(getModelDirectory("roberta"));
    const names = Object.keys(weights);
    const graph = trace({ inputs: batchInputs(config), variables: weights }, (batch, values) => {
      const gradients = tf.grads((...list) => {
        const named = mapValues(values, (_, name) => list[names.indexOf(name)]);
        return tf.sum(tf.square(classify(config, named, encode(config, named, batch, noDropout), noDropout)));
      })(names.map((name) => values[name]));
      return { outputs: Object.fromEntries(names.map((name, i) => [name, gradients[i]])) };
    });
    const device = await selectBackend({ backend });
    const session = await device.open({ graph }, weights);
    onTestFinished(session.close);
    const computeGradients = async (batch) =>
      Object.values(await session.run("graph", packBatch(config, batch))).flatMap((values) => [...values]);

    const sequence = fc
      .array(fc.integer({ min: 0, max: config.vocab_size - 1 }), { minLength: 1, maxLength: 48, size: "max" })
      .map((ids) => ({ ids: Int32Array.from(ids), secondStart: ids.length, truncated: false }));
    const property = fc.property(
      fc.array(sequence, { minLength: 1, maxLength: 6 }),

      async (batch) => {
        const separateResults = [];
        for (const sequence of batch) separateResults.push(await computeGradients([sequence]));
        const sum = separateResults.reduce((a, b) => a.map((value, i) => value + b[i]));
        expect(Math.max(...sum)).toBeGreaterThan(0.01);
        expect(computeMaxDifference(await computeGradients(batch), sum)).toBeLessThan(1e-4 * Math.max(...sum));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });
});

const INT8_BACKENDS = ["onnx", ...BACKENDS.filter((name) => name === "onednn")];

test.for(INT8_BACKENDS)(
  "int8 logits on %s are near PyTorch's, and do not depend on the rest of the batch",
  async (backend) => {
    const batchedLogits = await computeLogits("bert", { backend, precision: "int8" });
    const error = computeMaxDifference(batchedLogits, readExpectedOutputs("bert").logits.flat());
    expect(error).toBeGreaterThan(1e-4);
    expect(error).toBeLessThan(0.05);
    const separateResults = await computeLogits("bert", { backend, precision: "int8" }, (sequences) =>
      sequences.slice(0, 1),
    );
    expect(computeMaxDifference(separateResults, batchedLogits.slice(0, 3))).toBeLessThan(1e-5);
  },
);

test.runIf(BACKENDS.includes("onednn")).each(FAMILIES)(
  "in int8, onednn is as near to PyTorch as onnx is on %s",
  async (family) => {
    const [onnxError, oneDnnError] = await Array.fromAsync(INT8_BACKENDS, async (backend) =>
      computeMaxDifference(
        await computeLogits(family, { backend, precision: "int8" }),
        readExpectedOutputs(family).logits.flat(),
      ),
    );
    expect(oneDnnError).toBeLessThan(1.5 * onnxError);
  },
);

test("equal sequences are scored once, and results keep the input's order", async () => {
  const model = await loadModel(getModelDirectory("bert"));
  const predictor = await openPredictor(model, await selectBackend({ backend: "onnx" }));
  onTestFinished(predictor.close);
  const { pairs, logits } = readExpectedOutputs("bert");
  const order = [6, 0, 6, 4, 0];
  const totals = [];
  const sequences = await model.tokenizer.encode(order.map((i) => pairs[i]));
  const results = await predictor.logits(sequences, { onBatch: (_, total) => totals.push(total) });
  expect(totals).toEqual([3]);
  for (const [position, i] of order.entries())
    expect(computeMaxDifference(results[position], logits[i])).toBeLessThan(1e-4);
  expect(await predictor.logits([])).toEqual([]);
});

test.each(BACKENDS)(
  "on %s, layer features follow PyTorch's logits, and do not depend on the batch",
  async (backend) => {
    const { pairs, logits } = readExpectedOutputs("bert");
    const model = await loadModel(getModelDirectory("bert"));
    const sequences = await model.tokenizer.encode(pairs);
    const predictRows = async (name, batchSize) => {
      const predictor = await openLayerFeaturePredictor(model, await selectBackend({ backend: name }), () => 1);
      return (await predictor.logits(sequences, { batchSize }).finally(predictor.close)).map((row) => [...row]);
    };
    const rows = await predictRows(backend);
    expect(rows[0]).toHaveLength(3 + model.config.hidden_size);
    expect(
      computeMaxDifference(
        rows.flatMap((row) => row.slice(0, 3)),
        logits.flat(),
      ),
    ).toBeLessThan(1e-4);
    expect(computeMaxDifference(rows.flat(), (await predictRows("onnx", 1)).flat())).toBeLessThan(1e-4);
  },
);
