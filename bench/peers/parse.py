"""spaCy's small English pipeline, batched, on a file of lines. Prints one JSON object.

Multi-VALUE runs this on every sentence before it applies a rule, so it cannot be faster.
"""

import json
import sys
import time

import spacy

nlp = spacy.load("en_core_web_sm")
started, cpu_started = time.perf_counter(), time.process_time()
with open(sys.argv[1], encoding="utf-8") as lines:
    count = sum(1 for _ in nlp.pipe((line.rstrip("\n") for line in lines), batch_size=256))
seconds, cpu_seconds = time.perf_counter() - started, time.process_time() - cpu_started
print(json.dumps({"rate": count / seconds, "cpuRate": count / cpu_seconds}))
