import { InputError, messageOf } from "@lectkit/errors";
import native, { type Encoding, type Tokenizer as NativeTokenizer } from "tokenizers";
import { resolveTokenizer } from "./tokenizer-definition.ts";

/** One text or pair, as the model reads it. */
export interface Sequence {
  ids: Int32Array;
  /** The index of the first token of type 1; the length, if there is none. */
  secondStart: number;
  /** Each token's type, only where `secondStart` cannot express them, as for XLNet. */
  typeIds?: Int32Array;
  truncated: boolean;
}

export type Text = string | readonly [first: string, second: string];

export interface EncodeOptions {
  maxLength?: number;
  /** Which text of a pair loses tokens. Default: `longest_first`. */
  truncation?: "longest_first" | "only_first";
  signal?: AbortSignal;
}

export interface Tokenizer {
  /** The maximum sequence length, special tokens included. */
  limit: number;
  /** Whether the model receives `token_type_ids`. If not, every token has type 0. */
  hasTokenTypes: boolean;
  padTokenId?: number;
  paddingSide: "left" | "right";
  /** The entries of tokenizer_config.json that, with the file from `save`, reproduce this tokenizer. */
  settings: Record<string, unknown>;
  /** Writes a tokenizer.json with every setting and added token applied. */
  save(path: string): void;
  encode(texts: readonly Text[], options?: EncodeOptions): Promise<Sequence[]>;
}

/** What a model accepts. */
export interface Limits {
  /** The maximum sequence length. Infinity if the model states none. */
  maxLength: number;
  /** Whether it has an embedding for token type 1. */
  hasTokenTypes: boolean;
  /** The number of token embeddings. */
  vocabSize: number;
}

/** A model's fingerprint covers these files in this order. */
const COMMON_FILES = [
  "tokenizer.json",
  "tokenizer_config.json",
  "special_tokens_map.json",
  "added_tokens.json",
  "vocab.txt",
];

/** The files of a tokenizer that a saved model may include. */
export const TOKENIZER_FILES = [...COMMON_FILES, "vocab.json", "merges.txt", "spm.model"];

/** The tokenizer files to read, of those for which `hasFile` is true. */
export function listTokenizerFiles(hasFile: (file: string) => boolean): string[] {
  return (hasFile("tokenizer.json") ? COMMON_FILES : TOKENIZER_FILES).filter(hasFile);
}

const TEXTS_PER_CHUNK = 1024;
/** A pair needs up to four special tokens and one token of each text. */
const MIN_MAX_LENGTH = 6;
/** The limit where neither the model nor its tokenizer states one. */
const DEFAULT_MAX_LENGTH = 512;
/** `transformers` writes 1e30 for a `model_max_length` that is unset. */
const UNSET_MAX_LENGTH = 1e9;

interface SequenceOptions extends Required<Omit<EncodeOptions, "signal">> {
  truncationSide: "left" | "right";
  hasTokenTypes: boolean;
}

/**
 * Whether truncation keeps each token. The native library's truncation also builds every pairing of the overflowing
 * pieces, which is quadratic in the length.
 */
function computeTruncationMask(encoding: Encoding, options: SequenceOptions): boolean[] {
  const { maxLength, truncation, truncationSide } = options;
  const sequenceIds = encoding.getSequenceIds();
  const lengths = [0, 1].map((index) => sequenceIds.filter((id) => id === index).length) as [number, number];
  const tokenBudget = maxLength - (sequenceIds.length - lengths[0] - lengths[1]);
  const shorterLength = truncation === "only_first" ? lengths[1] : Math.min(...lengths, Math.floor(tokenBudget / 2));
  if (shorterLength >= tokenBudget)
    throw new InputError(`A second text of ${lengths[1]} tokens leaves none for the first in maxLength ${maxLength}.`);
  const keptCounts = [tokenBudget - shorterLength, shorterLength];
  if (truncation === "longest_first" && lengths[0] <= lengths[1]) keptCounts.reverse();
  const nextIndices = [0, 0];
  return sequenceIds.map((id) => {
    if (id == null) return true;
    const index = nextIndices[id]!++;
    return (truncationSide === "right" ? index : lengths[id]! - 1 - index) < keptCounts[id]!;
  });
}

function createSequence(encoding: Encoding, options: SequenceOptions): Sequence {
  const mask = encoding.getLength() > options.maxLength ? computeTruncationMask(encoding, options) : undefined;
  const truncate = (values: number[]): number[] => (mask ? values.filter((_, i) => mask[i]) : values);
  const ids = Int32Array.from(truncate(encoding.getIds()));
  const typeIds = options.hasTokenTypes ? truncate(encoding.getTypeIds()) : [];
  const secondStart = typeIds.includes(1) ? typeIds.indexOf(1) : ids.length;
  const sequence: Sequence = { ids, secondStart, truncated: mask !== undefined };
  if (typeIds.some((typeId, i) => typeId !== Number(i >= secondStart))) sequence.typeIds = Int32Array.from(typeIds);
  return sequence;
}

/** Moves the ids into one buffer: a buffer per sequence would cost a short sequence more than its ids do. */
function shareBuffer(sequences: Sequence[]): Sequence[] {
  const buffer = new Int32Array(sequences.reduce((sum, { ids }) => sum + ids.length, 0));
  let end = 0;
  for (const sequence of sequences) {
    const start = end;
    buffer.set(sequence.ids, start);
    end += sequence.ids.length;
    sequence.ids = buffer.subarray(start, end);
  }
  return sequences;
}

/** `files` maps config.json and each file of `listTokenizerFiles` to its path. */
export async function loadTokenizer(
  files: ReadonlyMap<string, string>,
  limits: Limits,
  modelName: string,
): Promise<Tokenizer> {
  const { definition, className, specialTokens, padTokenId, returnsTokenTypes, modelMaxLength, ...sides } =
    await resolveTokenizer(files, modelName);
  const { truncationSide, paddingSide } = sides;
  let tokenizer: NativeTokenizer;
  try {
    tokenizer = native.Tokenizer.fromString(JSON.stringify(definition));
  } catch (error) {
    throw new InputError(`The tokenizer of ${modelName} is not usable: ${messageOf(error)}`);
  }
  const statedLimit = Math.min(limits.maxLength, modelMaxLength);
  const limit = statedLimit < UNSET_MAX_LENGTH ? statedLimit : DEFAULT_MAX_LENGTH;
  const hasTokenTypes = limits.hasTokenTypes && returnsTokenTypes;

  return {
    ...{ limit, hasTokenTypes, padTokenId, paddingSide },
    settings: {
      ...specialTokens,
      tokenizer_class: className,
      // It would supersede the added tokens of the saved tokenizer.json.
      added_tokens_decoder: undefined,
      model_input_names: ["input_ids", "attention_mask", ...(hasTokenTypes ? ["token_type_ids"] : [])],
      model_max_length: limit,
      truncation_side: truncationSide,
    },
    save: (path) => tokenizer.save(path, false),
    async encode(texts, { maxLength = limit, truncation = "longest_first", signal } = {}) {
      if (!Number.isInteger(maxLength) || maxLength < MIN_MAX_LENGTH || maxLength > limit) {
        throw new InputError(
          `\`maxLength\` must be between ${MIN_MAX_LENGTH} and ${limit}, the limit of ${modelName}; got ${maxLength}.`,
        );
      }
      const options = { maxLength, truncation, truncationSide, hasTokenTypes };
      const sequences: Sequence[] = [];
      for (let start = 0; start < texts.length; start += TEXTS_PER_CHUNK) {
        signal?.throwIfAborted();
        // encodeBatch takes no pairs. Single calls run concurrently in Node's thread pool.
        const encodings = await Promise.all(
          texts
            .slice(start, start + TEXTS_PER_CHUNK)
            .map((text) => (typeof text === "string" ? tokenizer.encode(text) : tokenizer.encode(...text))),
        );
        sequences.push(...shareBuffer(encodings.map((encoding) => createSequence(encoding, options))));
      }
      for (const { ids } of sequences) {
        const invalidId = ids.find((id) => id >= limits.vocabSize);
        if (invalidId === undefined) continue;
        throw new InputError(
          `Token id ${invalidId} (${JSON.stringify(tokenizer.idToToken(invalidId))}) exceeds vocab_size ${limits.vocabSize} ` +
            `of ${modelName}: its tokenizer and its weights do not match.`,
        );
      }
      return sequences;
    },
  };
}
