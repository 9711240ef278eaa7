import type { TokenSpan } from "./tokens.ts";

export interface Token {
  text: string;
  lang: string;
  /** The model's probability of `lang`, given the whole text. It is 1 where a rule decides. */
  confidence: number;
  /** Offsets in UTF-16 units; the end is exclusive. */
  start: number;
  end: number;
}

/** The sequence model of one format version. */
export interface Labeller {
  languages: readonly string[];
  languageSets?: readonly (readonly string[])[];
  /** Sets `lang` and `confidence` of the `tokens` that are words in its languages' scripts. `spans` is parallel to them. */
  labelTokens(text: string, spans: readonly TokenSpan[], tokens: Token[], isConservative?: boolean): void;
}

/** The probabilities of `languages` start at `offset`. */
export function setLikeliestLanguage(
  token: Token,
  languages: readonly string[],
  probabilities: Float64Array,
  offset: number,
): void {
  let bestIndex = 0;
  for (let k = 1; k < languages.length; k++)
    if (probabilities[offset + k]! > probabilities[offset + bestIndex]!) bestIndex = k;
  token.lang = languages[bestIndex]!;
  token.confidence = Math.min(1, probabilities[offset + bestIndex]!);
}
