import { type Feeds, findSizeSource, type Graph, type InputSpec, type Node, sizeOf } from "@lectkit/graph";
import { deriveSeed, uniform } from "@lectkit/random";
import { lazyTensor } from "./lazy-tensor.ts";
import { getActiveRecorder, getNodeId } from "./recorder.ts";
import { tf } from "./tfjs.ts";
import type { Tensors } from "./trace.ts";

// Masks are counter-based: element i at a site depends only on the step's seed and on offset + i, so every backend
// computes the same masks and a resumed run repeats them. A backend that lowers `RandomMask` hashes each counter on the
// device. The fallback slices one pool of draws from the host, twice as long as the largest mask, which on a CPU costs
// a tenth of hashing every mask. Each unit is dropped independently of the others at its site.

export type Dropout = (x: tf.Tensor, rate: number) => tf.Tensor;
type NoiseInput = "noise" | "noiseSeed" | "noiseOffsets";

/** The inputs to add to a signature whose function uses dropout. */
export const NOISE_INPUTS: Record<NoiseInput, InputSpec> = {
  noise: { dtype: "float32", shape: ["noise"] },
  noiseSeed: { dtype: "int32", shape: [] },
  noiseOffsets: { dtype: "int32", shape: ["noiseSites"] },
};

export const noDropout: Dropout = (x) => x;

/** Dropout for one pass through a model. */
export function dropoutFrom({ noise, noiseSeed, noiseOffsets }: Tensors<NoiseInput>): Dropout {
  const pools = new Map<number, tf.Tensor>();
  let siteCount = 0;
  return (x, rate) => {
    if (rate === 0) return x;
    const pool = pools.getOrInsertComputed(rate, () => tf.mul(tf.step(tf.sub(noise, rate)), 1 / (1 - rate)));
    const site = siteCount++;
    const recorder = getActiveRecorder();
    if (!recorder) return tf.mul(x, tf.reshape(tf.slice(pool, noiseOffsets.dataSync()[site]!, x.size), x.shape));
    const fallback = recorder.tensor("Window", { site }, [pool, noiseOffsets], x.shape);
    const mask = recorder.tensor("RandomMask", { site, rate }, [noiseSeed, noiseOffsets], x.shape);
    recorder.nodes[getNodeId(mask)]!.fallback = getNodeId(fallback);
    return tf.mul(x, mask);
  };
}

const maskNodesByGraph = new WeakMap<Graph, Node[]>();

/** The noise inputs for one run of `graph` on `feeds`. The pool is computed only if the backend reads it. */
export function drawNoise(graph: Graph, feeds: Feeds, seed: number): Feeds<NoiseInput> {
  const sizes = new Map<string, number>();
  const getSize = (name: string): number =>
    sizes.getOrInsertComputed(name, () => {
      const { input, axis } = findSizeSource(graph, name);
      return feeds[input]!.shape[axis]!;
    });
  const maskSizes = maskNodesByGraph
    .getOrInsertComputed(graph, () => graph.nodes.filter(({ op }) => op === "RandomMask"))
    .map(({ shape }) =>
      sizeOf(shape.map((dim) => (typeof dim === "number" ? dim : dim.factor * sizeOf(dim.names.map(getSize))))),
    );
  const poolSize = 2 * Math.max(1, ...maskSizes);
  const offsets = Int32Array.from(
    uniform(maskSizes.length, deriveSeed(seed, "offsets")),
    (fraction, site) => fraction * (poolSize - maskSizes[site]!),
  );
  return {
    noise: lazyTensor([poolSize], () => uniform(poolSize, seed)),
    noiseSeed: { shape: [], data: Int32Array.of(seed) },
    noiseOffsets: { shape: [offsets.length], data: offsets },
  };
}
