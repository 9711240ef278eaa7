import { mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@lectkit/errors";
import spawn, { type SubprocessError } from "nano-spawn";
import { LABEL_PREFIX } from "../dictionary.ts";
import type { Loss } from "../file.ts";
import { fastTextProgram } from "./executable.ts";

export interface Example {
  text: string;
  label: string;
}

/** fastText's own settings, under its names and with its defaults, except that one thread makes a run repeatable. */
export interface TrainOptions
  extends Partial<
    Record<"dim" | "epoch" | "lr" | "wordNgrams" | "minn" | "maxn" | "bucket" | "minCount" | "neg" | "thread", number>
  > {
  loss?: Loss;
  /** Make a `.ftz`. fastText needs 256 rows or more for that, and as many labels for `qout`. */
  quantize?: { cutoff?: number; dsub?: number; retrain?: boolean; qnorm?: boolean; qout?: boolean };
  signal?: AbortSignal;
}

const SEPARATORS = /[\0\t-\r ]/;
/** Tokens that fastText would take for a label, or for the end of the example. */
const RESERVED = new RegExp(`(?<=^| )(?:${LABEL_PREFIX}[^ ]*|</s>(?= |$))`, "g");

function formatExample({ text, label }: Example): string {
  if (!label || SEPARATORS.test(label)) throw new InputError(`A fastText label must be one word, not "${label}".`);
  return `${LABEL_PREFIX}${label} ${text.split(SEPARATORS).join(" ").replace(RESERVED, "")}\n`;
}

function formatFlags(settings: object): string[] {
  return Object.entries(settings).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    return value === true ? [`-${name}`] : [`-${name}`, String(value)];
  });
}

const LINES_PER_WRITE = 10_000;

/** Trains a classifier on the examples, in their order, and returns the bytes of its model file. */
export async function trainFastText(examples: readonly Example[], options: TrainOptions = {}): Promise<Uint8Array> {
  const { quantize, signal, ...settings } = options;
  if (examples.length === 0) throw new InputError("There are no examples to train on.");
  const executable = fastTextProgram();
  await using directory = await mkdtempDisposable(join(tmpdir(), "lectkit-"));
  const files = { input: join(directory.path, "examples.txt"), output: join(directory.path, "model") };
  const runCommand = (command: string, flags: object): Promise<unknown> =>
    spawn(executable, [command, ...formatFlags({ thread: 1, verbose: 0, ...files, ...flags })], { signal }).catch(
      (error: SubprocessError) => {
        signal?.throwIfAborted();
        throw new InputError(`fastText ${command} failed: ${error.stderr?.trim().split("\n\n")[0] || error.message}`);
      },
    );
  function* generateChunks(): Generator<string> {
    for (let i = 0; i < examples.length; i += LINES_PER_WRITE)
      yield examples
        .slice(i, i + LINES_PER_WRITE)
        .map(formatExample)
        .join("");
  }
  await writeFile(files.input, generateChunks());
  await runCommand("supervised", settings);
  if (quantize) await runCommand("quantize", { epoch: settings.epoch, lr: settings.lr, ...quantize });
  return await readFile(`${files.output}.${quantize ? "ftz" : "bin"}`);
}
