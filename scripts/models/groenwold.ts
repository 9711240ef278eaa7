import { readFileSync } from "node:fs";
import { join } from "node:path";

export type TextPair = [standard: string, post: string];
export type Split = "training" | "validation" | "test";

const getSplit = (lineIndex: number): Split =>
  lineIndex % 4 === 0 ? "test" : lineIndex % 8 === 1 ? "validation" : "training";

/** Reads one split of the human-written pairs of Groenwold et al. (2020). */
export function readGroenwoldPairs(dataDirectory: string, split: Split): TextPair[] {
  const [sae, aae] = ["sae", "aae"].map((side) =>
    readFileSync(join(dataDirectory, `aae/groenwold.${side}.txt`), "utf8")
      .trimEnd()
      .split("\n"),
  );
  return sae!.map((text, i): TextPair => [text, aae![i]!]).filter((_, i) => getSplit(i) === split);
}
