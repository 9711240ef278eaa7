import { readFileSync } from "node:fs";
import { crossEntropy, mapValues, noDropout, oneHot, selectBackend, tf, trace } from "@lectkit/tensor";
import { describe, expect, onTestFinished, test } from "vitest";
import { BACKENDS, computeMaxDifference } from "../../../test/backends.ts";
import { computeCnnLogits, createCnnFeeds, getCnnInputs } from "../src/classify/methods/cnn-network.ts";
import { computeClassifierLogits, createClassifierFeeds, getClassifierInputs } from "../src/classify/ulmfit/head.ts";
import { computeNextTokenLoss, createInitialState, createStream } from "../src/classify/ulmfit/next-token.ts";

// scripts/fixtures/make_networks.py records PyTorch's outputs.
const FIXTURE = JSON.parse(readFileSync(new URL("../../../test/fixtures/networks.json", import.meta.url), "utf8"));
const TOLERANCE = 1e-4;
const SEQUENCES = FIXTURE.sequences.map((ids) => Int32Array.from(ids));
const TARGETS = { spec: { dtype: "float32", shape: ["sequences", 3] }, feed: oneHot(FIXTURE.labels, 3) };
const AWD = { embedding: 4, hidden: 6, layers: 3 };

/** Returns a function that runs `forward`, with the gradient of its loss for each weight that PyTorch has one for. */
async function openSession(backend, recorded, inputs, forward, extraVariables = {}) {
  const stored = mapValues(recorded.weights, ({ shape, data }) => ({
    shape,
    read: async () => Float32Array.from(data),
  }));
  const variables = { ...stored, ...extraVariables };
  const names = Object.keys(recorded.gradients);
  const graph = trace({ inputs, variables }, (batch, weights) => {
    let result = {};
    const grads = tf.grads(() => {
      result = forward(weights, batch);
      return result.loss;
    })(names.map((name) => weights[name]));
    const { state: updates, ...outputs } = result;
    return { outputs: { ...outputs, ...Object.fromEntries(names.map((name, i) => [name, grads[i]])) }, updates };
  });
  const session = await (await selectBackend({ backend })).open({ graph }, variables);
  onTestFinished(session.close);
  return { run: (feeds) => session.run("graph", feeds), read: session.read };
}

function expectGradients(backend, outputs, { gradients }) {
  for (const [name, { data }] of Object.entries(gradients)) {
    // Batch normalisation of five rows amplifies float32 rounding to 2e-5 of a gradient, and more on a GPU.
    const divisor = { webgpu: 1, cuda: 1, tensorflow: 3, onednn: 3 }[backend] ?? Infinity;
    const scale = Math.max(1, Math.max(...data.map(Math.abs)) / divisor);
    expect(computeMaxDifference(outputs[name], data), name).toBeLessThan(TOLERANCE * scale);
  }
}

describe.each(BACKENDS)("on %s", (backend) => {
  test("the CNN's outputs and gradients are PyTorch's", async () => {
    const shape = { widths: [2, 3], filters: 4 };
    const { run } = await openSession(
      backend,
      FIXTURE.cnn,
      { ...getCnnInputs(shape), targets: TARGETS.spec },
      (weights, batch) => {
        const logits = computeCnnLogits(shape, weights, batch, (x) => x);
        return { logits, loss: tf.sum(crossEntropy(logits, batch.targets)) };
      },
    );
    const outputs = await run({ ...createCnnFeeds(shape, SEQUENCES), targets: TARGETS.feed });
    expect(computeMaxDifference(outputs.logits, FIXTURE.cnn.logits)).toBeLessThan(TOLERANCE);
    expectGradients(backend, outputs, FIXTURE.cnn);
  });

  test("ULMFiT's classifier on packed rows is PyTorch's on padded rows, in training and afterwards", async () => {
    const recorded = FIXTURE.ulmfit;
    const { run, read } = await openSession(
      backend,
      recorded,
      { ...getClassifierInputs(8), targets: TARGETS.spec },
      (weights, batch) => {
        const state = {};
        const logits = computeClassifierLogits(AWD, weights, batch, { dropout: noDropout, scale: 0, state });
        const evalLogits = computeClassifierLogits(AWD, weights, batch);
        return { logits, evalLogits, state, loss: tf.sum(crossEntropy(logits, batch.targets)) };
      },
    );
    const feeds = { ...createClassifierFeeds(8, SEQUENCES), targets: TARGETS.feed };
    expect(feeds.ids.shape).toEqual([8, 3]);
    const outputs = await run(feeds);
    expect(computeMaxDifference(outputs.logits, recorded.logits)).toBeLessThan(TOLERANCE);
    expectGradients(backend, outputs, recorded);
    for (const [name, { data }] of Object.entries(recorded.state))
      expect(computeMaxDifference(await read(name), data), name).toBeLessThan(TOLERANCE);
    expect(computeMaxDifference((await run(feeds)).evalLogits, recorded.evalLogits)).toBeLessThan(TOLERANCE);
  });

  test("the language model's loss and gradients are PyTorch's, with its state carried between windows", async () => {
    const recorded = FIXTURE.languageModel;
    const stream = createStream([Int32Array.from(recorded.tokens)], 2, 11);
    const forward = (weights, batch) => {
      const { loss, penalty, state } = computeNextTokenLoss(AWD, weights, batch, noDropout, 0);
      return { loss: tf.add(loss, penalty), state };
    };
    const { run } = await openSession(backend, recorded, stream.inputs, forward, createInitialState(AWD, 2));
    // A new epoch starts from zero again.
    for (const window of [0, 1, 0, 1]) {
      const outputs = await run(stream.feeds(window));
      expect(outputs.loss[0]).toBeCloseTo(recorded.losses[window], 4);
      if (window === 1) expectGradients(backend, outputs, recorded);
    }
  });
});
