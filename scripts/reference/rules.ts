// The catalogue of AAE's rules.
import {
  AAE_INFORMAL_RULES,
  CONTEXTUAL_RULES,
  DESCRIBED_RULES,
  INFORMAL_WRITING_RULES,
  NATURAL_RULES,
  PAPER_RULES,
  REVERSE_RULES,
  type Rule,
  STAGES,
  type Stage,
} from "@lectkit/tmsp-rules";
import { formatPage, formatTable } from "./markdown.ts";

const hasRule = (rules: readonly Rule[], { id }: Rule): boolean => rules.some((rule) => rule.id === id);
const catalogueRules = [...DESCRIBED_RULES, ...AAE_INFORMAL_RULES.filter((rule) => !hasRule(DESCRIBED_RULES, rule))];
const sources = [...new Set([...catalogueRules, ...REVERSE_RULES].map(({ source }) => source))].sort();
const formatExample = ({ examples: [example] }: Rule): string => `${example!.sae} → ${example!.aae}`;

function describePresets(rule: Rule): string {
  if (CONTEXTUAL_RULES.includes(rule)) return "all three";
  if (NATURAL_RULES.includes(rule)) return "natural, informal";
  if (hasRule(AAE_INFORMAL_RULES, rule)) return "informal";
  return rule.changes ? `by name; **${rule.changes.join(", ")}**` : "by name";
}

const formatStageTable = (stage: Stage): string =>
  formatTable(
    ["Id", "Feature", "eWAVE", "Presets", "Example", "Source"],
    catalogueRules
      .filter((rule) => rule.stage === stage)
      .map((rule) => [
        `\`${rule.id}\``,
        hasRule(INFORMAL_WRITING_RULES, rule) ? `${rule.name} †` : rule.name,
        rule.ewave.join(", "),
        describePresets(rule),
        formatExample(rule),
        sources.indexOf(rule.source) + 1,
      ]),
  );

const CATALOGUE = `These are the rules for African American English (AAE). The [other varieties](varieties.md) have their own page.

Under Presets, _all three_ is \`contextual\`, \`natural\` and \`informal\`; other rules
are chosen with \`--with\` or \`--rules\`. A † marks a change that belongs to
[informal writing in general](../guides/rules.md), not to AAE. A word in bold is what the rule can change, and with it a label. eWAVE numbers
are those of the Electronic World Atlas of Varieties of English (CC BY 3.0). [Rewriting text](../guides/rules.md) says how they apply.

${STAGES.map((stage) => `## The ${stage} stage\n\n${formatStageTable(stage)}`).join("\n\n")}

## The paper preset

${formatTable(
  ["Id", "Feature", "Example"],
  PAPER_RULES.map((rule) => [`\`${rule.id}\``, rule.name, formatExample(rule)]),
)}

## From AAE to SAE

${formatTable(
  ["Id", "Restores", "Example"],
  REVERSE_RULES.map(({ id, name, examples: [example] }) => [`\`${id}\``, name, `${example!.aae} → ${example!.sae}`]),
)}

## Sources

These works describe the features. The conditions and examples are lectkit's own, and no AAE speaker has reviewed them.

${sources.map((source, i) => `${i + 1}. ${source}`).join("\n")}`;

export const generateRulesPage = (): string => formatPage("Rule catalogue", [CATALOGUE]);
