import { execFileSync } from "node:child_process";
import { readTextRows } from "@lectkit/corpus";
import { openSequenceClassifier } from "@lectkit/encoder";
import { exportModel } from "@lectkit/pipelines";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/workspace.ts";
import { FAMILIES, getModelDirectory } from "../test/models.ts";
import { createTempDirectory, getSamplePath } from "../test/temp-files.ts";
import { PYTHON } from "./python.ts";

const SST_2 = "distilbert/distilbert-base-uncased-finetuned-sst-2-english";

// Transformers.js has an onnxruntime of its own, so it needs a process of its own.
const IN_JAVASCRIPT = `
import { pipeline } from "@huggingface/transformers";
const classify = await pipeline("text-classification", process.argv[1]);
console.log(JSON.stringify((await classify(JSON.parse(process.argv[2]))).map(({ label }) => label)));`;

const IN_PYTHON = `
import glob, json, sys, onnxruntime, transformers
session = onnxruntime.InferenceSession(glob.glob(sys.argv[1] + "/onnx/*.onnx")[0])
encoded = transformers.AutoTokenizer.from_pretrained(sys.argv[1])(json.loads(sys.argv[2]), padding=True, return_tensors="np")
names = transformers.AutoConfig.from_pretrained(sys.argv[1]).id2label
logits = session.run(None, {one.name: encoded[one.name] for one in session.get_inputs()})[0]
print(json.dumps([names[i] for i in logits.argmax(1).tolist()]))`;

test.each([...FAMILIES.map((family) => [getModelDirectory(family), "fp32"]), [SST_2, "fp32"], [SST_2, "int8"]])(
  "%s in %s predicts lectkit's labels in Transformers.js and in Python",
  async (model, precision) => {
    const out = createTempDirectory();
    await exportModel({ model, out, precision });
    const texts = (await readTextRows(getSamplePath("dev"), "pair")).map((row) => row.texts[1]);
    const { labels, score, close } = await openSequenceClassifier(model, { precision });
    const expected = (await score(texts).finally(close)).map(
      ({ scores }) => labels[scores.indexOf(Math.max(...scores))],
    );
    const getPredictions = (executable, ...args) =>
      JSON.parse(execFileSync(executable, [...args, out, JSON.stringify(texts)], { cwd: ROOT, encoding: "utf8" }));
    expect(getPredictions(process.execPath, "--input-type=module", "-e", IN_JAVASCRIPT)).toEqual(expected);
    expect(getPredictions(PYTHON, "-c", IN_PYTHON)).toEqual(expected);
  },
);
