"""Rewrites a file of lines with Multi-VALUE (value-nlp 0.3). Prints one JSON object, with the rate in CPU time.

Usage: multivalue_peer.py FILE DIALECT_CLASS

Multi-VALUE downloads models on import, and runs Stanza's coreference pipeline on every sentence. Both are disabled
here, so that it runs offline. Its real rate is therefore lower, and its rules that need coreference do not fire.
"""

import json
import sys
import time
from unittest.mock import patch

with patch("spacy.cli.download"), patch("nltk.download"), patch("stanza.Pipeline"):
    from multivalue import Dialects

    dialect = getattr(Dialects, sys.argv[2])()
dialect.create_coref_cluster = lambda text: None

with open(sys.argv[1], encoding="utf-8") as file:
    lines = file.read().splitlines()
texts = []
started = time.process_time()
for line in lines:
    try:
        texts.append(dialect.transform(line))
    except Exception:  # A sentence on which a rule raises is counted as an error.
        texts.append(None)
print(json.dumps({"cpuRate": len(lines) / (time.process_time() - started), "texts": texts}))
