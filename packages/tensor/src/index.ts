export type {
  Backend,
  Feeds,
  HostTensor,
  LazyTensor,
  Precision,
  Runtime,
  Session,
  Variables,
  Weights,
} from "@lectkit/graph";
export { type Graph, type InputSpec, sizeOf } from "@lectkit/graph";
export { deriveSeed, normal, permutation, uniform } from "@lectkit/random";
export { type BackendOptions, describeRuntime, type SelectionOptions, selectBackend } from "./backends.ts";
export { type BackendReport, doctor, setUpCuda, setUpOneDnn } from "./doctor.ts";
export { type Dropout, drawNoise, dropoutFrom, NOISE_INPUTS, noDropout } from "./dropout.ts";
export { fused } from "./fused.ts";
export { oneHot, type PackedPosition, packRows, softmax } from "./host.ts";
export {
  attention,
  binaryCrossEntropy,
  crossEntropy,
  entropy,
  gelu,
  geluTanh,
  groupMax,
  groupSum,
  layerNorm,
  linear,
  rearrange,
  squaredNorm,
  stopGradient,
  withGradient,
} from "./layers.ts";
export { lstm } from "./lstm.ts";
export { mapValues } from "./map-values.ts";
export type { BackendName } from "./registry.ts";
export { readSafetensors, type Safetensors, writeSafetensors } from "./safetensors.ts";
export { type SetupOptions, setUpTensorFlow } from "./tensorflow/setup.ts";
export { tf } from "./tfjs.ts";
export { type Signature, type Tensors, type Traceable, trace } from "./trace.ts";
