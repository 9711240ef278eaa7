// Writes the rates of the `informal` preset. Usage: informal-rates.ts DATA
import { AAE_INFORMAL_RULES, NATURAL_RULES, withRates } from "@lectkit/tmsp-rules";
import { fitInformalRates, fitOddsFactor } from "./fit-informal-rates.ts";
import { fitRates } from "./fit-rates.ts";
import { readGroenwoldPairs, type TextPair } from "./groenwold.ts";
import { readNonEmptyLines, readRows } from "./sources.ts";
import { writeRates } from "./write-rates.ts";

const pairs = readGroenwoldPairs(process.argv[2]!, "training");
const normalizedPairs = (await readNonEmptyLines("english/lexnorm2015.jsonl.gz")).map((line): TextPair => {
  const { input, output } = JSON.parse(line) as Record<"input" | "output", string[]>;
  return [output.join(" "), input.join(" ")];
});
const posts = (await readRows("aae/twitteraae.tsv.gz")).slice(1).map(([text]) => text!);

// The grammar and words stages of `natural` keep their estimator, which allows for rephrased translations.
const grammarRules = NATURAL_RULES.filter(({ stage }) => stage !== "spelling");
const otherRules = AAE_INFORMAL_RULES.filter(({ id }) => !grammarRules.some((rule) => rule.id === id));
const rates = {
  ...fitRates(
    grammarRules,
    pairs.map(([sae]) => sae),
    pairs.map(([, aae]) => aae),
  ),
  ...fitInformalRates(otherRules, { pairs, normalizedPairs, posts }),
};
writeRates(
  "informal/rates.ts",
  "INFORMAL_RATES",
  `scripts/models/informal-rates.ts, from counts in the training split of Groenwold et al. (2020),
// in lexnorm2015 (Baldwin et al. 2015) and in TwitterAAE (Blodgett et al. 2016)`,
  rates,
  `
/** The factor for \`scaleOdds\` at which the rules write as many new words as people do. */
export const ODDS_FACTOR = ${fitOddsFactor(withRates(AAE_INFORMAL_RULES, rates), pairs)};
`,
);
