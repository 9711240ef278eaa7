// Runs the Hinglish models off the main thread. It answers each list of sentences with one `WorkerResponse`.
import { messageOf } from "@lectkit/errors";
import { loadTagger, type Tagger, type Token, tokenizeWithIdentifiers } from "@lectkit/langid";
import { hasHindiEvidence, isOtherLanguage, maskIdentifiers } from "@lectkit/langid/internal";
import { loadTransliterator, type Transliterator } from "@lectkit/translit";

export interface ConvertedSentence {
  source: string;
  tokens: Token[];
  mixed: string;
  hindi: string;
}

export type WorkerResponse = { sentences: ConvertedSentence[] } | { error: string };

let models: Promise<[Tagger, Transliterator]> | undefined;

async function convertSentences(sources: readonly string[]): Promise<ConvertedSentence[]> {
  models ??= Promise.all([loadTagger(), loadTransliterator()]);
  const [tagger, transliterator] = await models;
  return sources.map((source) => {
    const spans = tokenizeWithIdentifiers(source);
    const tokens = tagger
      .tag(maskIdentifiers(source, spans), { conservative: true })
      .map((token) => ({ ...token, text: source.slice(token.start, token.end) }));
    const wordStarts = new Set(spans.flatMap(({ start, word }) => (word ? [start] : [])));
    const words = isOtherLanguage(tokens) ? [] : tokens.filter(({ start }) => wordStarts.has(start));
    const transliterate = (...languages: string[]): string =>
      transliterator.transliterate(source, { words: words.filter(({ lang }) => languages.includes(lang)) }).text;
    const mixed = hasHindiEvidence(words) ? transliterate("hi") : source;
    return { source, tokens, mixed, hindi: transliterate("hi", "en") };
  });
}

addEventListener("message", async ({ data }: MessageEvent<string[]>) => {
  const response: WorkerResponse = await convertSentences(data).then(
    (sentences) => ({ sentences }),
    (error) => ({ error: messageOf(error) }),
  );
  postMessage(response);
});
