// `npm run bench:varieties`: the measurements of docs/results/varieties.md that need a peer, a model or a reader.
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Argument, program } from "commander";
import { createInputs } from "../inputs.ts";
import { compareWithMultiValue, compareWithSpacy } from "./peers.ts";
import { printSample } from "./sample.ts";
import { compareSinglishFlips } from "./singlish.ts";

program
  .addArgument(new Argument("<measurement>").choices(["spacy", "multi-value", "sample", "singlish"]))
  .requiredOption("--data <dir>", "holds the public corpora: see docs/contributing/development.md")
  .option("--python <path>", "has spaCy, or value-nlp", process.env.LECTKIT_PYTHON ?? ".venv/bin/python")
  .option("--seed <n>", "the seed of the sample", Number, 1)
  .option("--pairs <n>", "SNLI pairs that lectkit rewrites beside spaCy", Number, 18_000)
  .option("--repeats <n>", "runs of each variety beside spaCy, of which the median counts", Number, 3)
  .parse();
const { data, python, seed, pairs, repeats } = program.opts<{
  data: string;
  python: string;
  seed: number;
  pairs: number;
  repeats: number;
}>();

await using directory = await mkdtempDisposable(join(tmpdir(), "lectkit-bench-"));
const inputs = createInputs(data, directory.path);
const measurements: Record<string, () => Promise<void>> = {
  spacy: () => compareWithSpacy(inputs, python, pairs, repeats),
  "multi-value": () => compareWithMultiValue(inputs, python),
  sample: () => printSample(data, seed),
  singlish: () => compareSinglishFlips(data),
};
await measurements[program.args[0]!]!();
