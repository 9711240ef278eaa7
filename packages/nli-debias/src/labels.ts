import { createLabelMapper } from "@lectkit/corpus/internal";
import { hasHead, type Model } from "@lectkit/encoder";
import { InputError } from "@lectkit/errors";

export const LABELS = ["entailment", "neutral", "contradiction"] as const;
export type Label = (typeof LABELS)[number];

/** From a file's label to a model's, such as `{ 0: "entailment" }` or `{ entailment: "LABEL_2" }`. */
export type LabelMap = Readonly<Record<string, string>>;

const findLabel = createLabelMapper(Object.fromEntries(LABELS.map((label) => [label, label])));

/** Returns a function from a label of a file or a model to the NLI label that it names or that `map` assigns to it. */
export function createLabelReader(map: LabelMap = {}): (name: string) => Label | undefined {
  const aliases = Object.entries(map).map(([from, to]) => {
    const [alias, label] = findLabel(to) ? [from, findLabel(to)] : [to, findLabel(from)];
    if (!label || findLabel(alias)) {
      throw new InputError(`\`labelMap\` ${from}=${to}: exactly one side must be one of ${LABELS.join(", ")}.`);
    }
    return [alias, label] as const;
  });
  const findAlias = createLabelMapper(Object.fromEntries(aliases));
  return (name) => findLabel(name) ?? findAlias(name);
}

/** The model with its outputs under their NLI names, if it has a head for exactly those three. */
export function toNliModel(model: Model, map?: LabelMap): Model | undefined {
  const labels = model.config.labels.map(createLabelReader(map));
  const hasNliHead =
    hasHead(model) && labels.length === LABELS.length && LABELS.every((label) => labels.includes(label));
  return hasNliHead
    ? { ...model, config: { ...model.config, labels: labels as Label[], problem: "single_label_classification" } }
    : undefined;
}

export function requireNliModel(model: Model, map?: LabelMap): Model {
  const nliModel = toNliModel(model, map);
  if (nliModel) return nliModel;
  if (!hasHead(model))
    throw new InputError(`${model.name} has no classification head. Train one with lectkit nli train.`);
  const { labels } = model.config;
  const hint =
    labels.length === LABELS.length ? "Say which is which, as in `labelMap` entailment=LABEL_0,…" : "Use an NLI model.";
  throw new InputError(`The labels of ${model.name} are ${labels.join(", ")}, not ${LABELS.join(", ")}. ${hint}`);
}
