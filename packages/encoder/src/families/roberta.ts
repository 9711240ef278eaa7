import type { Architecture } from "../architecture.ts";
import { BERT_VARIANT, type BertConfig, createBertArchitecture } from "./bert.ts";

/** XLM-R and CamemBERT are RoBERTa with other tokenizers and class names. */
function createRobertaArchitecture(classPrefix: string): Architecture<BertConfig> {
  return createBertArchitecture({
    ...BERT_VARIANT,
    className: `${classPrefix}ForSequenceClassification`,
    prefix: "roberta.",
    head: { hidden: "classifier.dense", activation: "tanh", output: "classifier.out_proj", dropsInput: true },
    positionsFollowPadding: true,
  });
}

export const roberta = createRobertaArchitecture("Roberta");
export const xlmRoberta = createRobertaArchitecture("XLMRoberta");
export const camembert = createRobertaArchitecture("Camembert");
