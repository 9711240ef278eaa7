import { execFileSync } from "node:child_process";
import { readFastText } from "@lectkit/fasttext";
import { fastTextProgram } from "@lectkit/fasttext/train";
import { createTempFile } from "./temp-files.ts";

/** Counts the top labels that differ from the fastText executable's, and finds the maximum probability difference. */
export function compareWithExecutable(bytes, texts) {
  const options = { input: `${texts.join("\n")}\n`, encoding: "utf8", maxBuffer: 2 ** 26 };
  const lines = execFileSync(fastTextProgram(), ["predict-prob", createTempFile("model", bytes), "-"], options).split(
    "\n",
  );
  const model = readFastText(bytes);
  const result = { labelMismatchCount: 0, difference: 0 };
  for (const [i, text] of texts.entries()) {
    const [label, probability] = lines[i].split(" ");
    const [prediction] = model.predict(text);
    if (`__label__${prediction.label}` !== label) result.labelMismatchCount++;
    result.difference = Math.max(result.difference, Math.abs(prediction.probability - Number(probability)));
  }
  return result;
}
