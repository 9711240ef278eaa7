"""Python's onnxruntime in int8, with fused attention and batches sorted by length. Prints one JSON object.

    onnx_int8.py export MODEL DIRECTORY    needs scripts/export-requirements.txt
    onnx_int8.py predict DIRECTORY PAIRS
"""

import json
import shutil
import sys
import time

BATCH_SIZE = 32


def export_model(model, directory):
    from onnxruntime.quantization import quantize_dynamic
    from onnxruntime.transformers.optimizer import optimize_model
    from optimum.exporters.onnx import onnx_export_from_model
    from transformers import AutoModelForSequenceClassification

    # The optimizer recognises only the eager form of attention.
    source = AutoModelForSequenceClassification.from_pretrained(model, attn_implementation="eager")
    onnx_export_from_model(source, directory, task="text-classification", do_validation=False)
    shutil.copy(f"{model}/tokenizer.json", directory)
    optimized = optimize_model(f"{directory}/model.onnx", model_type="bert")
    assert optimized.get_fused_operator_statistics()["Attention"] > 0
    optimized.save_model_to_file(f"{directory}/fused.onnx")
    options = {"per_channel": True, "reduce_range": True, "extra_options": {"DefaultTensorType": 1}}
    quantize_dynamic(f"{directory}/fused.onnx", f"{directory}/int8.onnx", **options)


def predict_pairs(directory, path):
    import numpy as np
    import onnxruntime
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(f"{directory}/tokenizer.json")
    tokenizer.no_padding()
    tokenizer.enable_truncation(512)
    session = onnxruntime.InferenceSession(f"{directory}/int8.onnx")
    with open(path, encoding="utf-8") as lines:
        pairs = [(row["premise"], row["hypothesis"]) for row in map(json.loads, lines)]
    start_time = time.perf_counter()
    encodings = sorted(tokenizer.encode_batch(pairs), key=len)
    answers = []
    for start in range(0, len(encodings), BATCH_SIZE):
        batch = encodings[start : start + BATCH_SIZE]
        for encoding in batch:
            encoding.pad(len(batch[-1]))
        fields = {"input_ids": "ids", "attention_mask": "attention_mask", "token_type_ids": "type_ids"}
        feeds = {name: np.array([getattr(encoding, field) for encoding in batch]) for name, field in fields.items()}
        answers += session.run(None, feeds)[0].argmax(-1).tolist()
    print(json.dumps({"rate": len(answers) / (time.perf_counter() - start_time)}))


{"export": export_model, "predict": predict_pairs}[sys.argv[1]](*sys.argv[2:])
