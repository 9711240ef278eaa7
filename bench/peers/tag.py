"""fastText's Python binding, tagging each token of a file of lines. Prints one JSON object.

    tag.py MODEL FILE

It predicts a line's tokens in one call, which is its fastest way, and skips the wrapper that makes NumPy arrays.
"""

import json
import sys
import time

import fasttext

model = fasttext.load_model(sys.argv[1])
started = time.perf_counter()
count = 0
with open(sys.argv[2], encoding="utf-8") as lines:
    for line in lines:
        labels, _ = model.f.multilinePredict([f"{token}\n" for token in line.split()], 1, 0, "strict")
        count += len(labels)
print(json.dumps({"rate": count / (time.perf_counter() - started)}))
