"""scikit-learn's fastest way to tune and train a one-versus-rest logistic regression on TF-IDF. Prints one JSON object.

    linear_training.py ROWS.jsonl

As lectkit does, it chooses C on five folds, or on one tenth if there are over 100 classes, and then trains on all rows.
linear.py searches more widely, and is the peer for accuracy.
"""

import json
import sys
import time

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, StratifiedKFold, StratifiedShuffleSplit
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_union

start_time = time.perf_counter()
with open(sys.argv[1], encoding="utf-8", newline="\n") as file:
    rows = [json.loads(line) for line in file]
labels = [row["label"] for row in rows]
vectorizer = make_union(
    TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), min_df=2, sublinear_tf=True, dtype=np.float32),
    TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True, dtype=np.float32),
)
GridSearchCV(
    OneVsRestClassifier(LogisticRegression(solver="liblinear", dual=True, tol=0.1)),
    {"estimator__C": [0.3, 1, 3]},
    scoring="neg_log_loss",
    cv=StratifiedShuffleSplit(1, test_size=0.1, random_state=1) if len(set(labels)) > 100 else StratifiedKFold(5),
).fit(vectorizer.fit_transform([row["text"] for row in rows]), labels)
print(json.dumps({"rate": len(rows) / (time.perf_counter() - start_time)}))
