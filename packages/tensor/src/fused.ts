import type { Fused } from "@lectkit/graph";
import { getActiveRecorder, getNodeId } from "./recorder.ts";
import { tf } from "./tfjs.ts";

/**
 * Runs `definition`, and when tracing also marks it as one operation that a lowering may do in a single step.
 * The mark has no gradient, so it is left off while one is being taken, except inside `tf.customGrad`.
 */
export function fused<K extends keyof Fused>(
  op: K,
  attributes: Fused[K],
  inputs: tf.Tensor[],
  definition: () => tf.Tensor,
): tf.Tensor {
  const result = definition();
  const recorder = getActiveRecorder();
  if (!recorder || tf.engine().isTapeOn()) return result;
  const marked = recorder.tensor(op, attributes, inputs, result.shape);
  recorder.nodes[getNodeId(marked)]!.fallback = getNodeId(result);
  return marked;
}
