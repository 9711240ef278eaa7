import { once } from "node:events";
import { ClassifierSchema } from "@lectkit/cs-classify/classify/options";
import { ConvertSchema } from "@lectkit/cs-classify/options";
import { type Options, option } from "@lectkit/options";
import { InferenceSchema } from "@lectkit/pipelines/options";
import { ListenSchema } from "@lectkit/server/options";
import type { Command } from "commander";
import { z } from "zod";
import { addCommand } from "../flags.ts";
import { createShutdownSignal } from "../interrupt.ts";
import { print, printNote } from "../output.ts";

const ServeSchema = z.object({
  model: option(z.string().optional(), "id or dir", "the classifier behind /predict (default: no such route)"),
  abstainBelow: ClassifierSchema.shape.abstainBelow,
  ...ListenSchema.shape,
  ...InferenceSchema.shape,
  ...ConvertSchema.omit({ to: true }).shape,
});

async function runServe({ lexicon, langidModel, ...flags }: Options<typeof ServeSchema>): Promise<void> {
  const [{ startServer }, { readLexicon }, { readTaggerFile }] = await Promise.all([
    import("@lectkit/server"),
    import("@lectkit/cs-classify"),
    import("@lectkit/langid/train"),
  ]);
  await using server = await startServer({
    ...flags,
    lexicon: lexicon === undefined ? [] : await readLexicon(lexicon),
    tagger: langidModel === undefined ? undefined : await readTaggerFile(langidModel),
    onProgress: (progress) => progress.kind === "note" && printNote(progress.message),
    onLog: (entry) => console.error(JSON.stringify({ time: new Date(), ...entry })),
  });
  const shutdownPromise = once(createShutdownSignal(), "abort");
  await print(`${server.url}\n`);
  await shutdownPromise;
}

export function addServe(program: Command): void {
  addCommand(program, "serve", "serve a classifier, the converter and the tagger over HTTP", ServeSchema).action(
    runServe,
  );
}
