"""A network of networks.py, with batches grouped by length and fused AdamW. Prints items a second as JSON.

    posts.py cnn|ulmfit POSTS.jsonl PRECISION
    posts.py pretrain LINES PRECISION SIZE
    posts.py predict LINES PRECISION MODEL    MODEL is an ulmfit classifier that lectkit trained

`ulmfit` runs lectkit's stages for `--epochs 1`, and reports the rate of the last, in which every layer learns. The items
of `pretrain` are windows.
"""

import collections
import json
import re
import sys
import time

import torch
from networks import Cnn, LanguageModel, Ulmfit, padded
from safetensors.torch import load_file
from tokenizers import SentencePieceUnigramTokenizer

WARM_UP = 2
SIZES = {"small": (128, 256, 3), "paper": (400, 1150, 3)}
MAX_LENGTH = 128

kind, data, precision, *extra_arguments = sys.argv[1:]
with open(data, encoding="utf-8") as file:
    rows = [{"text": line} if kind in ("pretrain", "predict") else json.loads(line) for line in file]
texts = [row["text"].lower().strip() for row in rows]
labels = sorted({row.get("label") for row in rows})


def encode_texts(tokenizer):
    return [[1] + encoding.ids for encoding in tokenizer.encode_batch(texts)]


def split_by_length(batch_size):
    return torch.tensor([len(sequence) for sequence in sequences]).argsort().split(batch_size)


def compute_language_losses(model):
    tokens = torch.tensor([id for sequence in sequences for id in sequence])
    lanes = tokens[: len(tokens) // 16 * 16].view(16, -1).T
    states = None
    for start in range(0, len(lanes) - 70, 70):
        loss, states = model.loss(lanes[start : start + 70], lanes[start + 1 : start + 71], states)
        yield loss, 1


def compute_classifier_losses(model, batch_size):
    batches = split_by_length(batch_size)
    for batch in (batches[index] for index in torch.randperm(len(batches))):
        logits = model(*padded([sequences[i][:MAX_LENGTH] for i in batch]))
        targets = torch.tensor([labels.index(rows[i]["label"]) for i in batch])
        yield torch.nn.functional.cross_entropy(logits, targets), len(batch)


def train_epoch(model, losses):
    optimizer = torch.optim.AdamW(model.parameters(), lr=1e-3, fused=True)
    # Autocast would otherwise keep the first step's copies of the weights.
    with torch.autocast("cpu", dtype=torch.bfloat16, enabled=precision == "bf16", cache_enabled=False):
        for step, (loss, count) in enumerate(losses, 1):
            loss.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
            loss.item()
            if step <= WARM_UP:
                start_time, item_count = time.perf_counter(), 0
            else:
                item_count += count
    return item_count / (time.perf_counter() - start_time)


if kind == "cnn":
    words = [re.findall(r"https?://\S+|[@#]?\w+|[^\w\s]+", text)[:100] for text in texts]
    counts = collections.Counter(word for some in words for word in set(some))
    index = {word: i + 1 for i, word in enumerate(word for word, count in counts.items() if count >= 2)}
    sequences = [[index.get(word, 0) for word in some] or [0] for some in words]
    model = Cnn(len(index) + 1, len(labels))
    rate = train_epoch(model, compute_classifier_losses(model, 50))
elif kind == "predict":
    with open(f"{extra_arguments[0]}/awd-lstm.json", encoding="utf-8") as file:
        stored = json.load(file)
    tokenizer = SentencePieceUnigramTokenizer([tuple(entry) for entry in stored["vocabulary"]])
    tokenizer.model = type(tokenizer.model)([tuple(entry) for entry in stored["vocabulary"]], 0)
    # The weights are read for their cost alone, as their values do not affect the speed.
    label_count = len(load_file(f"{extra_arguments[0]}/model.safetensors")["head.1.linear.bias"])
    model = Ulmfit(len(stored["vocabulary"]), *stored["shape"].values(), label_count, 0).eval()
    model.to(torch.bfloat16 if precision == "bf16" else torch.float32)
    start_time = time.perf_counter()
    sequences = encode_texts(tokenizer)
    with torch.inference_mode():
        for batch in split_by_length(128):
            model(*padded([sequences[i][:MAX_LENGTH] for i in batch])).softmax(-1).tolist()
    rate = len(rows) / (time.perf_counter() - start_time)
else:
    tokenizer = SentencePieceUnigramTokenizer()
    tokenizer.train_from_iterator(texts, show_progress=False, special_tokens=["<unk>", "<s>"], unk_token="<unk>")
    sequences = encode_texts(tokenizer)
    shape = (tokenizer.get_vocab_size(), *SIZES[extra_arguments[0] if kind == "pretrain" else "small"])
    model = LanguageModel(*shape, scale=0.5)
    for _ in range(1 if kind == "pretrain" else 4):
        rate = train_epoch(model, compute_language_losses(model))
    if kind == "ulmfit":
        model = Ulmfit(*shape, len(labels), 0.5).requires_grad_(False)
        for module in [model.head, *reversed(model.lstm), model.embedding]:
            module.requires_grad_(True)
            rate = train_epoch(model, compute_classifier_losses(model, 64))
print(json.dumps({"rate": rate}))
