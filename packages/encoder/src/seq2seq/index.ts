// Sequence-to-sequence models, for lectkit's other packages. This is not a public interface.
export { fingerprintModel } from "../model.ts";
export {
  addWordTokens,
  getOutputLayerName,
  loadSeq2SeqModel,
  SEQ2SEQ_FILES,
  type Seq2SeqModel,
  saveSeq2SeqModel,
  type WordToken,
} from "./model.ts";
export { openOnnxDecoder } from "./onnx-decoder.ts";
export { type Decoder, type GenerateOptions, generate } from "./search.ts";
export { openT5Decoder } from "./t5-decoder.ts";
export { createSeq2SeqTask, listDistinctIds, type SequencePair } from "./task.ts";
export type { Seq2SeqTokenizer } from "./tokenizer.ts";
