import type { Edit } from "@lectkit/codeswitch";
import { INFORMAL_WRITING_RULES, type Rule, rateKey, scaleOdds } from "@lectkit/tmsp-rules";
import { countItems, countOccurrences, createExactSwitcher, createSingleKeySwitcher } from "./fit-rates.ts";
import type { TextPair } from "./groenwold.ts";

export interface Corpora {
  /** Posts in the variety, with translations. */
  pairs: TextPair[];
  /** Posts in any variety, normalised word by word. */
  normalizedPairs: TextPair[];
  /** Posts in the variety, without translations. */
  posts: string[];
}

interface Counts {
  useCount: number;
  siteCount: number;
}

/** The weight of the prior, in match sites. */
const PRIOR_SITE_COUNT = 10;
const MAX_ODDS_FACTOR = 30;

const LENGTHENED_FORMS = new Set(
  INFORMAL_WRITING_RULES.find(({ id }) => id === "lengthening")!.patterns.map(({ to }) => to),
);

const WORD = /[\p{L}\p{N}]+(?:['’]\p{L}+)?|&/gu;
const splitWords = (text: string): string[] => text.toLowerCase().replaceAll("’", "'").match(WORD) ?? [];

/** Splits a post, and writes each lengthened word of its standard form as the rules do. */
function splitPost(post: string, standardWords: string[]): string[] {
  return splitWords(post).map((word) => {
    const stem = word.replace(/(\p{L})\1+$/u, "$1");
    if (!standardWords.includes(stem) || standardWords.includes(word)) return word;
    const longForm = stem + stem.at(-1)!.repeat(2);
    return LENGTHENED_FORMS.has(longForm) ? longForm : stem + stem.at(-1);
  });
}

/** Counts the match sites in a pair, and how many of them the post writes as the edit does. */
function countWordUses([standard, post]: TextPair, output: string, edits: Edit[]): Counts {
  const standardWords = splitWords(standard);
  const postWords = splitPost(post, standardWords);
  const getExcess = (phrase: string[]): number =>
    countOccurrences(postWords, phrase) - countOccurrences(standardWords, phrase);
  const sites = edits.flatMap(({ source, target }) => {
    const form = splitWords(output.slice(...target));
    if (form.length > 0) return [{ key: form.join(" "), excess: getExcess(form) }];
    // A deletion can be observed only where the post has the next word.
    const nextWord = splitWords(standard.slice(source[1])).slice(0, 1);
    const phrase = [...splitWords(standard.slice(...source)), ...nextWord];
    const isDeleted = !postWords.some((word, i) => word === nextWord[0] && postWords[i - 1]?.[0] === phrase[0]![0]);
    return postWords.includes(nextWord[0]!) ? [{ key: phrase.join(" "), excess: +isDeleted }] : [];
  });
  const useCounts = Map.groupBy(sites, ({ key }) => key)
    .values()
    .map((group) => Math.max(0, Math.min(group.length, group[0]!.excess)));
  return { useCount: useCounts.reduce((a, b) => a + b, 0), siteCount: sites.length };
}

/** Reduces a run of punctuation to the form that a typing pattern writes. */
const normalizeMarks = (marks: string): string => marks.replaceAll("…", "...").replace(/([.!?])[.!?]+/, "$1$1$1");

/** Like `countWordUses`, for punctuation and case. A site counts if its word occurs exactly once in the post. */
function countTypingUses([standard, post]: TextPair, output: string, edits: Edit[]): Counts {
  const outcomes = edits.flatMap(({ source, target }) => {
    const replacement = output.slice(...target);
    const isWord = /\p{L}/u.test(replacement);
    const anchor = isWord ? replacement : splitWords(standard.slice(0, source[0])).at(-1)!;
    const matches = [...post.matchAll(new RegExp(`\\b(${RegExp.escape(anchor)})\\b\\s*([.,;!?…]*)`, "gi"))];
    if (matches.length !== 1) return [];
    return (isWord ? matches[0]![1] : normalizeMarks(matches[0]![2]!)) === replacement;
  });
  return { useCount: outcomes.filter(Boolean).length, siteCount: outcomes.length };
}

function countUses(rule: Rule, key: string, pairs: TextPair[]): Counts {
  const switcher = createSingleKeySwitcher(rule, key, "informal");
  const heads = switcher.rules[0]!.patterns.map(({ from }) =>
    RegExp.escape(from.replace("*", "")).replace("\\x27", "['’]"),
  );
  const mayMatch = new RegExp(heads.join("|"), "i");
  const total = { useCount: 0, siteCount: 0 };
  for (const pair of pairs.filter(([standard]) => mayMatch.test(standard))) {
    const { text, edits } = switcher.switch(pair[0]);
    const { useCount, siteCount } = (rule.stage === "typing" ? countTypingUses : countWordUses)(pair, text, edits);
    total.useCount += useCount;
    total.siteCount += siteCount;
  }
  return total;
}

/**
 * For each `rateKey`: the posterior mean of the form's rate in `pairs`. The prior is the form's share of its word's
 * spellings in `posts`, if the form can be nothing else, and otherwise its rate in `normalizedPairs`.
 */
export function fitInformalRates(
  rules: readonly Rule[],
  { pairs, normalizedPairs, posts }: Corpora,
): Record<string, number> {
  const patterns = rules.flatMap(({ patterns }) => patterns);
  const postCounts = countItems(posts.flatMap(splitWords));
  const standardCounts = countItems(pairs.flatMap(([standard]) => splitWords(standard)));
  const variantCounts = countItems(pairs.flatMap(([, post]) => splitWords(post)));
  const getPostCount = (word: string): number => postCounts.get(word) ?? 0;
  const isUnambiguous = (form: string): boolean =>
    /^[a-z][a-z\d]+$/.test(form) &&
    2 * (standardCounts.get(form) ?? 0) <= (variantCounts.get(form) ?? 0) &&
    patterns.filter(({ to }) => to === form).length === 1;

  function getPrior(rule: Rule, key: string): number {
    if (rule.stage === "typing") return 0;
    const { from, to } = rule.patterns.find((pattern) => rateKey(rule, pattern) === key)!;
    if (postCounts.has(from) && isUnambiguous(to)) {
      const forms = patterns.filter((pattern) => pattern.from === from && isUnambiguous(pattern.to));
      return getPostCount(to) / forms.reduce((sum, { to }) => sum + getPostCount(to), getPostCount(from));
    }
    const { useCount, siteCount } = countUses(rule, key, normalizedPairs);
    return useCount / (siteCount + 1);
  }

  return Object.fromEntries(
    rules.flatMap((rule) =>
      [...new Set(rule.patterns.map((pattern) => rateKey(rule, pattern)))].map((key) => {
        const { useCount, siteCount } = countUses(rule, key, pairs);
        return [key, (useCount + PRIOR_SITE_COUNT * getPrior(rule, key)) / (siteCount + PRIOR_SITE_COUNT)];
      }),
    ),
  );
}

/** Counts the words of `text` that `standard` lacks. The corpus runs some words together, and those are not new. */
function countNewWords(standard: string, text: string): number {
  const standardWords = splitWords(standard);
  const joinedWords = standardWords.join("");
  const isRunTogether = (word: string): boolean =>
    word.length > 3 &&
    joinedWords.includes(word) &&
    !standardWords.some((whole) => whole.startsWith(word) && whole.length - word.length < 2);
  return splitWords(text).filter((word) => !standardWords.includes(word) && !isRunTogether(word)).length;
}

/**
 * Returns the least integer factor for `scaleOdds` at which `rules` write as many new words as the posts of `pairs`
 * have. People also rephrase, which no rule does, so the estimated rates alone change too few.
 */
export function fitOddsFactor(rules: readonly Rule[], pairs: TextPair[]): number {
  const sumNewWords = (getText: (pair: TextPair) => string): number =>
    pairs.reduce((sum, pair) => sum + countNewWords(pair[0], getText(pair)), 0);
  const expectedCount = sumNewWords(([, post]) => post);
  for (let factor = 1; factor <= MAX_ODDS_FACTOR; factor++) {
    const switcher = createExactSwitcher(scaleOdds(rules, factor), "informal");
    const count = sumNewWords(([standard]) => switcher.switch(standard).text);
    console.log(`Odds factor ${factor}: ${count} new words; people wrote ${expectedCount}.`);
    if (count >= expectedCount) return factor;
  }
  throw new Error(`No odds factor up to ${MAX_ODDS_FACTOR} writes ${expectedCount} new words.`);
}
