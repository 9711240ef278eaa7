import { type Rule, VARIETIES, type Variety } from "@lectkit/tmsp-rules";
import { formatPage, formatTable } from "./markdown.ts";

/** For each feature that is rated A or B and has no rule: its name, and the reason. */
const MISSING_FEATURES: Record<number, [name: string, reason: string]> = {
  4: ["Alternative forms for dummy _it_", "eWAVE has no Indian example, and its others are forms of other varieties"],
  219: ["Adverbs in _-way_ and _-time_", "eWAVE has no Indian example to show which words take these suffixes"],
};

const varieties = VARIETIES.filter(({ ratings }) => ratings);
const getGrammarRules = ({ rules }: Variety): Rule[] => rules.filter(({ stage }) => stage === "grammar");
const hasRule = (rules: readonly Rule[], id: string): boolean => rules.some((rule) => rule.id === id);
const getShortName = ({ id }: Variety): string => id[0]!.toUpperCase() + id.slice(1);

/** Returns the features rated A or B in `variety` that none of `rules` implements. */
function findUncoveredFeatures({ ratings }: Variety, rules: readonly Rule[]): number[] {
  return Object.entries(ratings!)
    .filter(([feature, rating]) => rating !== "C" && !rules.some(({ ewave }) => ewave.includes(+feature)))
    .map(([feature]) => +feature);
}

function createCoverageRow(variety: Variety): string[] {
  const featureCount = findUncoveredFeatures(variety, []).length;
  const formatCoverage = (rules: readonly Rule[]): string => {
    const count = featureCount - findUncoveredFeatures(variety, rules).length;
    return `${count} (${Math.floor((100 * count) / featureCount)}%)`;
  };
  const coverage = [variety.rules, variety.presets.natural!].map(formatCoverage);
  return [`\`${variety.id}\``, variety.name, String(featureCount), ...coverage];
}

const missingRows = varieties.flatMap((variety) =>
  findUncoveredFeatures(variety, variety.rules).map((feature) => {
    const entry = MISSING_FEATURES[feature];
    if (!entry) throw new Error(`MISSING_FEATURES has no reason for feature ${feature} of variety "${variety.id}".`);
    return [variety.name, `${feature} (${variety.ratings![feature]})`, ...entry];
  }),
);

function formatUsage(variety: Variety, { id, changes }: Rule): string {
  if (!hasRule(variety.rules, id)) return "";
  if (changes) return "opt-in";
  return hasRule(variety.presets.contextual!, id) ? `**${variety.rates[id]}**` : String(variety.rates[id]);
}

const rules = [...new Map(varieties.flatMap(getGrammarRules).map((rule) => [rule.id, rule])).values()].sort(
  (a, b) => (a.ewave[0] ?? Infinity) - (b.ewave[0] ?? Infinity) || a.id.localeCompare(b.id, "en"),
);
const ruleRows = rules.map((rule) => [
  `\`${rule.id}\``,
  rule.ewave.join(", "),
  rule.changes ? `${rule.name}; may change ${rule.changes.join(", ")}` : rule.name,
  `${rule.examples[0]!.sae} → ${rule.examples[0]!.aae}`,
  ...varieties.map((variety) => formatUsage(variety, rule)),
]);

export const generateVarietiesPage = (): string =>
  formatPage("Variety catalogue", [
    `[Varieties](../guides/varieties.md) explains these rules, and AAE has
[its own catalogue](rules.md). Feature numbers and ratings are from Kortmann, Lunkenheimer and Ehret 2020, the Electronic World
Atlas of Varieties of English (eWAVE, CC BY 3.0). The conditions and examples are lectkit's own, and no speaker has reviewed them.

## Coverage

A feature is covered if a rule produces it in at least one construction. Many rules apply to a list of words only.

${formatTable(["Id", "Variety", "Features rated A or B", "With a rule", "With a rule in `natural`"], varieties.map(createCoverageRow))}

## Missing features

${formatTable(["Variety", "eWAVE", "Feature", "Reason"], missingRows)}

## Rules

A number is the rule's rate under \`natural\` and \`informal\`. In bold, the rule is also in \`contextual\`. An opt-in rule can
change a label, and runs only with \`--with\` or \`--rules\`. \`lectkit rules show ID --variety NAME\` prints a rule's source and patterns.

${formatTable(["Id", "eWAVE", "Feature", "Example", ...varieties.map(getShortName)], ruleRows)}`,
  ]);
