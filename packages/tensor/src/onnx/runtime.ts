import type { Feeds } from "@lectkit/graph";
import ort from "onnxruntime-node";
import { type OnnxModel, PREFIX } from "./lower.ts";

export interface CompiledModel {
  session: ort.InferenceSession;
  inputs: string[];
}

export async function compile(
  { bytes, inputs }: OnnxModel,
  options: ort.InferenceSession.SessionOptions,
): Promise<CompiledModel> {
  // A memory pattern is made for one shape at a time, and batches seldom repeat theirs.
  const session = await ort.InferenceSession.create(bytes, {
    enableMemPattern: false,
    logSeverityLevel: 4,
    ...options,
  });
  return { session, inputs };
}

/** A tensor for each of a lowered model's inputs. */
export function createFeeds(
  inputs: string[],
  feeds: Feeds,
  variable: (name: string) => ort.Tensor,
): Record<string, ort.Tensor> {
  const tensorFor = (input: string): ort.Tensor => {
    const name = input.slice(input.indexOf(":") + 1);
    if (input.startsWith(PREFIX.variable)) return variable(name);
    return new ort.Tensor(feeds[name]!.data as Float32Array, feeds[name]!.shape);
  };
  return Object.fromEntries(inputs.map((input) => [input, tensorFor(input)]));
}
