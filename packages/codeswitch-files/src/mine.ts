import { alignTexts, type Difference } from "@lectkit/codeswitch";
import { extractWords } from "@lectkit/codeswitch/internal";
import { readCounterparts, readTexts } from "@lectkit/corpus";
import { writeJson } from "@lectkit/files";
import { checkOutputs } from "@lectkit/files/internal";
import { type Options, parseOptions } from "@lectkit/options";
import type { RuleInput } from "@lectkit/tmsp-rules";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { MineSchema } from "./option-schemas.ts";

export interface MineOptions extends Options<typeof MineSchema> {}

export interface Substitution extends Difference {
  count: number;
  /** The fraction of the occurrences of `from` in the SAE texts that became `to`. */
  rate: number;
}

const MIN_OCCURRENCES = 2;
const isLowercasePhrase = (words: string): boolean => /^[\p{Ll}'-]+(?: [\p{Ll}'-]+)*$/u.test(words);
const stripSeparators = (words: string): string => words.replace(/[' -]/g, "");
const CONTRACTED =
  /^(?:i|you|he|she|it|we|they|that|there|what|who|let)'(?:m|s|re|ve|ll|d)$|^(?!ain)\w+n't$|^(?:im|its|thats|dont|cant|didnt|wont)$/;

function incrementCount(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

function createRule({ from, to, rate }: Substitution, index: number): RuleInput {
  return {
    id: `mined-${index + 1}`,
    name: `${to} for ${from}`,
    source: "Mined from parallel text",
    stage: from.includes(" ") ? "words" : "spelling",
    patterns: [{ from, to, rate: Math.round(rate * 1000) / 1000 }],
    examples: [{ sae: from, aae: to }],
  };
}

/**
 * Proposes substitutions from parallel text, as in section 3.2 of the paper. A substitution ranks high if it is
 * frequent and its result is rare in the SAE texts. Contractions, dropped apostrophes and obscenities are excluded.
 */
export async function mineRules(options: MineOptions): Promise<Substitution[]> {
  const { top, out } = parseOptions(MineSchema, options);
  if (out) checkOutputs([out], options);
  const rows = await readTexts(options.sae, { ...options, ignoreLabels: true });
  const sae = rows.flatMap(({ texts }) => texts);
  const aae = (await readCounterparts(options.aae, rows, options.sae, options)).flat();
  const counts = new Map<string, number>();
  for (const [i, text] of sae.entries()) {
    for (const { from, to } of alignTexts(text, aae[i]!)) {
      if (
        isLowercasePhrase(from) &&
        isLowercasePhrase(to) &&
        stripSeparators(from) !== stripSeparators(to) &&
        !CONTRACTED.test(to)
      )
        incrementCount(counts, `${from}>${to}`);
    }
  }
  const obscenityMatcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  const candidates = [...counts].filter(
    ([key, occurrenceCount]) => occurrenceCount >= MIN_OCCURRENCES && !obscenityMatcher.hasMatch(key.replace(">", " ")),
  );
  const candidatePhrases = new Set(candidates.flatMap(([key]) => key.split(">")));
  const phraseCounts = new Map<string, number>();
  for (const words of sae.map(extractWords)) {
    for (let start = 0; start < words.length; start++) {
      for (let end = start + 1; end <= Math.min(words.length, start + 4); end++) {
        const phrase = words.slice(start, end).join(" ");
        if (candidatePhrases.has(phrase)) incrementCount(phraseCounts, phrase);
      }
    }
  }
  const computeScore = ({ to, count }: Substitution): number => count ** 2 / (count + (phraseCounts.get(to) ?? 0));
  const substitutions = candidates
    .map(([key, occurrenceCount]): Substitution => {
      const [from, to] = key.split(">") as [string, string];
      return { from, to, count: occurrenceCount, rate: occurrenceCount / phraseCounts.get(from)! };
    })
    .sort((a, b) => computeScore(b) - computeScore(a))
    .slice(0, top);
  if (out) await writeJson(out, substitutions.map(createRule));
  return substitutions;
}
