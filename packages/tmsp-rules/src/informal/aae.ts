import {
  createEndingPatterns,
  createRuleBuilder,
  createVariantPatterns,
  matchTags,
  matchWords,
} from "../rule-builders.ts";
import type { Rule } from "../schema.ts";
import { TWITTER_AAE } from "../sources.ts";
import { ANY_WORD, splitWords } from "../word-classes.ts";

// Words and spellings of posts in AAE, which only `informal` uses.

const createWordRule = createRuleBuilder("words", TWITTER_AAE);
const createSpellingRule = createRuleBuilder("spelling", TWITTER_AAE);

export const AAE_POST_RULES: Rule[] = [
  createWordRule("aae-vocabulary", "Homie, bruh, hella and other words", {
    patterns: [
      ...createVariantPatterns({ friend: "homie", friends: "homies" }, { previous: matchWords("my your his her our") }),
      ...createVariantPatterns(
        { "brother|bro": "bruh", hey: "aye" },
        { unlessPrevious: ANY_WORD, unlessNext: ANY_WORD },
      ),
      ...createVariantPatterns(
        { "very|really": "hella" },
        { next: matchTags("ADJ", { except: ["own", "first", "last", "same"] }) },
      ),
      ...createVariantPatterns(
        { "about to": "finna bouta" },
        { when: ["before-verb"], previous: matchTags("AUX PRON") },
      ),
    ],
    examples: { "My friend is very tall.": "My homie is hella tall." },
    counterExamples: ["My brother is a friend of hers."],
  }),
  createSpellingRule("r-vocalization", "-a for a final -er", {
    patterns: [
      ...splitWords("ever over other another after forever whatever together brother sister remember later").map(
        (from) => ({ from, to: from.replace(/er$/, "a") }),
      ),
      ...createVariantPatterns({ sure: "sho", before: "befo" }),
      ...createEndingPatterns({ "*er": "*a", "*ers": "*as" }),
    ],
    examples: { "It is over forever.": "It is ova foreva." },
    counterExamples: ["The tuner is here."],
  }),
  createSpellingRule("aae-spellings", "Further spellings of posts in AAE", {
    patterns: createVariantPatterns({
      ...{ "that's": "dats", "ain't": "ain", you: "yhu", my: "ma mah", thing: "thang", things: "thangs", boy: "boi" },
      ...{ their: "they", yourself: "yaself", because: "kuz", "can't": "kant", everybody: "errbody" },
    }),
    examples: { "That's my thing.": "Dats ma thang." },
    counterExamples: ["It is mine."],
  }),
];
