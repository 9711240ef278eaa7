import type { Loss, ModelFile } from "./file.ts";

/** Fills in each label's probability from the average of a text's rows. */
type OutputLayer = (hidden: Float32Array, probabilities: Float64Array) => void;

const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));

function createSoftmaxOutput({ output }: ModelFile): OutputLayer {
  return (hidden, scores) => {
    let maxLogit = -Infinity;
    let total = 0;
    for (let label = 0; label < scores.length; label++) {
      scores[label] = output.dot(label, hidden);
      maxLogit = Math.max(maxLogit, scores[label]!);
    }
    for (let label = 0; label < scores.length; label++) {
      scores[label] = Math.exp(scores[label]! - maxLogit);
      total += scores[label]!;
    }
    for (let label = 0; label < scores.length; label++) scores[label]! /= total;
  };
}

/** Scores each label independently, through fastText's table of 513 sigmoids from -8 to 8. */
function createSigmoidOutput({ output }: ModelFile): OutputLayer {
  return (hidden, probabilities) => {
    for (let label = 0; label < probabilities.length; label++) {
      const x = output.dot(label, hidden);
      probabilities[label] = x < -8 ? 0 : x > 8 ? 1 : sigmoid(Math.floor(Math.fround(x + 8) * 32) / 32 - 8);
    }
  };
}

/** The two children of each inner node of the Huffman tree, which the file leaves out. Leaves come first. */
function buildHuffmanTree(leafCounts: number[]): [left: number, right: number][] {
  const counts = [...leafCounts];
  let [leaf, inner] = [counts.length - 1, counts.length];
  const takeRarestNode = (): number => (leaf >= 0 && counts[leaf]! < (counts[inner] ?? Infinity) ? leaf-- : inner++);
  return leafCounts.slice(1).map(() => {
    const [left, right] = [takeRarestNode(), takeRarestNode()];
    counts.push(counts[left]! + counts[right]!);
    return [left, right];
  });
}

/** fastText adds this at every node, which affects the result in a deep tree. */
const SMOOTHING = 1e-5;

function createHierarchicalOutput({ dictionary, output }: ModelFile): OutputLayer {
  const tree = buildHuffmanTree(dictionary.labelCounts);
  const leafCount = dictionary.labels.length;
  const pathProbabilities = new Float64Array(2 * leafCount - 1).fill(1);
  return (hidden, probabilities) => {
    for (let node = tree.length - 1; node >= 0; node--) {
      const [left, right] = tree[node]!;
      const rightProbability = sigmoid(output.dot(node, hidden));
      pathProbabilities[left] = pathProbabilities[leafCount + node]! * (1 - rightProbability + SMOOTHING);
      pathProbabilities[right] = pathProbabilities[leafCount + node]! * (rightProbability + SMOOTHING);
    }
    for (let label = 0; label < leafCount; label++) probabilities[label] = Math.min(1, pathProbabilities[label]!);
  };
}

export const OUTPUT_LAYER_BY_LOSS: Record<Loss, (model: ModelFile) => OutputLayer> = {
  softmax: createSoftmaxOutput,
  hs: createHierarchicalOutput,
  ns: createSigmoidOutput,
  ova: createSigmoidOutput,
};
