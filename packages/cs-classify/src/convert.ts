import { InputError, OptionError } from "@lectkit/errors";
import { isLink, loadTagger, type Tagger, tokenize } from "@lectkit/langid";
import { hasHindiEvidence, isOtherLanguage, maskIdentifiers } from "@lectkit/langid/internal";
import { type Options, parseOptions } from "@lectkit/options";
import { loadTransliterator, type Transliterator } from "@lectkit/translit";
import { match, P } from "ts-pattern";
import type { AzureOptions } from "./azure/client.ts";
import { azureTranslator, azureTransliterator } from "./azure/services.ts";
import {
  type Replacement,
  replaceSpans,
  type Translation,
  type Translator,
  type WordTransliterator,
} from "./converter-types.ts";
import type { LexiconEntry } from "./lexicon.ts";
import { normalizeDevanagari } from "./normalize-devanagari.ts";
import { ConvertSchema, TRANSLATORS, TRANSLITERATORS } from "./option-schemas.ts";
import { applyReplacements, createProtectedSpanFinder, excludeOverlapping } from "./protected-spans.ts";
import { requireTranslations, translateProtectedTexts } from "./translate/engine.ts";
import { glossTranslator } from "./translate/gloss.ts";
import { type LlmOptions, openLlmTranslator } from "./translate/llm.ts";
import { type MarianOptions, marianTranslator } from "./translate/marian.ts";
import { openSeq2SeqTranslator } from "./translate/seq2seq.ts";

export const CONVERSION_VERSION = 2;

export interface ConvertOptions
  extends MarianOptions,
    LlmOptions,
    Pick<Options<typeof ConvertSchema>, "to" | "stripLinks"> {
  /** Default: the bundled tagger. Its languages must include `hi` and `en`. */
  tagger?: Tagger;
  /** Default: `offline`. */
  transliterator?: (typeof TRANSLITERATORS)[number] | WordTransliterator;
  /** Default: `marian`. */
  translator?: (typeof TRANSLATORS)[number] | Translator;
  /** Terms to keep as typed, or to write as given, on every route. */
  lexicon?: readonly LexiconEntry[];
  azure?: AzureOptions;
  /**
   * For a classifier that was trained on an earlier conversion. Version 1 does not normalize Devanagari, and converts
   * a text in another language. Default: `CONVERSION_VERSION`.
   */
  version?: 1 | 2;
}

export interface Converter {
  convert(texts: readonly string[]): Promise<string[]>;
  close(): Promise<void>;
}

export interface RowConverter extends Converter {
  /** Like `convert`, but a text that cannot be translated has an `error` instead of rejecting the call. */
  convertRows(texts: readonly string[]): Promise<Translation[]>;
}

export function createOfflineTransliterator({ transliterate }: Transliterator): WordTransliterator {
  return {
    transliterate: async (posts) =>
      posts.map(({ text, words }) =>
        transliterate(text, { words }).words.map(({ source, start, candidates }) => ({
          start,
          end: start + source.length,
          text: candidates[0]!,
        })),
      ),
  };
}

/** Removes each link with the space before it or, at the start of the text, the space after it. */
export function removeLinks(text: string): string {
  const links: Replacement[] = [];
  let isAtStart = true;
  for (const { start, end, word } of tokenize(text)) {
    if (word || !isLink(text.slice(start, end))) isAtStart = false;
    else if (isAtStart) links.push({ start, end: end + +(text[end] === " "), text: "" });
    else links.push({ start: start - +(text[start - 1] === " "), end, text: "" });
  }
  return replaceSpans(text, links);
}

const createChoiceRejecter =
  (parameter: string, choices: readonly string[]) =>
  (name: unknown): never => {
    throw new OptionError(parameter, name, `one of ${choices.join(", ")}`);
  };

/**
 * Creates a converter from Hindi-English code-mixed text to its constituent languages. Only `azure` and `llm` send text anywhere.
 */
export async function openConverter(options: ConvertOptions): Promise<RowConverter> {
  const { signal, version = CONVERSION_VERSION } = options;
  const { to, stripLinks } = parseOptions(ConvertSchema.pick({ to: true, stripLinks: true }), options);
  const tagger = options.tagger ?? (await loadTagger());
  if (!["hi", "en"].every((language) => tagger.languages.includes(language))) {
    throw new InputError(
      `Conversion needs a tagger of hi and en, but its languages are ${tagger.languages.join(", ")}.`,
    );
  }
  const azure = { signal, ...options.azure };
  const transliterator = await match(options.transliterator ?? "offline")
    .with("offline", async () => createOfflineTransliterator(await loadTransliterator()))
    .with("azure", () => azureTransliterator(azure))
    .with({ transliterate: P.any }, (custom) => custom)
    .otherwise(createChoiceRejecter("transliterator", TRANSLITERATORS));
  const translator: Translator | undefined = await match(
    to === "english" ? (options.translator ?? "marian") : undefined,
  )
    .with(undefined, () => undefined)
    .with("marian", () => marianTranslator(options))
    .with("seq2seq", () => openSeq2SeqTranslator(options))
    .with("llm", () => openLlmTranslator({ ...options, tagger }))
    .with("azure", () => azureTranslator(azure))
    .with("gloss", () => glossTranslator())
    .with({ translate: P.any }, (custom) => custom)
    .otherwise(createChoiceRejecter("translator", TRANSLATORS));
  const languages = to === "mixed" || translator?.knows ? ["hi"] : ["hi", "en"];
  // Only a tagger that models a sentence wholly in English has confidences that the threshold suits.
  const requiresEvidence = to !== "hindi" && tagger.languageSets?.some((set) => set.join() === "en");
  const findProtectedSpans = createProtectedSpanFinder(options.lexicon ?? []);

  const converter: RowConverter = {
    convert: async (sources) => requireTranslations(await converter.convertRows(sources)),
    async convertRows(sources) {
      signal?.throwIfAborted();
      const posts = (stripLinks ? sources.map(removeLinks) : sources).map((source, index) => {
        const text = version > 1 ? normalizeDevanagari(source) : source;
        const protectedSpans = findProtectedSpans(text);
        const tokens = tagger.tag(version > 1 ? maskIdentifiers(text, protectedSpans) : text, { conservative: true });
        const taggedWords = excludeOverlapping(
          tokens.filter(({ lang }) => lang === "hi" || lang === "en"),
          protectedSpans,
        );
        const words = taggedWords.filter(({ lang }) => languages.includes(lang));
        const isUnchanged =
          (version > 1 && isOtherLanguage(tokens)) || (requiresEvidence && !hasHindiEvidence(taggedWords));
        return { index, text, protectedSpans, words: isUnchanged ? [] : words };
      });
      const results = posts.map(({ text, protectedSpans }) => ({ text: replaceSpans(text, protectedSpans) }));
      // A text with no Hindi in it is English already.
      const pendingPosts = posts.filter(({ words }) => !translator || words.some(({ lang }) => lang === "hi"));
      const replacementsByPost = translator?.readsHinglish
        ? pendingPosts.map(() => [])
        : await transliterator.transliterate(pendingPosts);
      const transliterations = replacementsByPost.map((replacements: Replacement[], i) =>
        applyReplacements(
          pendingPosts[i]!.text,
          replacements.filter(
            (word) => translator?.knows?.(word.text, { ...word, text: pendingPosts[i]!.text }) ?? true,
          ),
          pendingPosts[i]!.protectedSpans,
        ),
      );
      const rows = translator
        ? await translateProtectedTexts(translator, transliterations)
        : transliterations.map(({ text }) => ({ text }));
      for (const [i, row] of rows.entries()) results[pendingPosts[i]!.index] = row;
      return results;
    },
    close: async () => translator?.close?.(),
  };
  return converter;
}
