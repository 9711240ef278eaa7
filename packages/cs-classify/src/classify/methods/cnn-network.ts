import { dense } from "@lectkit/encoder";
import { type Feeds, type InputSpec, type Tensors, tf, type Weights, withGradient } from "@lectkit/tensor";
import {
  createFilledWeight,
  createGroupFeeds,
  createIntegerTensor,
  createUniformWeight,
  GROUP_INPUTS,
  type GroupInput,
  initializeDense,
} from "./network.ts";

// Kim (2014): filters of several widths slide over word vectors, and each is max-pooled over time.

export interface CnnShape {
  vocabulary: number;
  embedding: number;
  /** Of the filters, in words. */
  widths: number[];
  /** For each width. */
  filters: number;
  hidden: number;
  labels: number;
}

export function initializeCnn(
  { vocabulary, embedding, widths, filters, hidden, labels }: CnnShape,
  seed: number,
): Weights {
  const weights: Weights = {
    "embedding.weight": createUniformWeight([vocabulary, embedding], 0.25, seed, "embedding"),
  };
  for (const width of widths) {
    const name = `convolution.${width}`;
    weights[`${name}.weight`] = createUniformWeight(
      [width * filters, embedding],
      (width * embedding) ** -0.5,
      seed,
      name,
    );
    weights[`${name}.bias`] = createFilledWeight([filters]);
  }
  return {
    ...weights,
    ...initializeDense("hidden", hidden, widths.length * filters, seed),
    ...initializeDense("output", labels, hidden, seed),
  };
}

export type CnnInput = "words" | "wordMask" | `windows${number}` | GroupInput;

export function getCnnInputs({ widths }: CnnShape): Record<CnnInput, InputSpec> {
  return {
    words: { dtype: "int32", shape: ["words"] },
    wordMask: { dtype: "float32", shape: ["words", 1] },
    ...Object.fromEntries(widths.map((width) => [`windows${width}`, { dtype: "int32", shape: ["tokens", width] }])),
    ...GROUP_INPUTS,
  };
}

/** A batch has no padding, and lists each word once. A window starts at every token, and reads zeros past the end. */
export function createCnnFeeds({ widths }: CnnShape, sequences: readonly Int32Array[]): Feeds<CnnInput> {
  // Index 0 stands for those zeros.
  const localIndices = new Map<number, number>();
  const localSequences = sequences.map((ids) =>
    ids.map((id) => localIndices.get(id) ?? localIndices.set(id, localIndices.size + 1).size),
  );
  const groups = createGroupFeeds(sequences.map(({ length }) => length));
  const tokenCount = groups.groupIndices.data.length;
  const createWindowFeed = (width: number) => {
    const data = new Int32Array(tokenCount * width);
    let index = 0;
    for (const words of localSequences)
      for (let start = 0; start < words.length; start++)
        for (let offset = 0; offset < width; offset++) data[index++] = (words[start + offset] ?? 0) * width + offset;
    return [`windows${width}`, { shape: [tokenCount, width], data }];
  };
  return {
    words: createIntegerTensor([0, ...localIndices.keys()]),
    wordMask: { shape: [localIndices.size + 1, 1], data: new Float32Array(localIndices.size + 1).fill(1, 1) },
    ...Object.fromEntries(widths.map(createWindowFeed)),
    ...groups,
  };
}

/**
 * Each filter's maximum response in each sequence: [sequences, filters]. A response is the sum of the rows of `contributions`
 * that a window lists. Only the maximum's window has a gradient, so that is scattered value by value, not row by row.
 */
function maxPoolOverTime(contributions: tf.Tensor, windows: tf.Tensor, members: tf.Tensor): tf.Tensor {
  const filters = contributions.shape[1]!;
  return withGradient(
    [contributions],
    (keep) => keep(tf.max(keep(tf.gather(tf.sum(tf.gather(contributions, windows), 1), members)), 1)),
    (dy, _, responses, maxima) => {
      const argmaxMask = tf.sub(1, tf.step(tf.sub(tf.reshape(maxima, [-1, 1, filters]), responses))); // [sequences, maxLength, filters]
      const tokenIndices = tf.reshape(tf.cast(members, "float32"), [...members.shape, 1]);
      const rows = tf.gather(windows, tf.cast(tf.max(tf.mul(argmaxMask, tokenIndices), 1), "int32")); // [sequences, filters, width]
      const columns = tf.tensor([...Array(filters).keys()], [filters, 1], "int32");
      const cells = tf.reshape<tf.Rank.R1>(tf.add(tf.mul(rows, tf.scalar(filters, "int32")), columns), [-1]);
      const values = tf.reshape(tf.add(tf.zeros(rows.shape), tf.reshape(dy, [-1, filters, 1])), [-1]);
      return [tf.reshape(tf.unsortedSegmentSum(values, cells, contributions.size), contributions.shape)];
    },
  );
}

/** Logits [sequences, labels]. `drop` acts before each of the two dense layers. */
export function computeCnnLogits(
  { widths, filters }: CnnShape,
  weights: Tensors,
  batch: Tensors<CnnInput>,
  drop: (x: tf.Tensor) => tf.Tensor,
): tf.Tensor {
  const vectors = tf.mul(tf.gather(weights["embedding.weight"]!, batch.words), batch.wordMask); // [words, embedding]
  const pooled = widths.map((width) => {
    // Each word's contribution to each filter, at each offset in a window.
    const contributions = tf.matMul(vectors, weights[`convolution.${width}.weight`]!, false, true); // [words, width·filters]
    return tf.add(
      maxPoolOverTime(tf.reshape(contributions, [-1, filters]), batch[`windows${width}`]!, batch.members),
      weights[`convolution.${width}.bias`]!,
    );
  });
  const features = tf.relu(tf.concat(pooled, 1)); // [sequences, widths·filters]
  return dense(weights, "output", drop(tf.relu(dense(weights, "hidden", drop(features)))));
}
