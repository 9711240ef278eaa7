// Compares the predictions that each preset flips with those that human-written pairs flip, on the held-out pairs.
// Usage: node checks/informal-flips.ts DATA MODEL...
import { createSwitcher, type Preset } from "@lectkit/codeswitch";
import { loadClassifier } from "@lectkit/pipelines";
import { readGroenwoldPairs, type TextPair } from "../scripts/models/groenwold.ts";

const SEEDS = [1, 2, 3];

export interface FlipComparison {
  preset: Preset;
  humanFlipRate: number;
  /** These are means over `SEEDS`. */
  flipRate: number;
  ratio: number;
  /** The fraction of the rows flipped by the human-written text that the preset flips too. */
  recall: number;
}

const getMean = (flags: boolean[]): number => flags.filter(Boolean).length / flags.length;

export async function compareFlips(model: string, pairs: TextPair[], presets: Preset[]): Promise<FlipComparison[]> {
  await using classifier = await loadClassifier({ model, threads: 1 });
  const predictLabels = async (texts: string[]) => (await classifier.predict(texts)).map(({ label }) => label);
  const originals = pairs.map(([sae]) => sae);
  const originalLabels = await predictLabels(originals);
  const findFlips = async (texts: string[]): Promise<boolean[]> =>
    (await predictLabels(texts)).map((label, i) => label !== originalLabels[i % pairs.length]);
  const humanFlips = await findFlips(pairs.map(([, aae]) => aae));
  const humanFlipRate = getMean(humanFlips);
  return await Array.fromAsync(presets, async (preset) => {
    const rewrites = SEEDS.flatMap((seed) => originals.map(createSwitcher({ preset, seed }).switch));
    const flips = await findFlips(rewrites.map(({ text }) => text));
    const [flipRate, recall] = [getMean(flips), getMean(flips.filter((_, i) => humanFlips[i % pairs.length]))];
    return { preset, humanFlipRate, flipRate, ratio: flipRate / humanFlipRate, recall };
  });
}

if (import.meta.main) {
  const [dataDirectory, ...models] = process.argv.slice(2);
  if (!dataDirectory || models.length === 0) throw new Error("Pass the directory of public data, then the models.");
  const pairs = readGroenwoldPairs(dataDirectory, "test");
  for (const model of models) {
    console.log(model);
    console.table(await compareFlips(model, pairs, ["natural", "informal"]));
  }
}
