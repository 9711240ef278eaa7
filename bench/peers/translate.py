"""Trains or decodes T5 with transformers, as an expert would on a CPU, and prints the rate in rows a second.

    translate.py train MODEL STEP_COUNT FILE…    batches grouped by length, and fused AdamW
    translate.py decode MODEL BEAM_SIZE FILE     batches sorted by length; FILE has a text on each line
"""

import json
import sys
import time

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

TRAINING_BATCH_SIZE, DECODING_BATCH_SIZE, MAX_LENGTH = 32, 64, 128

mode, name, count, *paths = sys.argv[1:]
tokenizer = AutoTokenizer.from_pretrained(name)
model = AutoModelForSeq2SeqLM.from_pretrained(name)
lines = [line for path in paths for line in open(path, encoding="utf-8").read().rstrip("\n").split("\n")]


def time_batches(run_batch, batches):
    start_time, start_cpu_time = time.perf_counter(), time.process_time()
    for batch in batches:
        run_batch(batch)
    row_count = sum(map(len, batches))
    rates = {"rate": row_count / (time.perf_counter() - start_time), "cpuRate": row_count / (time.process_time() - start_cpu_time)}
    print(json.dumps(rates))


def train_batch(pairs):
    inputs = tokenizer.pad([{"input_ids": source} for source, _ in pairs], return_tensors="pt")
    labels = torch.nn.utils.rnn.pad_sequence([torch.tensor(target) for _, target in pairs], batch_first=True, padding_value=-100)
    model(**inputs, labels=labels, use_cache=False).loss.backward()
    torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
    optimizer.step()
    optimizer.zero_grad()


def decode_batch(texts):
    inputs = tokenizer(texts, padding=True, return_tensors="pt")
    outputs = model.generate(**inputs, num_beams=int(count), max_new_tokens=2 * inputs["input_ids"].shape[1] + 16)
    tokenizer.batch_decode(outputs, skip_special_tokens=True)


if mode == "train":
    rows = [json.loads(line) for line in lines]
    pairs = zip(*(tokenizer([row[column] for row in rows])["input_ids"] for column in ("hinglish", "english")))
    # Sources are grouped coarsely, so that the targets of a batch also have similar lengths.
    pairs = sorted((pair for pair in pairs if max(map(len, pair)) <= MAX_LENGTH), key=lambda pair: (len(pair[0]) // 4, len(pair[1])))
    # Evenly spaced batches stand for a whole epoch.
    starts = [int((step + 0.5) / int(count) * (len(pairs) - TRAINING_BATCH_SIZE)) for step in range(int(count))]
    optimizer = torch.optim.AdamW(model.train().parameters(), lr=1e-3, fused=True)
    train_batch(pairs[:TRAINING_BATCH_SIZE])
    time_batches(train_batch, [pairs[start : start + TRAINING_BATCH_SIZE] for start in starts])
else:
    lines.sort(key=lambda text: len(tokenizer(text)["input_ids"]))
    with torch.inference_mode():
        time_batches(decode_batch, [lines[start : start + DECODING_BATCH_SIZE] for start in range(0, len(lines), DECODING_BATCH_SIZE)])
