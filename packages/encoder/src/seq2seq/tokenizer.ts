import { InputError } from "@lectkit/errors";
import native from "tokenizers";
import type { TokenizerDefinition } from "../tokenizer-classes.ts";
import { resolveTokenizer } from "../tokenizer-definition.ts";

// A word token is an added token that matches one whole word of a source text, and that the decoder never writes.
// Its content is the word in full-width letters. In ASCII it could equal a piece of the vocabulary and receive that
// piece's id; T5's normalizer folds it to ASCII before matching, here as in `transformers`.

export interface Seq2SeqTokenizer {
  /** The content of tokenizer.json. */
  definition: TokenizerDefinition;
  /** The id of the first word token. Every lower id is a token of the pretrained vocabulary. */
  firstWordId: number;
  /** The words that have a token, in the order of their ids. */
  words: readonly string[];
  /** Ids that end with the end-of-sequence token. Only a source has word tokens. */
  encode(texts: readonly string[], side: "source" | "target"): Promise<Int32Array[]>;
  /** Omits special tokens. */
  decode(sequences: readonly number[][]): Promise<string[]>;
  /** A tokenizer that also has a token for each of `words`, which are ASCII letters. */
  addWords(words: readonly string[]): Seq2SeqTokenizer;
}

const FULL_WIDTH_OFFSET = 0xfee0;
const FULL_WIDTH_WORD = /^[Ａ-Ｚａ-ｚ]+$/;
const WORD_TOKEN_FLAGS = { single_word: true, lstrip: false, rstrip: false, special: false, normalized: true };

const toFullWidth = (word: string): string =>
  word.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + FULL_WIDTH_OFFSET));

function createTokenizer(base: TokenizerDefinition, words: readonly string[]): Seq2SeqTokenizer {
  const targetTokenizer = native.Tokenizer.fromString(JSON.stringify(base));
  const firstWordId = targetTokenizer.getVocabSize(true);
  const wordTokens = words.map((word, i) => ({ id: firstWordId + i, content: toFullWidth(word), ...WORD_TOKEN_FLAGS }));
  const definition = { ...base, added_tokens: [...base.added_tokens!, ...wordTokens] };
  const sourceTokenizer = words.length > 0 ? native.Tokenizer.fromString(JSON.stringify(definition)) : targetTokenizer;
  return {
    ...{ definition, firstWordId, words },
    encode: (texts, side) =>
      Promise.all(
        texts.map(async (text) =>
          Int32Array.from((await (side === "source" ? sourceTokenizer : targetTokenizer).encode(text)).getIds()),
        ),
      ),
    decode: (sequences) => Promise.all(sequences.map((ids) => targetTokenizer.decode(ids, true))),
    addWords: (newWords) => createTokenizer(base, [...new Set([...words, ...newWords])]),
  };
}

/** `files` is as for `loadTokenizer`. */
export async function loadSeq2SeqTokenizer(
  files: ReadonlyMap<string, string>,
  modelName: string,
  vocabSize: number,
): Promise<Seq2SeqTokenizer> {
  const { definition } = await resolveTokenizer(files, modelName);
  const { word: wordTokens = [], other: added_tokens = [] } = Object.groupBy(definition.added_tokens!, (token) =>
    token.single_word && FULL_WIDTH_WORD.test(token.content) ? "word" : "other",
  );
  const words = wordTokens.map(({ content }) => content.normalize("NFKC"));
  const tokenizer = createTokenizer({ ...definition, added_tokens }, words);
  const tokenCount = tokenizer.firstWordId + words.length;
  if (tokenCount > vocabSize)
    throw new InputError(`The tokenizer of ${modelName} has ${tokenCount} tokens, but its vocab_size is ${vocabSize}.`);
  return tokenizer;
}
