import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const FAMILIES = ["bert", "distilbert", "roberta", "xlm-roberta"];

/** These have one test per backend, and no test per method, as each costs a compilation. */
export const FURTHER_FAMILIES = ["camembert", "electra", "deberta-v2", "deberta-v3", "modernbert", "bart", "t5"];

/** A tiny random NLI model, made by scripts/fixtures/make_models.py. */
export const getModelDirectory = (family) => fileURLToPath(new URL(`fixtures/models/${family}`, import.meta.url));

/** Returns PyTorch's outputs for that model. */
export const readExpectedOutputs = (family) =>
  JSON.parse(readFileSync(join(getModelDirectory(family), "expected.json"), "utf8"));

export function withoutDropout(model) {
  const rateNames = Object.keys(model.config).filter((name) => name.includes("dropout"));
  return { ...model, config: { ...model.config, ...Object.fromEntries(rateNames.map((name) => [name, 0])) } };
}
