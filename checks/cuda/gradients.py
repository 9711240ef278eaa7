"""Prints PyTorch's gradient of the summed squared logits for each model directory given, on its recorded pairs."""

import json
import sys
from pathlib import Path

from transformers import AutoModelForSequenceClassification, AutoTokenizer

results = {}
for directory in sys.argv[1:]:
    tokenizer = AutoTokenizer.from_pretrained(directory)
    model = AutoModelForSequenceClassification.from_pretrained(directory).eval()
    for pair in json.loads(Path(directory, "expected.json").read_text())["pairs"]:
        model(**tokenizer(*pair, truncation=True, return_tensors="pt")).logits.square().sum().backward()
    results[directory] = {name: parameter.grad.flatten().tolist() for name, parameter in model.named_parameters()}
print(json.dumps(results))
