import { type Example, trainFastText } from "@lectkit/fasttext/train";
import { encodeModel } from "@lectkit/model-file";
import { HMM_FORMAT, type HmmFile } from "../hmm/format.ts";
import { createContextFreeModel } from "../hmm/labeller.ts";

const FASTTEXT_OPTIONS = { dim: 8, minn: 1, maxn: 5, bucket: 40_000, lr: 0.3, minCount: 1 };
/** The approximate number of fastText updates. With more, it overfits a large vocabulary. */
const TARGET_UPDATE_COUNT = 300_000;
const MAX_EPOCH_COUNT = 25;

/** Returns `items` in a fixed pseudo-random order, because fastText does not shuffle. */
function shuffleDeterministically<T>(items: readonly T[]): T[] {
  const keys = items.map((_, i) => (i * Math.SQRT2 * 1e4) % 1);
  return [...items.keys()].sort((a, b) => keys[a]! - keys[b]!).map((i) => items[i]!);
}

/** Trains the paper's tagger, a fastText classifier of single words, and returns the bytes of its model file. */
export async function trainWordClassifier(
  examples: readonly Example[],
  { languages, alphabet }: Pick<HmmFile, "languages" | "alphabet">,
  signal?: AbortSignal,
): Promise<Uint8Array> {
  const epoch = Math.min(MAX_EPOCH_COUNT, Math.ceil(TARGET_UPDATE_COUNT / examples.length));
  const spelling = await trainFastText(shuffleDeterministically(examples), { ...FASTTEXT_OPTIONS, epoch, signal });
  return encodeModel(HMM_FORMAT, { ...createContextFreeModel(languages), alphabet, spelling } satisfies HmmFile);
}
