import { type HubOptions, openRepository } from "@lectkit/encoder/hub";
import { InputError, messageOf } from "@lectkit/errors";
import { readJson } from "@lectkit/files";
import { tokenize } from "@lectkit/langid";
import { type Options, parseOptions } from "@lectkit/options";
import { z } from "zod";
import type { Span, Translator } from "../converter-types.ts";
import { ConvertSchema, DEFAULT_BEAM_SIZES, DEFAULT_TRANSLATION_MODEL } from "../option-schemas.ts";
import { createTranslator } from "./engine.ts";
import { findOverlongSpans, splitSentences } from "./sentences.ts";

export interface MarianOptions
  extends Pick<Options<typeof ConvertSchema>, "translationModel" | "threads" | "beamSize">,
    HubOptions {}

const FALLBACK_HINT =
  "pass a directory with `translationModel`, or choose another `translator`: seq2seq (a model from lectkit translate train), " +
  "llm, azure or gloss (word by word, offline)";
const ONNX_FILES = ["encoder_model.onnx", "decoder_model_merged.onnx"];
const REQUIRED_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json"];
const NUMBER_OR_PUNCTUATION = /^(?:\p{N}|[\p{P}\p{Sc}\p{Sm}]+$)/u;

/** Returns the local path of each file of the model, by its name in the repository. */
export async function fetchMarianFiles(options: MarianOptions): Promise<Map<string, string>> {
  const { translationModel: name = DEFAULT_TRANSLATION_MODEL } = options;
  const repository = await openRepository(name, options, FALLBACK_HINT);
  const subdirectory = repository.has(`onnx/${ONNX_FILES[0]}`) ? "onnx/" : "";
  const requiredFiles = [...REQUIRED_FILES, ...ONNX_FILES.map((file) => subdirectory + file)];
  const missingFiles = requiredFiles.filter((file) => !repository.has(file));
  if (missingFiles.length > 0) {
    throw new InputError(
      `${name} lacks ${missingFiles.join(", ")}. Use a model exported to ONNX, or for a T5 model \`translator\` seq2seq.`,
    );
  }
  return repository.fetchAll([...requiredFiles, "generation_config.json"].filter(repository.has));
}

/** Emoji, emoticons and markup. */
function findUnsupportedSpans(text: string): Span[] {
  const symbols = tokenize(text).filter(
    ({ start, end, word }) => !word && !NUMBER_OR_PUNCTUATION.test(text.slice(start, end)),
  );
  return [...symbols, ...findOverlongSpans(text)];
}

/** Translates Devanagari locally, a sentence at a time. */
export async function marianTranslator(options: MarianOptions = {}): Promise<Translator> {
  const { translationModel: name = DEFAULT_TRANSLATION_MODEL, threads, signal } = options;
  const { beamSize = DEFAULT_BEAM_SIZES.marian } = parseOptions(ConvertSchema.pick({ beamSize: true }), options);
  const files = await fetchMarianFiles(options);
  const getPath = (file: string): string => files.get(file) ?? files.get(`onnx/${file}`)!;
  const readDocument = (file: string): Promise<object> => readJson(getPath(file), z.record(z.string(), z.unknown()));
  // The tokenizer.json of an exported OPUS model is written for this library. The native one rejects its normalizer.
  const [{ Tokenizer }, { generate, openOnnxDecoder }] = await Promise.all([
    import("@huggingface/tokenizers"),
    import("@lectkit/encoder/seq2seq/internal"),
  ]);
  const openModel = async () => ({
    tokenizer: new Tokenizer(await readDocument("tokenizer.json"), await readDocument("tokenizer_config.json")),
    decoder: await openOnnxDecoder(
      {
        encoder: getPath(ONNX_FILES[0]!),
        decoder: getPath(ONNX_FILES[1]!),
        config: getPath("config.json"),
        generationConfig: files.get("generation_config.json"),
      },
      threads,
    ),
  });
  const { tokenizer, decoder } = await openModel().catch((cause) => {
    throw new InputError(`${name} cannot be run as a translator: ${messageOf(cause)}`, { cause });
  });
  return createTranslator({
    split: splitSentences,
    findUnsupportedSpans,
    async translate(sentences) {
      const sources = sentences.map((sentence) => Int32Array.from(tokenizer.encode(sentence).ids));
      const outputs = await generate(decoder, sources, { beamSize, signal });
      return outputs.map((ids) => (ids.length > 0 ? tokenizer.decode(ids, { skip_special_tokens: true }) : ""));
    },
    close: async () => decoder[Symbol.asyncDispose](),
  });
}
