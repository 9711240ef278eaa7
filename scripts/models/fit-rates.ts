import { createSwitcher, type Edit, type Preset, type Switcher } from "@lectkit/codeswitch";
import { type Rule, rateKey } from "@lectkit/tmsp-rules";

/** Added to a form's count of match sites, so that a form observed at its only site does not get a rate of 1. */
const SMOOTHING_COUNT = 3;
/** A form with far more occurrences than match sites is mostly a different word. */
const MAX_WEIGHT = 2;

const splitWords = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export function countOccurrences(words: string[], phrase: string[]): number {
  return words.filter((_, start) => phrase.every((word, i) => words[start + i] === word)).length;
}

/** The words that identify this edit in a human translation. A form that SAE has too includes its two neighbours. */
function getEvidencePhrase(
  text: string,
  { target: [start, end] }: Edit,
  isCommon: (word: string) => boolean,
): string[] {
  const form = splitWords(text.slice(start, end));
  if (form.some((word) => !isCommon(word))) return form.filter((word) => !isCommon(word));
  return [...splitWords(text.slice(0, start)).slice(-1), ...form, ...splitWords(text.slice(end)).slice(0, 1)];
}

/** A switcher that runs `rules` as given. Their examples are left out, as they may need other patterns or rates. */
export function createExactSwitcher(rules: readonly Rule[], preset?: Preset): Switcher {
  const customRules = rules.map((rule) => ({ ...rule, examples: [{ sae: "", aae: "" }], counterExamples: [] }));
  return createSwitcher({ preset, rules: rules.map(({ id }) => id), customRules });
}

/** A switcher that fires only the patterns of `key`, at every match site. */
export function createSingleKeySwitcher(rule: Rule, key: string, preset?: Preset): Switcher {
  const patterns = rule.patterns.filter((pattern) => rateKey(rule, pattern) === key);
  return createExactSwitcher([{ ...rule, patterns: patterns.map((pattern) => ({ ...pattern, rate: 1 })) }], preset);
}

export const countItems = (items: string[]): Map<string, number> =>
  items.reduce((counts, item) => counts.set(item, (counts.get(item) ?? 0) + 1), new Map<string, number>());

/**
 * For each `rateKey`: the occurrences of the form in `aae` per match site in `sae`. Translators also rephrase, so some
 * occurrences of a word such as "wanna" have no match site in their line. Those are divided among the keys in
 * proportion to the occurrences that have one.
 */
export function fitRates(rules: readonly Rule[], sae: string[], aae: string[]): Record<string, number> {
  const [saeWords, aaeWords] = [sae.map(splitWords), aae.map(splitWords)];
  const [saeCounts, aaeCounts] = [countItems(saeWords.flat()), countItems(aaeWords.flat())];
  const isCommon = (word: string): boolean => 2 * (saeCounts.get(word) ?? 0) > (aaeCounts.get(word) ?? 0);
  const keys = rules.flatMap((rule) =>
    [...new Set(rule.patterns.map((pattern) => rateKey(rule, pattern)))].map((key) => ({ rule, key })),
  );
  const observations = keys.map(({ rule, key }) => {
    const phrasesByLine = sae
      .map(createSingleKeySwitcher(rule, key).switch)
      .map(({ text, edits }) => edits.map((edit) => getEvidencePhrase(text, edit, isCommon).join(" ")));
    const occurrences = phrasesByLine.flatMap((phrases, lineIndex) =>
      [...countItems(phrases)].flatMap(([phrase, siteCount]) => {
        const words = phrase.split(" ");
        const addedCount =
          countOccurrences(aaeWords[lineIndex]!, words) - countOccurrences(saeWords[lineIndex]!, words);
        return Array<string>(Math.max(0, Math.min(addedCount, siteCount))).fill(phrase);
      }),
    );
    return { key, siteCount: phrasesByLine.flat().length, occurrences };
  });
  const matchedCounts = countItems(observations.flatMap(({ occurrences }) => occurrences));
  const getWeight = (form: string): number =>
    Math.min(MAX_WEIGHT, Math.max(1, (aaeCounts.get(form) ?? 0) / matchedCounts.get(form)!));
  return Object.fromEntries(
    observations.map(({ key, siteCount, occurrences }) => [
      key,
      Math.min(1, occurrences.reduce((sum, form) => sum + getWeight(form), 0) / (siteCount + SMOOTHING_COUNT)),
    ]),
  );
}
