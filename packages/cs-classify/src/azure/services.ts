import { z } from "zod";
import { replaceSpans, rewriteSpans, type Span, type Translator, type WordTransliterator } from "../converter-types.ts";
import { createTranslator } from "../translate/engine.ts";
import { type AzureOptions, createAzureClient } from "./client.ts";
import { type AzureMethod, requestWithCache } from "./response-cache.ts";

const Text = z.object({ text: z.string() }).transform(({ text }) => text);

const TRANSLITERATE: AzureMethod = {
  name: "transliterate?language=hi&fromScript=Latn&toScript=Deva",
  maxElements: 10,
  maxCharacters: 5000,
  result: Text,
};
/** Azure's documentation states two limits on an element's length. This is the lower one. */
const MAX_TRANSLITERATION_LENGTH = 1000;

const TRANSLATE: AzureMethod = {
  name: "translate?from=hi&to=en",
  maxElements: 1000,
  // The API allows 50,000, which exceeds the free tier's per-minute quota.
  maxCharacters: 5000,
  result: z.object({ translations: z.tuple([Text]) }).transform(({ translations }) => translations[0]),
};

/**
 * Splits a span into parts of at most `maxLength` UTF-16 units, at a sentence end if possible, else at a space, else
 * anywhere.
 */
function splitSpan(maxLength: number, text: string, { start, end }: Span): Span[] {
  const parts: Span[] = [];
  for (let offset = start; offset < end;) {
    const window = text.slice(offset, Math.min(end, offset + maxLength + 1));
    const boundaryMatch = /^.*[.!?।](?=\s)/s.exec(window) ?? /^.*\S(?=\s)/s.exec(window);
    const part =
      window.length <= maxLength
        ? window
        : (boundaryMatch?.[0] ?? window.slice(0, maxLength).replace(/[\ud800-\udbff]$/, ""));
    if (part.trim())
      parts.push({ start: offset + part.length - part.trimStart().length, end: offset + part.trimEnd().length });
    offset += part.length;
  }
  return parts;
}

export function azureTransliterator(options: AzureOptions = {}): WordTransliterator {
  const client = createAzureClient(options);
  return {
    transliterate(posts) {
      // Adjacent words are sent together, to provide context.
      const spans = posts.map(({ text, words }) => {
        const runs: Span[] = [];
        for (const { start, end } of words.filter((word) => /\p{Script=Latin}/u.test(word.text))) {
          if (runs.length > 0 && text.slice(runs.at(-1)!.end, start) === " ") runs.at(-1)!.end = end;
          else runs.push({ start, end });
        }
        return runs.flatMap((run) => splitSpan(MAX_TRANSLITERATION_LENGTH, text, run));
      });
      return rewriteSpans(
        posts.map(({ text }) => text),
        spans,
        (parts) => requestWithCache(client, TRANSLITERATE, parts),
      );
    },
  };
}

export function azureTranslator(options: AzureOptions = {}): Translator {
  const client = createAzureClient(options);
  return createTranslator({
    async translate(texts) {
      const spans = texts.map((text) => splitSpan(TRANSLATE.maxCharacters, text, { start: 0, end: text.length }));
      const translations = await rewriteSpans(texts, spans, (parts) => requestWithCache(client, TRANSLATE, parts));
      return translations.map((replacements, i) => replaceSpans(texts[i]!, replacements));
    },
  });
}
