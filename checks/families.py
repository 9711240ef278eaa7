"""Prints the token ids, logits and layer features of transformers for several models, in one process.

Reads a JSON list on stdin. Each entry has `model` and `pairs`. With `config` and `directory`, a random model is
created from the model's config with those fields replaced, and is saved in that directory.
"""

import json
import sys

import torch
from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer, PreTrainedConfig


def compute_features(output):
    """The mean over tokens of the encoder layers' standardized inputs, with weight i + 1 for layer i."""
    inputs = (output.get("encoder_hidden_states") or output.hidden_states)[:-1]
    return sum((i + 1) * torch.layer_norm(x[0], x.shape[-1:], eps=1e-6).mean(0) for i, x in enumerate(inputs))


results = []
for entry in json.load(sys.stdin):
    tokenizer = AutoTokenizer.from_pretrained(entry["model"])
    if "config" in entry:
        torch.manual_seed(1)
        config = AutoConfig.for_model(**PreTrainedConfig.get_config_dict(entry["model"])[0] | entry["config"])
        model = AutoModelForSequenceClassification.from_config(config)
        for name, weight in model.named_parameters():
            weight.data.normal_(1 if weight.ndim == 1 and name.endswith(".weight") else 0, 0.25)
        tokenizer.model_max_length = config.max_position_embeddings
        model.save_pretrained(entry["directory"])
        tokenizer.save_pretrained(entry["directory"])
    else:
        model, loading = AutoModelForSequenceClassification.from_pretrained(entry["model"], output_loading_info=True)
        assert not any(loading.values()), loading
    batches = [tokenizer(*pair, truncation=True, return_tensors="pt") for pair in entry["pairs"]]
    with torch.inference_mode():
        outputs = [model.eval()(**inputs, output_hidden_states=True) for inputs in batches]
    results.append(
        {
            "ids": [inputs["input_ids"][0].tolist() for inputs in batches],
            "logits": [output.logits[0].tolist() for output in outputs],
            "features": [compute_features(output).tolist() for output in outputs],
        }
    )
print(json.dumps(results))
