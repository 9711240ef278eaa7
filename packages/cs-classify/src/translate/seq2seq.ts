import type { HubOptions } from "@lectkit/encoder/hub";
import type { Seq2SeqModel, Seq2SeqTokenizer } from "@lectkit/encoder/seq2seq/internal";
import { InputError } from "@lectkit/errors";
import { type Options, parseOptions } from "@lectkit/options";
import type { Span, Translator } from "../converter-types.ts";
import { ConvertSchema, DEFAULT_BEAM_SIZES } from "../option-schemas.ts";
import { romanizeText } from "../romanize.ts";
import { createTranslator, type TranslationEngine } from "./engine.ts";
import { findMatchSpans } from "./masking.ts";
import { findOverlongSpans, splitSentences } from "./sentences.ts";

/** `translationModel` is the directory or hub id of a T5 model, such as `trainTranslator` writes. */
export interface Seq2SeqOptions
  extends Pick<Options<typeof ConvertSchema>, "translationModel" | "threads" | "beamSize">,
    HubOptions {}

/** A tag such as </s>, a word that is not Devanagari, or else a symbol with its modifiers and, as in ₹500, its number. */
const WORD_OR_SYMBOL =
  /<\/?\w+>|(?:(?![\u0900-\u0970])[\p{L}\p{N}]\p{M}*)+|[^\s\u0900-\u0970\u200c\u200d](?:[\p{M}\p{Emoji_Modifier}\u200c\u200d]|(?<=\p{Sc})\d+(?:[.,]\d+)*)*/gu;

/** How texts are masked for a model with this tokenizer, in training as in translation. */
export function createMaskingRules({
  definition,
}: Seq2SeqTokenizer): Required<Pick<TranslationEngine, "findUnsupportedSpans" | "requiresNumbers">> {
  const { vocab } = definition.model;
  const pieces = Array.isArray(vocab) ? vocab.map(([piece]) => piece) : Object.keys(vocab);
  // Any other character becomes <unk>, or the normalizer changes it. ▁ is the tokenizer's own mark for a space.
  const characters = new Set(
    pieces.filter((piece) => piece.length === 1 && piece.normalize("NFKC") === piece && piece !== "▁"),
  );
  return {
    requiresNumbers: true,
    findUnsupportedSpans(text) {
      const isUnsupported = ({ start, end }: Span): boolean =>
        [...text.slice(start, end)].some((character) => !characters.has(character));
      return [...findMatchSpans(text, WORD_OR_SYMBOL).filter(isUnsupported), ...findOverlongSpans(text)];
    },
  };
}

export async function loadTranslationModel(options: Seq2SeqOptions): Promise<Seq2SeqModel> {
  if (!options.translationModel)
    throw new InputError("`translator` seq2seq needs `translationModel`, a directory from lectkit translate train.");
  const { loadSeq2SeqModel } = await import("@lectkit/encoder/seq2seq/internal");
  return loadSeq2SeqModel(
    options.translationModel,
    options,
    "pass a directory from lectkit translate train as `translationModel`",
  );
}

/** Decodes on the CPU, as the key-value cache is in the host's memory. */
export async function openModelTranslator(model: Seq2SeqModel, options: Seq2SeqOptions): Promise<Translator> {
  const { threads, signal } = options;
  const { beamSize = DEFAULT_BEAM_SIZES.seq2seq } = parseOptions(ConvertSchema.pick({ beamSize: true }), options);
  const [{ generate, openT5Decoder }, { selectBackend }] = await Promise.all([
    import("@lectkit/encoder/seq2seq/internal"),
    import("@lectkit/tensor"),
  ]);
  const decoder = await openT5Decoder(model, await selectBackend({ backend: "onnx", threads }));
  // The decoder has one cache, so concurrent calls run in turn.
  let previousCall: Promise<unknown> = Promise.resolve();
  return createTranslator({
    ...createMaskingRules(model.tokenizer),
    readsHinglish: true,
    split: splitSentences,
    async translate(sentences) {
      const sources = await model.tokenizer.encode(
        sentences.map((sentence) => romanizeText(sentence)),
        "source",
      );
      const call = previousCall.then(() => generate(decoder, sources, { beamSize, signal }));
      previousCall = call.catch(() => undefined);
      return model.tokenizer.decode(await call);
    },
    close: async () => decoder[Symbol.asyncDispose](),
  });
}

/** Translates Hinglish as it is typed with a local T5 model, a sentence at a time. */
export async function openSeq2SeqTranslator(options: Seq2SeqOptions): Promise<Translator> {
  return openModelTranslator(await loadTranslationModel(options), options);
}
