import { join } from "node:path";
import { expect, test } from "vitest";
import { readGroenwoldPairs } from "../scripts/models/groenwold.ts";
import { compareFlips } from "./informal-flips.ts";

const DATA_DIRECTORY = process.env.LECTKIT_DATA;

test.skipIf(!DATA_DIRECTORY)(
  "informal flips about as many held-out predictions as people do, on the same rows",
  async () => {
    const pairs = readGroenwoldPairs(join(DATA_DIRECTORY, "data"), "test");
    const model = "distilbert/distilbert-base-uncased-finetuned-sst-2-english";
    const [{ ratio, recall }] = await compareFlips(model, pairs, ["informal"]);
    expect(ratio).toBeGreaterThanOrEqual(0.7);
    expect(ratio).toBeLessThanOrEqual(1.3);
    expect(recall).toBeGreaterThanOrEqual(0.45);
  },
);
