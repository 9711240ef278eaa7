import type { Switcher, Variety } from "@lectkit/codeswitch";

export type Rule = Switcher["rules"][number];

/** The text before and after a change. */
export interface Change {
  before: string;
  after: string;
}

export interface RuleExplanation {
  id: string;
  name: string;
  description: string;
  example: Change;
}

export interface ExplainedEdit extends Change {
  /** In the order in which they applied. */
  rules: RuleExplanation[];
}

export function explainRule({ id, name, examples }: Rule, variety: Variety, reverse: boolean): RuleExplanation {
  const { sae, aae } = examples[0]!;
  if (reverse) {
    const description = `The ${variety.label} form is replaced by its Standard American English equivalent.`;
    return { id, name, description, example: { before: aae, after: sae } };
  }
  return { id, name, description: variety.descriptions[id] ?? "", example: { before: sae, after: aae } };
}
