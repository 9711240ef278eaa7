import { type BigIntStats, fstatSync, globSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@lectkit/errors";

/** The options that name input files or model directories, in any command. */
const INPUT_OPTION_NAMES = [
  ...["data", "input", "train", "dev", "test", "labels", "paired", "pairs", "unlabelled", "sae", "aae"],
  ...["model", "langidModel", "translationModel", "ruleFile", "lexicon", "prompt"],
];

/** The model directory itself or, in a study, the directory of a run, whose name ends in a fingerprint. */
const RUN_PREFIX = `{,*-${"[0-9a-f]".repeat(12)}/}`;

/** The files that are read from a model directory. Other files there, such as an earlier report, are not inputs. */
const MODEL_FILE_PATTERNS = [
  "{*config,tokenizer,special_tokens_map,added_tokens,vocab,lectkit,study,outcome,cnn,awd-lstm,shares}.json",
  "{vocab.txt,merges.txt,model.{bin,linear},*.safetensors{,.index.json},{,onnx/}*.onnx,*.model}",
  "conversion/{tagger,transliterator,glossary,translator/**}",
].map((pattern) => RUN_PREFIX + pattern);

/** A path, or a file descriptor such as 0 for stdin. */
export type InputSource = string | number;

/** The string values of the input options (`data`, `test`, `model`, `ruleFile`, …) in `options`. */
export function getInputPaths(options: object): string[] {
  return INPUT_OPTION_NAMES.flatMap((name) => Reflect.get(options, name)).filter((value) => typeof value === "string");
}

/** Follows symbolic links. Returns undefined for a value that is not an accessible path, such as a hub id. */
function getStats(source: InputSource): BigIntStats | undefined {
  try {
    return typeof source === "number" ? fstatSync(source, { bigint: true }) : statSync(source, { bigint: true });
  } catch {
    return undefined;
  }
}

function expandModelDirectory(source: InputSource): InputSource[] {
  if (typeof source === "number" || !getStats(source)?.isDirectory()) return [source];
  return [source, ...globSync(MODEL_FILE_PATTERNS, { cwd: source }).map((file) => join(source, file))];
}

/**
 * Throws an `InputError` if one of `outputPaths` is one of `inputs`, or a model file in an input directory. Files are
 * compared by device and inode, which covers symbolic links, hard links and case-insensitive file systems.
 */
export function assertOutputsAreNotInputs(outputPaths: readonly string[], inputs: readonly InputSource[]): void {
  const outputs = outputPaths.map((path) => ({ path, stats: getStats(path) })).filter(({ stats }) => stats);
  if (outputs.length === 0) return;
  for (const input of inputs.flatMap(expandModelDirectory)) {
    const inputStats = getStats(input);
    const conflict = outputs.find(({ stats }) => stats!.dev === inputStats?.dev && stats!.ino === inputStats.ino);
    if (conflict) {
      const inputName = typeof input === "number" ? `on file descriptor ${input}` : input;
      throw new InputError(`The output ${conflict.path} is also the input ${inputName}. Choose another output path.`);
    }
  }
}
