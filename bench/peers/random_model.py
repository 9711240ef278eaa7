"""Writes an NLI model with the shapes of a family's base size and random weights.

    random_model.py MODEL_TYPE DIRECTORY

Speed depends on a tokenizer only through its token counts, so each model takes BERT's or RoBERTa's.
"""

import sys

from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer

BASE = dict(hidden_size=768, num_hidden_layers=12, num_attention_heads=12, intermediate_size=3072)
CONFIGS = {
    "deberta-v2": BASE
    | dict(relative_attention=True, position_buckets=256, pos_att_type="p2c|c2p", norm_rel_ebd="layer_norm")
    | dict(share_att_key=True, position_biased_input=False),
    "modernbert": dict(classifier_pooling="mean"),
    "bart": dict(d_model=768, attention_dropout=0.1, activation_dropout=0.1)
    | dict(encoder_layers=6, encoder_attention_heads=12, encoder_ffn_dim=3072)
    | dict(decoder_layers=6, decoder_attention_heads=12, decoder_ffn_dim=3072),
    "electra": BASE | dict(embedding_size=768),
    "camembert": dict(vocab_size=50265, max_position_embeddings=514, type_vocab_size=1),
}

model_type, directory = sys.argv[1:]
tokenizer_name = "FacebookAI/roberta-base" if model_type in ("bart", "camembert") else "google-bert/bert-base-uncased"
tokenizer = AutoTokenizer.from_pretrained(tokenizer_name, model_input_names=["input_ids", "attention_mask"])
labels = dict(enumerate(["entailment", "neutral", "contradiction"]))
config = AutoConfig.for_model(model_type, id2label=labels, pad_token_id=tokenizer.pad_token_id, **CONFIGS[model_type])
AutoModelForSequenceClassification.from_config(config).save_pretrained(directory)
tokenizer.save_pretrained(directory)
