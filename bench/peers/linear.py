"""Logistic regression on the TF-IDF of characters and words, with C and class weights chosen by cross-validation.

Usage: linear.py TRAIN.jsonl TEST.jsonl. Prints the chosen settings, the predicted labels and the CPU time as JSON.
"""

import json
import sys
import time

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, StratifiedKFold
from sklearn.pipeline import make_union


def read_rows(path):
    with open(path, encoding="utf-8", newline="\n") as file:
        rows = [json.loads(line) for line in file]
    return [row["text"] for row in rows], [row["label"] for row in rows]


(train_texts, train_labels), (test_texts, _) = map(read_rows, sys.argv[1:])
start_time = time.process_time()
vectorizer = make_union(
    TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), min_df=2, sublinear_tf=True),
    TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True),
)
search = GridSearchCV(
    LogisticRegression(solver="newton-cg", max_iter=1000),
    {"C": [0.3, 1, 3, 10], "class_weight": [None, "balanced"]},
    scoring="f1_macro",
    cv=StratifiedKFold(3, shuffle=True, random_state=1),
).fit(vectorizer.fit_transform(train_texts), train_labels)
predictions = search.predict(vectorizer.transform(test_texts)).tolist()
print(json.dumps({"chosen": search.best_params_, "predictions": predictions, "seconds": time.process_time() - start_time}))
