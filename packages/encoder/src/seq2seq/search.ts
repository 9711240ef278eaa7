import { batchByLength } from "@lectkit/tensor/internal";
export interface Candidate {
  id: number;
  logProbability: number;
}

/** One hypothesis to extend. */
export interface DecoderRow {
  sourceIndex: number;
  /** Its index among the previous step's rows. In the first step it equals `sourceIndex`. */
  parentIndex: number;
  /** Its last token, which the decoder has not read yet. */
  lastId: number;
}

/** Runs the decoder for one position, and returns the `candidateCount` most probable next tokens of each row. */
export type DecodeStep = (rows: readonly DecoderRow[], candidateCount: number) => Promise<Candidate[][]>;

/** An autoregressive model with a key-value cache. It decodes one batch at a time. */
export interface Decoder extends AsyncDisposable {
  startId: number;
  eosId: number;
  /** The number of rows at which a step is efficient. */
  maxRowCount: number;
  /** Encodes a batch. The steps that follow have at most `positionCount` rows in total. */
  encodeBatch(sources: readonly Int32Array[], positionCount: number): Promise<DecodeStep>;
}

export interface GenerateOptions {
  /** Default: 1, which is greedy search. */
  beamSize?: number;
  /** The maximum number of output tokens. Default: twice the source's length plus 16, which ends a repetition loop. */
  getMaxLength?(sourceLength: number): number;
  signal?: AbortSignal;
}

/** Bounds the key-value cache, which for flan-t5-small takes 24 kB per position. */
const MAX_CACHED_POSITIONS = 24_000;
/** A logit this far below the maximum adds less than 2e-9 to the softmax's denominator. */
const NEGLIGIBLE_LOGIT_GAP = 20;

/** The `count` best columns of `logits`, best first. Greedy search compares no scores, so they are then not normalized. */
export function selectCandidates(logits: Float32Array, count: number, getId = (column: number) => column): Candidate[] {
  const columns: number[] = [];
  let threshold = -Infinity;
  for (let column = 0; column < logits.length; column++) {
    const logit = logits[column]!;
    if (!(logit > threshold)) continue;
    columns.splice(columns.findLastIndex((other) => logits[other]! >= logit) + 1, 0, column);
    if (columns.length > count) columns.pop();
    if (columns.length === count) threshold = logits[columns.at(-1)!]!;
  }
  const maxLogit = logits[columns[0]!]!;
  let sum = count > 1 ? 0 : 1;
  for (let column = 0; count > 1 && column < logits.length; column++)
    if (logits[column]! > maxLogit - NEGLIGIBLE_LOGIT_GAP) sum += Math.exp(logits[column]! - maxLogit);
  return columns.map((column) => ({ id: getId(column), logProbability: logits[column]! - maxLogit - Math.log(sum) }));
}

interface Hypothesis extends DecoderRow {
  ids: number[];
  /** The sum of its tokens' log-probabilities. */
  score: number;
}

const compareScores = (a: { score: number }, b: { score: number }): number => b.score - a.score;

/** Beam search as `transformers` does it by default: finished hypotheses are ranked by their score per token. */
async function searchBatch(
  decoder: Decoder,
  sources: readonly Int32Array[],
  { beamSize, getMaxLength, signal }: GenerateOptions & Required<Omit<GenerateOptions, "signal">>,
): Promise<number[][]> {
  const maxLengths = sources.map(({ length }) => getMaxLength(length));
  const step = await decoder.encodeBatch(sources, beamSize * maxLengths.reduce((a, b) => a + b));
  // With twice the beam, enough candidates remain when every hypothesis has one that ends it.
  const candidateCount = beamSize === 1 ? 1 : 2 * beamSize;
  const finishedBySource = sources.map((): { ids: number[]; score: number }[] => []);
  let rows = sources.map(
    (_, index): Hypothesis => ({ sourceIndex: index, parentIndex: index, lastId: decoder.startId, ids: [], score: 0 }),
  );
  for (let length = 1; rows.length > 0; length++) {
    signal?.throwIfAborted();
    const candidates = await step(rows, candidateCount);
    const extensions = rows.flatMap(({ sourceIndex, ids, score }, parentIndex) =>
      candidates[parentIndex]!.map(({ id, logProbability }) => ({
        ...{ sourceIndex, parentIndex, ids },
        lastId: id,
        score: score + logProbability,
      })),
    );
    rows = [...Map.groupBy(extensions, ({ sourceIndex }) => sourceIndex)].flatMap(([sourceIndex, group]) => {
      const finished = finishedBySource[sourceIndex]!;
      const running: Hypothesis[] = [];
      for (const [rank, extension] of group.sort(compareScores).entries()) {
        if (running.length === beamSize) break;
        const isEnd = extension.lastId === decoder.eosId;
        const ids = isEnd ? extension.ids : [...extension.ids, extension.lastId];
        if (!isEnd && length < maxLengths[sourceIndex]!) running.push({ ...extension, ids });
        else if (rank < beamSize) finished.push({ ids, score: extension.score / length });
      }
      const worstScore = finished.sort(compareScores)[beamSize - 1]?.score ?? -Infinity;
      return running.length > 0 && running[0]!.score / length > worstScore ? running : [];
    });
  }
  return finishedBySource.map((finished) => finished[0]?.ids ?? []);
}

/** The output ids for each source, without the end-of-sequence token. They do not depend on the other sources. */
export async function generate(
  decoder: Decoder,
  sources: readonly Int32Array[],
  { beamSize = 1, getMaxLength = (length) => 2 * length + 16, signal }: GenerateOptions = {},
): Promise<number[][]> {
  // Sources of similar length finish together, so few steps run with few rows.
  const batches = batchByLength(
    sources.map(({ length }) => length),
    (sourceLength) => Math.min(decoder.maxRowCount, MAX_CACHED_POSITIONS / getMaxLength(sourceLength)) / beamSize,
  );
  const outputs: number[][] = [];
  for (const indices of batches) {
    const batch = indices.map((index) => sources[index]!);
    const results = await searchBatch(decoder, batch, { beamSize, getMaxLength, signal });
    for (const [i, index] of indices.entries()) outputs[index] = results[i]!;
  }
  return outputs;
}
