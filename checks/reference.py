"""What transformers makes of a model. Reads pairs as JSON on stdin, and prints token ids, logits and labels.

    reference.py MODEL [DIRECTORY]

With DIRECTORY, the model gets a random NLI head and is saved there. Without, every weight must be in its files.
"""

import json
import sys

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

name, *directory = sys.argv[1:]
torch.manual_seed(1)
head = {"id2label": dict(enumerate(["entailment", "neutral", "contradiction"]))} if directory else {}
tokenizer = AutoTokenizer.from_pretrained(name)
model, loading = AutoModelForSequenceClassification.from_pretrained(name, output_loading_info=True, **head)
if directory:
    model.save_pretrained(*directory)
    tokenizer.save_pretrained(*directory)
else:
    assert not any(loading.values()), loading

result = {"ids": [], "logits": [], "labels": model.config.id2label}
with torch.inference_mode():
    for pair in json.load(sys.stdin):
        inputs = tokenizer(*pair, truncation=True, return_tensors="pt")
        result["ids"] += inputs["input_ids"].tolist()
        result["logits"] += model.eval()(**inputs).logits.tolist()
print(json.dumps(result))
