"""PyTorch with transformers, as people run it. Prints one JSON object.

Files are JSON Lines, gzipped or not, of NLI pairs or of posts with a sentiment, with their labels by name.
"""

import argparse
import gzip
import itertools
import json
import time

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer, get_linear_schedule_with_warmup
from transformers.trainer_pt_utils import get_length_grouped_indices

LABELS = ["entailment", "neutral", "contradiction"]
SENTIMENTS = ["negative", "neutral", "positive"]
# The first steps compile and allocate, on both sides of the comparison.
WARM_UP = 2

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--model", required=True)
parser.add_argument("--train", help="train on this file for one epoch")
parser.add_argument("--limit", type=int, help="take the first N labelled training rows")
parser.add_argument("--test", help="then predict this file")
parser.add_argument("--out", help="save the trained model here")
parser.add_argument("--lr", type=float, default=2e-5)
parser.add_argument("--batch-size", type=int, default=32)
parser.add_argument("--max-length", type=int)
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--device", default="cpu")
parser.add_argument("--bf16", action="store_true", help="autocast, or with --tuned and no training, bf16 weights")
parser.add_argument("--tuned", action="store_true", help="batches grouped or sorted by length, and fused AdamW")
parser.add_argument("--compile", action="store_true")
args = parser.parse_args()
BATCH = args.batch_size


def read(path, limit=None):
    def pick(row, *names):
        return next((row[name] for name in names if name in row), None)

    with (gzip.open if path.endswith(".gz") else open)(path, "rt", encoding="utf-8") as lines:
        rows = (
            (pick(row, "premise", "sentence1", "text"), pick(row, "hypothesis", "sentence2"), pick(row, "gold_label", "label"))
            for row in map(json.loads, lines)
        )
        return list(itertools.islice((row for row in rows if row[2] in LABELS + SENTIMENTS), limit))


def tokenize(rows):
    seconds = None if rows[0][1] is None else [row[1] for row in rows]
    encoded = tokenizer([row[0] for row in rows], seconds, truncation=True, max_length=args.max_length or 512)
    return [{key: values[i] for key, values in encoded.items()} for i in range(len(rows))]


def pad(examples):
    return tokenizer.pad(examples, return_tensors="pt").to(args.device)


def autocast():
    return torch.autocast(args.device, dtype=torch.bfloat16, enabled=args.bf16 and model.dtype != torch.bfloat16)


def train(rows):
    labels = SENTIMENTS if rows[0][1] is None else LABELS
    examples = [{**example, "labels": labels.index(row[2])} for example, row in zip(tokenize(rows), rows)]
    lengths = [len(example["input_ids"]) for example in examples]
    if args.tuned:
        # What Trainer's group_by_length does on a large file, where it sorts 50 batches at a time.
        order = get_length_grouped_indices(lengths, BATCH, mega_batch_mult=50)
    else:
        order = torch.randperm(len(rows)).tolist()
    batches = [order[start : start + BATCH] for start in range(0, len(order), BATCH)]
    if args.tuned:
        # Otherwise the warm-up would take the longest batches out of the timing.
        batches = [batches[i] for i in torch.randperm(len(batches))]
    optimizer = torch.optim.AdamW(model.parameters(), lr=args.lr, weight_decay=0, fused=args.tuned or None)
    schedule = get_linear_schedule_with_warmup(optimizer, 0, len(batches))
    forward = torch.compile(model, dynamic=True) if args.compile else model
    model.train()
    started = time.perf_counter()
    for step, batch in enumerate(batches, 1):
        with autocast():
            loss = forward(**pad([examples[i] for i in batch])).loss
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        loss.item()
        if step == WARM_UP:
            started = time.perf_counter()
    timed = sum(map(len, batches[WARM_UP:]))
    return {"rate": timed / (time.perf_counter() - started)}


def predict(rows):
    model.eval()
    started = time.perf_counter()
    examples = tokenize(rows)
    if args.tuned:
        examples, rows = zip(*sorted(zip(examples, rows), key=lambda pair: len(pair[0]["input_ids"])))
    answers = []
    with torch.inference_mode(), autocast():
        for start in range(0, len(rows), BATCH):
            answers += model(**pad(list(examples[start : start + BATCH]))).logits.argmax(-1).tolist()
    rate = len(rows) / (time.perf_counter() - started)
    right = sum(model.config.id2label[answer] == row[2] for answer, row in zip(answers, rows))
    return {"rate": rate, "n": len(rows), "accuracy": right / len(rows)}


torch.manual_seed(args.seed)
tokenizer = AutoTokenizer.from_pretrained(args.model)
head = {"id2label": dict(enumerate(LABELS))} if args.train else {}
dtype = torch.bfloat16 if args.bf16 and args.tuned and not args.train else torch.float32
model = AutoModelForSequenceClassification.from_pretrained(args.model, dtype=dtype, **head).to(args.device)
tested = {}
trained = train(read(args.train, args.limit)) if args.train else {}
if args.test:
    tested = predict(read(args.test))
if args.out:
    model.save_pretrained(args.out)
    tokenizer.save_pretrained(args.out)
print(json.dumps({**tested, **trained}))
