import type { Tagger, TagOptions, Token } from "@lectkit/langid";
import { TagFileSchema, TagSchema, TrainTaggerFileSchema } from "@lectkit/langid/options";
import type { TrainTaggerFileOptions } from "@lectkit/langid/train";
import { type Options, option, seedOption } from "@lectkit/options";
import type { Command } from "commander";
import { z } from "zod";
import { addCommand, type Flags, JsonSchema } from "../flags.ts";
import { createInterruptSignal } from "../interrupt.ts";
import { formatColumns, printResult } from "../output.ts";
import { addPerLineCommand, type PerLineFlags, runPerLine } from "../per-line.ts";

const TaggerFileSchema = z.object({
  model: option(
    z.string().optional(),
    "file",
    "a tagger, or a fastText model (default: the bundled Hindi-English tagger)",
  ),
});
type TaggerFlags = Flags<Options<typeof TaggerFileSchema>>;

/** The tagger in a file, or else the bundled one. */
async function loadTaggerOrDefault(path: string | undefined): Promise<Tagger> {
  return path
    ? (await import("@lectkit/langid/train")).readTaggerFile(path)
    : (await import("@lectkit/langid")).loadTagger();
}

async function runTag(words: string[], flags: TaggerFlags & PerLineFlags & TagOptions): Promise<void> {
  const tagger = await loadTaggerOrDefault(flags.model);
  const run = (texts: string[]): { tokens: Token[] }[] => texts.map((text) => ({ tokens: tagger.tag(text, flags) }));
  await runPerLine(
    words,
    flags,
    { run, blank: { tokens: [] } },
    {
      field: "tags",
      show: ({ tokens }) => tokens.map(({ text, lang }) => `${text}/${lang}`).join(" "),
    },
  );
}

async function runTrain(flags: Flags & TrainTaggerFileOptions): Promise<void> {
  const { trainTaggerFile } = await import("@lectkit/langid/train");
  await printResult(
    await trainTaggerFile({ ...flags, signal: createInterruptSignal() }),
    flags.json,
    ({ tokens, languages }) => `Trained a tagger of ${languages.join(", ")} on ${tokens} tokens. Wrote ${flags.out}.`,
  );
}

async function runEvaluate(flags: TaggerFlags & Options<typeof TagFileSchema>): Promise<void> {
  const [{ evaluateTagger }, { readTaggedSentences }] = await Promise.all([
    import("@lectkit/langid"),
    import("@lectkit/langid/train"),
  ]);
  const scores = evaluateTagger(await loadTaggerOrDefault(flags.model), await readTaggedSentences(flags.data, flags));
  await printResult(scores, flags.json, ({ n, accuracy, skipped, f1 }) => {
    const table = formatColumns([
      ["tag", "F1"],
      ...Object.entries(f1).map(([lang, value]) => [lang, value.toFixed(3)]),
    ]);
    return `Accuracy ${(100 * accuracy).toFixed(2)}% on ${n} tokens of its languages; ${skipped} others were skipped.\n\n${table}`;
  });
}

export function addLangid(program: Command): void {
  const langid = addCommand(program, "langid", "tag each token with its language");
  addPerLineCommand(langid, "tag", "tag text, line by line", TaggerFileSchema, TagSchema).action(runTag);
  // Training is deterministic. The flag lets a script pass the same seed to every command.
  addCommand(
    langid,
    "train",
    "train a tagger for any languages",
    TrainTaggerFileSchema,
    z.object({ seed: seedOption }),
    JsonSchema,
  ).action(runTrain);
  addCommand(langid, "eval", "score a tagger", TagFileSchema, TaggerFileSchema, JsonSchema).action(runEvaluate);
}
