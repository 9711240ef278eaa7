import { readPairs } from "@lectkit/nli-debias";
import { expect, test } from "vitest";
import { createTempFile } from "../../../test/temp-files.ts";

test("a pair whose label marks a missing value is skipped and counted", async () => {
  const path = createTempFile("a.csv", "premise,hypothesis,label\na,b,neutral\na,b,NA\na,b,nan\na,b,#N/A\n");
  expect(await readPairs(path)).toMatchObject({ pairs: [{ label: "neutral" }], skipped: 3 });
});
