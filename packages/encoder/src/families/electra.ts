import { Size } from "../architecture.ts";
import { BERT_VARIANT, BertConfig, createBertArchitecture } from "./bert.ts";

export const electra = createBertArchitecture({
  ...BERT_VARIANT,
  className: "ElectraForSequenceClassification",
  schema: BertConfig.extend({ embedding_size: Size.default(128) }),
  prefix: "electra.",
  head: { hidden: "classifier.dense", activation: "gelu", output: "classifier.out_proj", dropsInput: true },
});
