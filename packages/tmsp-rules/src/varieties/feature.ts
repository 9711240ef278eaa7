import { createExamples } from "../rule-builders.ts";
import type { Rule } from "../schema.ts";
import { EWAVE } from "../sources.ts";
import { AAE } from "./aae.ts";
import type { VarietyId } from "./variety.ts";

/** Where a rule applies, beyond what its eWAVE ratings say. */
export interface FeatureUsage {
  /** The varieties that have this form of the feature. Default: all in which eWAVE attests the feature. */
  varieties?: VarietyId[];
  /** It marks emphasis or stance and could fire in most sentences, so it has a lower rate and is not in `contextual`. */
  isMarked?: boolean;
}

/** A rule for one or more eWAVE features, which any variety may select. */
export interface Feature extends FeatureUsage {
  rule: Rule;
  description: string;
}

interface TemplateSet extends FeatureUsage {
  /** Pairs of a template and its replacement, in order of precedence. */
  templates: [from: string, to: string][];
  /** `source: rewritten` */
  examples: Record<string, string>;
  counterExamples: string[];
}

interface FeatureDefinition extends TemplateSet, Partial<Pick<Rule, "source" | "changes">> {
  ewave: number[];
  description: string;
}

const createPatterns = (templates: TemplateSet["templates"]): Rule["patterns"] =>
  templates.map(([from, to]) => ({ from, to }));

export function defineFeature(id: string, name: string, definition: FeatureDefinition): Feature {
  const { ewave, source = EWAVE, changes, templates, examples, counterExamples, ...usage } = definition;
  const rule: Rule = {
    id,
    name,
    source,
    ewave,
    stage: "grammar",
    ...(changes && { changes }),
    patterns: createPatterns(templates),
    examples: createExamples(examples),
    counterExamples,
  };
  return { rule, ...usage };
}

/** Returns the feature that AAE's rule `id` implements. */
export function reuseAaeRule(id: string, usage: FeatureUsage = {}): Feature {
  return { rule: AAE.rules.find((rule) => rule.id === id)!, description: AAE.descriptions[id]!, ...usage };
}

/** Returns AAE's rule `id` with templates for further contexts. They take precedence over its own patterns, and `counterExamples` replaces its own. */
export function extendAaeRule(id: string, { templates, examples, counterExamples, ...usage }: TemplateSet): Feature {
  const { rule, ...feature } = reuseAaeRule(id, usage);
  return {
    ...feature,
    rule: {
      ...rule,
      patterns: [...createPatterns(templates), ...rule.patterns],
      examples: [...createExamples(examples), ...rule.examples],
      counterExamples,
    },
  };
}

/**
 * Returns AAE's rule `id` with its conditions stated on the parse, where its own match sites are too inexact.
 * The `templates` must keep the meaning.
 */
export function restrictAaeRule(id: string, templates: TemplateSet["templates"]): Feature {
  const {
    rule: { changes: _, ...rule },
    description,
  } = reuseAaeRule(id);
  return { description, rule: { ...rule, patterns: createPatterns(templates) } };
}
