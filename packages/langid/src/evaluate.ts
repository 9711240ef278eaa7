import { InputError } from "@lectkit/errors";
import type { Tagger } from "./tagger.ts";
import { joinTokens, OTHER } from "./tokens.ts";

export type TaggedSentence = { text: string; lang: string }[];

export interface TaggerScores {
  /** The number of tokens whose gold tag is one of the tagger's languages. `accuracy` is over these. */
  n: number;
  accuracy: number;
  /** Tokens with any other gold tag, such as punctuation. They serve as context. */
  skipped: number;
  /** Over the tokens whose gold tag the tagger can predict, including `other`. */
  f1: Record<string, number>;
}

export function evaluateTagger(tagger: Tagger, sentences: readonly TaggedSentence[]): TaggerScores {
  const countsByLanguage = new Map(
    [...tagger.languages, OTHER].map((lang) => [lang, { gold: 0, predicted: 0, correct: 0 }]),
  );
  const unknownTags = new Set<string>();
  let tokenCount = 0;
  for (const sentence of sentences) {
    for (const [i, { lang }] of tagger.tag(joinTokens(sentence), { pretokenized: true }).entries()) {
      tokenCount++;
      const gold = countsByLanguage.get(sentence[i]!.lang);
      if (!gold) {
        unknownTags.add(sentence[i]!.lang);
        continue;
      }
      gold.gold++;
      countsByLanguage.get(lang)!.predicted++;
      if (lang === sentence[i]!.lang) gold.correct++;
    }
  }
  const sumCounts = (key: "gold" | "correct"): number =>
    [...countsByLanguage].reduce((total, [lang, counts]) => total + (lang === OTHER ? 0 : counts[key]), 0);
  const n = sumCounts("gold");
  if (n === 0) {
    throw new InputError(
      `The data's tags (${[...unknownTags].slice(0, 10).join(", ")}) are not the tagger's (${tagger.languages.join(", ")}). ` +
        "Map them, as in `labelMap` lang1=en,lang2=hi.",
    );
  }
  const f1 = [...countsByLanguage]
    .filter(([, { gold }]) => gold > 0)
    .map(([lang, { gold, predicted, correct }]) => [lang, (2 * correct) / (gold + predicted)]);
  return { n, accuracy: sumCounts("correct") / n, skipped: tokenCount - n, f1: Object.fromEntries(f1) };
}
