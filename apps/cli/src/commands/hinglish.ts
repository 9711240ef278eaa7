import type { Translation } from "@lectkit/cs-classify";
import { ConvertSchema } from "@lectkit/cs-classify/options";
import { ServiceError } from "@lectkit/errors";
import { ShardSchema } from "@lectkit/jobs/options";
import type { Options } from "@lectkit/options";
import { parseOptions } from "@lectkit/options";
import type { Transliteration } from "@lectkit/translit";
import { TransliterateSchema } from "@lectkit/translit/options";
import type { Command } from "commander";
import { addPerLineCommand, type PerLineFlags, runPerLine, runSharded, TEXT_FORMAT } from "../per-line.ts";

async function runTranslit(words: string[], flags: PerLineFlags & Options<typeof TransliterateSchema>): Promise<void> {
  const { transliterate } = await (await import("@lectkit/translit")).loadTransliterator();
  const { nbest } = parseOptions(TransliterateSchema, flags);
  const job = {
    run: (texts: string[]) => texts.map((text) => transliterate(text, { nbest })),
    blank: transliterate("", { nbest }),
  };
  const formatCandidates = ({ words }: Transliteration): string =>
    words.map(({ source, candidates }) => `${source}=${candidates.join("|")}`).join(" ");
  await runPerLine(words, flags, job, nbest > 1 ? { field: "candidates", show: formatCandidates } : TEXT_FORMAT);
}

async function runConvert(words: string[], flags: PerLineFlags & Options<typeof ConvertSchema>): Promise<void> {
  const [{ convertJob, convertSettings }, { createProgressDisplay }] = await Promise.all([
    import("@lectkit/cs-classify/jobs"),
    import("../progress.ts"),
  ]);
  const display = createProgressDisplay();
  const settings = await convertSettings(flags, { ...flags, onProgress: display.show }).finally(display.stop);
  const errors: string[] = [];
  const adapt = (row: Translation): Translation => {
    if (row.error) errors.push(row.error);
    return row;
  };
  const blank: Translation = flags.translator === "llm" ? { text: "", error: "" } : { text: "" };
  await runSharded(words, flags, { kind: convertJob(flags), settings, blank, adapt }, TEXT_FORMAT);
  if (errors.length > 0) {
    throw new ServiceError(
      `Rows with no translation, which are left empty: ${errors.length}. The first error: ${errors[0]}. \`json\` prints each.`,
    );
  }
}

export function addHinglish(program: Command): void {
  addPerLineCommand(
    program,
    "translit",
    "write every Latin word in Devanagari, line by line",
    TransliterateSchema,
  ).action(runTranslit);
  addPerLineCommand(
    program,
    "convert",
    "convert Hinglish into its constituent languages, line by line",
    ConvertSchema,
    ShardSchema,
  ).action(runConvert);
}
