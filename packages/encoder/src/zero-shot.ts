import { InputError } from "@lectkit/errors";
import type { Options } from "@lectkit/options";
import type { LoadedModel } from "./classifier.ts";
import type { Head } from "./head.ts";
import type { HeadTypeOptions } from "./head-type.ts";
import type { ZeroShotSchema } from "./option-schemas.ts";
import { DEFAULT_TEMPLATE } from "./option-schemas.ts";
import type { Text } from "./tokenizer.ts";

// An NLI model as a classifier, as in the zero-shot-classification pipeline of `transformers`.

/** `headType: "multi-label"` scores each class independently. */
export interface ZeroShotOptions extends Options<typeof ZeroShotSchema>, Pick<HeadTypeOptions, "headType"> {}

export interface ZeroShotTask {
  head: Head;
  template: string;
  /** The premise and hypothesis for each class, in order. */
  createPairs(text: Text): Text[];
  /** Reduces the NLI logits of one pair to the logit of its class. */
  getClassLogit(nliLogits: Float32Array): number;
}

export function validateZeroShotOptions({ zeroShot, classes = [], template, headType }: ZeroShotOptions): void {
  if (!zeroShot) {
    if (template !== undefined) throw new InputError("`template` needs `zeroShot`.");
    return;
  }
  if (classes.length === 0 || classes.includes("") || new Set(classes).size < classes.length)
    throw new InputError(`\`zeroShot\` needs distinct, non-empty \`classes\`; got ${JSON.stringify(classes)}.`);
  if (template?.includes("{}") === false)
    throw new InputError(`\`template\` must contain {} for the class; got ${JSON.stringify(template)}.`);
  if (headType === "regression") throw new InputError("`headType` cannot be regression with `zeroShot`.");
}

export function createZeroShotTask(
  { name, head: { labels } }: Pick<LoadedModel, "name" | "head">,
  { classes = [], template = DEFAULT_TEMPLATE, headType }: ZeroShotOptions,
): ZeroShotTask {
  const entailmentIndex = labels.findIndex((label) => /^entail/i.test(label));
  if (entailmentIndex < 0 || labels.length < 2) {
    throw new InputError(
      `\`zeroShot\` needs an NLI model with an entailment label, but the labels of ${name} are ${labels.join(", ")}. ` +
        "If it is one, name them in id2label in its config.json.",
    );
  }
  // The pipeline finds contradiction by position, not by name.
  const contradictionIndex = entailmentIndex === 0 ? labels.length - 1 : 0;
  const isMultiLabel = headType === "multi-label" || classes.length === 1;
  return {
    template,
    head: {
      labels: [...classes],
      problem: isMultiLabel ? "multi_label_classification" : "single_label_classification",
    },
    createPairs(text) {
      if (typeof text !== "string") throw new InputError("`zeroShot` classifies single texts, but the data has pairs.");
      return classes.map((className) => [text, template.split("{}").join(className)]);
    },
    // The softmax of two logits is the sigmoid of their difference.
    getClassLogit: (logits) => logits[entailmentIndex]! - (isMultiLabel ? logits[contradictionIndex]! : 0),
  };
}
