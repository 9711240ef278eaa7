"""PyTorch on a GPU, on the batches that `npm run check:gpu` wrote.

python gpu.py reference|train|predict MODEL_DIRECTORY BATCHES_FILE

`reference` prints float32 logits and losses. The others compile, print a line, wait for a line on standard input, and
then print the speed and memory of each mode, so that several can compile at once and be timed one at a time.
"""
import gc
import json
import sys
import time

import torch
from transformers import BertForSequenceClassification
from transformers.utils import logging

LEARNING_RATE = 2e-5
REFERENCE_STEPS = 4
# A CUDA graph has fixed shapes, so lengths are padded to a multiple of this.
GRAPH_LENGTH_MULTIPLE = 8

task, model_directory, batches_file = sys.argv[1:]
logging.disable_progress_bar()
with open(batches_file) as file:
    batches = json.load(file)["predict" if task == "predict" else "train"]


def pad_batch(batch, multiple=1):
    length = -(-max(len(row["ids"]) for row in batch) // multiple) * multiple
    ids = torch.tensor([row["ids"] + [0] * (length - len(row["ids"])) for row in batch], device="cuda")
    positions = torch.arange(length, device="cuda")
    mask = positions < torch.tensor([[len(row["ids"])] for row in batch], device="cuda")
    types = mask & (positions >= torch.tensor([[row["secondStart"]] for row in batch], device="cuda"))
    # transformers passes a 4-D mask through, without the checks that would synchronise with the host.
    inputs = {"input_ids": ids, "token_type_ids": types.long(), "attention_mask": mask[:, None, None, :].expand(-1, 1, length, -1).contiguous()}
    return inputs if task == "predict" else inputs | {"labels": torch.tensor([row["label"] for row in batch], device="cuda")}


def load_model(dtype):
    return BertForSequenceClassification.from_pretrained(model_directory, dtype=dtype, attn_implementation="sdpa").cuda()


def update_weights(model, optimizer, loss):
    loss.backward()
    torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
    optimizer.step()


def compute_reference():
    model = load_model(torch.float32).eval()
    optimizer = torch.optim.AdamW(model.parameters(), LEARNING_RATE, weight_decay=0)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: 1 - step / REFERENCE_STEPS)
    outputs = []
    for batch in batches[:REFERENCE_STEPS]:
        optimizer.zero_grad()
        outputs.append(model(**pad_batch(batch)))
        update_weights(model, optimizer, outputs[-1].loss)
        schedule.step()
    return {"logits": outputs[0].logits.flatten().tolist(), "losses": [output.loss.item() for output in outputs]}


def create_step(mode):
    """Training: bf16 autocast, SDPA and fused AdamW. Prediction: bf16 weights."""
    model = load_model(torch.bfloat16).eval() if task == "predict" else load_model(torch.float32).train()
    forward = torch.compile(model, dynamic=True) if mode == "compiled" else model
    if task == "predict":
        return torch.no_grad()(lambda inputs: forward(**inputs).logits)
    optimizer = torch.optim.AdamW(model.parameters(), LEARNING_RATE, weight_decay=0, fused=True, capturable=mode != "eager")

    def run_step(inputs):
        optimizer.zero_grad()
        with torch.autocast("cuda", torch.bfloat16, cache_enabled=False):
            loss = forward(**inputs).loss
        update_weights(model, optimizer, loss)

    return run_step


def capture_per_shape(run_step):
    graphs, pool = {}, torch.cuda.graph_pool_handle()

    def replay_step(inputs):
        shape = inputs["input_ids"].shape
        if shape not in graphs:
            graphs[shape] = torch.cuda.CUDAGraph(), {name: value.clone() for name, value in inputs.items()}
            run_step(graphs[shape][1])
            with torch.cuda.graph(graphs[shape][0], pool=pool):
                run_step(graphs[shape][1])
        graph, static_inputs = graphs[shape]
        for name, value in inputs.items():
            static_inputs[name].copy_(value)
        graph.replay()

    return replay_step


def time_pass(run_step, padded_batches):
    torch.cuda.synchronize()
    start = time.perf_counter()
    for inputs in padded_batches:
        run_step(inputs)
    torch.cuda.synchronize()
    return time.perf_counter() - start


def measure_mode(mode, wait_for_turn=lambda: None):
    """The batches are on the device before the clock starts, and results are never read back."""
    gc.collect()
    torch.cuda.empty_cache()
    torch.cuda.reset_peak_memory_stats()
    retained_bytes = torch.cuda.memory_reserved()
    run_step = create_step(mode) if mode == "eager" else capture_per_shape(create_step(mode))
    padded_batches = [pad_batch(batch, 1 if mode == "eager" else GRAPH_LENGTH_MULTIPLE) for batch in batches]
    time_pass(run_step, padded_batches)
    wait_for_turn()
    seconds = min(time_pass(run_step, padded_batches) for _ in range(1 if mode == "eager" else 3))
    return {"examplesPerSecond": sum(map(len, batches)) / seconds, "peakBytes": torch.cuda.max_memory_reserved() - retained_bytes}


def wait_for_turn():
    print(json.dumps("ready"), flush=True)
    sys.stdin.readline()


with torch.cuda.stream(torch.cuda.Stream()):
    if task == "reference":
        result = compute_reference()
    else:
        result = {"compiled": measure_mode("compiled", wait_for_turn), "eager": measure_mode("eager")}
print(json.dumps(result), flush=True)
