import { drawNoise, mapValues, normal, selectBackend, sizeOf, tf, trace } from "@lectkit/tensor";
import "@tensorflow/tfjs-backend-cpu";
import { expect, onTestFinished } from "vitest";
import { computeMaxDifference } from "../../../test/backends.ts";

// Eager TensorFlow.js on its CPU backend is the oracle for the lowerings.
tf.enableProdMode();

export const createRandomTensor = (shape, seed) => ({ shape, data: normal(sizeOf(shape), 1, seed) });
export const toVariable = ({ shape, data }) => ({ shape, read: async () => data });
export const toEager = (tensors) => mapValues(tensors, ({ shape, data }) => tf.tensor(data, shape));

export async function openSession(options, programs, variables) {
  const session = await (await selectBackend(options)).open(programs, variables);
  onTestFinished(session.close);
  return session;
}

/** Runs `body` compiled and eagerly on each of `batches`. The tolerance is relative to an output's largest value. */
export async function expectEagerResults(options, { inputs, weights = {}, body, batches, tolerance = 1e-4 }) {
  const graph = trace({ inputs, variables: weights }, body);
  const session = await openSession(options, { graph }, { unused: { shape: [1] }, ...mapValues(weights, toVariable) });
  for (const [index, batch] of batches.entries()) {
    const feeds = { ...batch, ...drawNoise(graph, batch, index) };
    const actual = await session.run("graph", feeds);
    for (const [name, tensor] of Object.entries(body(toEager(feeds), toEager(weights)).outputs)) {
      const expected = tensor.dataSync();
      const scale = expected.reduce((largest, value) => Math.max(largest, Math.abs(value)), 1);
      expect(computeMaxDifference(actual[name], expected), `${name} of batch ${index}`).toBeLessThan(tolerance * scale);
    }
  }
}
