// What lectkit's other packages share. It is not a public interface.
export { type Pending, runInWindows, SPAN_FIELDS, type Span, submitRun } from "@lectkit/graph";
export { hasBf16Instructions } from "./bf16-hint.ts";
export { globalSquaredNorm } from "./layers.ts";
export { lazyTensor } from "./lazy-tensor.ts";
export { batchByLength, batchByRows } from "./length-batches.ts";
export { type AttentionLayout, packedAttention } from "./packed-attention.ts";
export { relativeAttention } from "./relative-attention.ts";
export { applyRotaryEmbedding } from "./rotary.ts";
