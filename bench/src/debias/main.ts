// Debiases two classifiers on one thread, and prints their results on held-out data as Markdown tables.
import { mkdir } from "node:fs/promises";
import type { DebiasOptions } from "@lectkit/nli-debias";
import { Option, program } from "commander";
import { measureSentiment } from "./sentiment.ts";
import { measureToxicity } from "./toxicity.ts";
import type { Workspace } from "./workspace.ts";

const CASES = { sentiment: measureSentiment, toxicity: measureToxicity };

const flags = program
  .requiredOption("--data <dir>", "holds the public corpora: see docs/contributing/development.md")
  .requiredOption("--out <dir>", "receives the inputs and the models; an interrupted run resumes from it")
  .addOption(new Option("--only <case>").choices(Object.keys(CASES)))
  .addOption(new Option("--split <name>", "the rows to score").choices(["validation", "test"]).default("test"))
  .option("--options <json>", "options for debias, in place of its defaults", (text) => JSON.parse(text), {})
  .parse()
  .opts<{ data: string; out: string; only?: string; split: Workspace["split"]; options: Partial<DebiasOptions> }>();

const { data: corpusDirectory, out: outputDirectory, only, split, options } = flags;
await mkdir(outputDirectory, { recursive: true });
for (const [name, measure] of Object.entries(CASES))
  if (name === (only ?? name)) await measure({ corpusDirectory, outputDirectory, split, options });
