import type { Pattern, Rule, WordTest } from "./schema.ts";
import { splitWords } from "./word-classes.ts";

/** A pattern for each `from: to`, all with the same conditions. */
export function createSubstitutions(pairs: Record<string, string>, conditions: Partial<Pattern> = {}): Pattern[] {
  return Object.entries(pairs).map(([from, to]) => ({ from, to, ...conditions }));
}

/** A pattern for each variant of each phrase, the most common first. Only presets with rates select the others. */
export function createVariantPatterns(variants: Record<string, string>, conditions: Partial<Pattern> = {}): Pattern[] {
  return Object.entries(variants).flatMap(([phrases, forms]) =>
    splitWords(forms).flatMap((to) => replaceAnyOf(phrases, to, conditions)),
  );
}

/** A pattern for each variant of each word ending. It respells a content word, and never writes another word. */
export function createEndingPatterns(variants: Record<string, string>): Pattern[] {
  const word = matchTags("ADJ ADV INTJ NOUN VERB", { exceptEndings: splitWords("eed n't 'd 'll 'm 're 's 've") });
  return createVariantPatterns(variants, { word, stemHasVowel: true, respellsWord: true });
}

/** An example for each `sae: aae`. */
export function createExamples(pairs: Record<string, string>): Rule["examples"] {
  return Object.entries(pairs).map(([sae, aae]) => ({ sae, aae }));
}

/** A pattern for each `|`-separated phrase in `from`, all with the same replacement. */
export function replaceAnyOf(from: string, to: string, conditions: Partial<Pattern> = {}): Pattern[] {
  return from.split("|").map((phrase) => ({ from: phrase, to, ...conditions }));
}

/** A test for any of `words`, with additional `conditions`. */
export function matchWords(words: string, conditions: WordTest = {}): WordTest {
  return { words: splitWords(words), ...conditions };
}

/** A test for any of the part-of-speech `tags`, with additional `conditions`. */
export function matchTags(tags: string, conditions: WordTest = {}): WordTest {
  return { pos: splitWords(tags), ...conditions };
}

export interface RuleDraft extends Partial<Pick<Rule, "ewave" | "changes" | "source" | "stage">> {
  patterns: Pattern[];
  /** `sae: aae` */
  examples: Record<string, string>;
  counterExamples: string[];
}

/** Returns a function that builds rules with a default `stage` and `source`. */
export function createRuleBuilder(
  stage: Rule["stage"],
  source: string,
): (id: string, name: string, draft: RuleDraft) => Rule {
  return (id, name, { examples, counterExamples, ...fields }) => ({
    id,
    name,
    source,
    ewave: [],
    stage,
    ...fields,
    examples: createExamples(examples),
    counterExamples,
  });
}

/** Like `createRuleBuilder`, for rules from AAE to SAE. Their drafts list examples as `aae: sae`. */
export const createReverseRuleBuilder =
  (stage: Rule["stage"], source: string): ReturnType<typeof createRuleBuilder> =>
  (id, name, draft) => {
    const rule = createRuleBuilder(stage, source)(id, name, draft);
    return { ...rule, examples: rule.examples.map(({ sae, aae }) => ({ sae: aae, aae: sae })) };
  };
