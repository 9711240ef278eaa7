import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Model, openPredictor, type Sequence } from "@lectkit/encoder";
import { type Accuracy, accuracyOf } from "@lectkit/report";
import { crossEntropy, type HostTensor, oneHot, trace } from "@lectkit/tensor";
import { type Task, train, type Validation } from "@lectkit/train";
import { applyDiscriminator, createDiscriminatorParameters } from "./discriminator.ts";
import type { RunContext } from "./run-context.ts";

export interface Probe extends Accuracy {
  /** The number of texts scored, half of them AAE. Chance is 0.5. */
  n: number;
}

interface StyledState {
  values: Float32Array;
  style: number;
}

const MAX_PAIR_COUNT = 2000;
const MIN_PAIR_COUNT = 10;
const SETTINGS = { epochs: 10, batchSize: 64, lr: 1e-3 };

/** Standardizes `states` in place by the moments of `trainingStates`, so that the probe is invariant to their scale. */
function standardizeStates(trainingStates: StyledState[], states: StyledState[]): void {
  for (const dimension of trainingStates[0]!.values.keys()) {
    const mean = trainingStates.reduce((sum, { values }) => sum + values[dimension]!, 0) / trainingStates.length;
    const deviation = Math.sqrt(
      trainingStates.reduce((sum, { values }) => sum + (values[dimension]! - mean) ** 2, 0) / trainingStates.length,
    );
    for (const { values } of states) values[dimension] = (values[dimension]! - mean) / (deviation + 1e-6);
  }
}

/**
 * Tests LSD's claim that the representation does not encode the variety. A new discriminator learns from the frozen encoder on
 * the first half of the pairs that rules change, and is scored on the second. It is then discarded.
 */
export async function probeStyle(
  { backend, signal }: RunContext,
  model: Model,
  sae: Sequence[],
  aae: Sequence[],
): Promise<Probe | null> {
  const pairs = sae
    .map((sequence, i) => [sequence, aae[i]!])
    .filter(([a, b]) => a!.ids.join() !== b!.ids.join())
    .slice(0, MAX_PAIR_COUNT);
  if (pairs.length < MIN_PAIR_COUNT) return null;
  const predictor = await openPredictor(model, backend, "state");
  const rows = await predictor.logits(pairs.flat(), { signal }).finally(predictor.close);
  const states = rows.map((values, i): StyledState => ({ values: values.slice(), style: i % 2 }));
  const splitIndex = 2 * Math.floor(pairs.length / 2);
  const [examples, testStates] = [states.slice(0, splitIndex), states.slice(splitIndex)];
  standardizeStates(examples, states);

  const { hidden_size: hiddenSize } = model.config;
  const stackStates = (batch: StyledState[]): HostTensor => {
    const data = new Float32Array(batch.length * hiddenSize);
    for (const [row, { values }] of batch.entries()) data.set(values, row * hiddenSize);
    return { shape: [batch.length, hiddenSize], data };
  };
  let epoch = 0;
  const task: Task<StyledState, "states" | "styles", Validation> = {
    parameters: createDiscriminatorParameters(model, 1),
    examples,
    inputs: {
      states: { dtype: "float32", shape: ["rows", hiddenSize] },
      styles: { dtype: "float32", shape: ["rows", 2] },
    },
    batch: (batch) => ({
      states: stackStates(batch),
      styles: oneHot(
        batch.map(({ style }) => style),
        2,
      ),
    }),
    loss: (weights, { states, styles }) => crossEntropy(applyDiscriminator(weights, states), styles),
    footprint: () => 0,
    // The score rises with the epoch, so that the last is selected without reading the test half.
    validate: async () => ({ score: epoch++ }),
  };
  await using directory = await mkdtempDisposable(join(tmpdir(), "lectkit-"));
  const { weights } = await train(task, { ...SETTINGS, backend, folder: directory.path, fingerprint: "probe" });
  const graph = trace({ inputs: { states: task.inputs.states }, variables: weights }, ({ states }, values) => ({
    outputs: { logits: applyDiscriminator(values, states) },
  }));
  const session = await backend.open({ graph }, weights);
  const { logits } = await session.run("graph", { states: stackStates(testStates) }).finally(session.close);
  return {
    n: testStates.length,
    ...accuracyOf(testStates.map(({ style }, i) => +(logits![2 * i + 1]! > logits![2 * i]!) === style)),
  };
}
