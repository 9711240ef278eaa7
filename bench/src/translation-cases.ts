import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { trainTranslator } from "@lectkit/cs-classify/translate";
import spawn from "nano-spawn";
import { type Case, createLectkitCommand, type Machine, resolveBenchPath } from "./case.ts";
import type { Inputs } from "./inputs.ts";
import type { Command } from "./measure.ts";

const MODEL = "google/flan-t5-small";
const TIMED_STEP_COUNT = 6;
const DECODED_ROW_COUNT = 256;

export function createTranslationCases(
  inputs: Inputs,
  { python, backend, data, translator }: Machine & { data: string; translator?: string },
): Case[] {
  const splitDirectory = inputs.output("splits");
  const getSplitPath = async (name: string): Promise<string> => {
    if (!existsSync(splitDirectory))
      await spawn(process.execPath, [resolveBenchPath("../../scripts/translation-data.ts"), data, splitDirectory]);
    return join(splitDirectory, `${name}.jsonl`);
  };
  const createPeerCommand = (...args: (string | number)[]): Command => [
    python,
    resolveBenchPath("../peers/translate.py"),
    ...args.map(String),
  ];
  const common = { entryPoint: "library", peer: "transformers tuned", target: 2 } as const;

  const trainingCase: Case = {
    ...common,
    name: `translate train flan-t5-small, ${32 * TIMED_STEP_COUNT} mixed`,
    async commands() {
      const paths = await Array.fromAsync(["top", "phinc", "dog"], (corpus) => getSplitPath(`${corpus}-train`));
      const options = { model: MODEL, data: paths, out: inputs.output("unfinished"), overwrite: true, backend };
      return [
        createLectkitCommand("library", { call: "translate train", timedStepCount: TIMED_STEP_COUNT, ...options }),
        createPeerCommand("train", MODEL, TIMED_STEP_COUNT, ...paths),
      ];
    },
  };
  const createDecodingCase = (beamSize: number): Case => ({
    ...common,
    name: `translate with beam ${beamSize}, ${DECODED_ROW_COUNT} TOP`,
    async commands() {
      // Both sides decode with the same trained model, so that outputs have realistic lengths.
      const translationModel = translator ?? inputs.output("translator");
      const [trainPath, devPath] = [await getSplitPath("top-train"), await getSplitPath("top-dev")];
      if (!translator)
        await trainTranslator({ data: [trainPath], dev: [devPath], epochs: 2, out: translationModel, resume: true });
      const input = inputs.output("top.txt");
      const lines = (await readFile(devPath, "utf8")).split("\n", DECODED_ROW_COUNT);
      await writeFile(
        input,
        lines.map((line) => `${JSON.parse(line).hinglish}\n`),
      );
      return [
        createLectkitCommand("library", { call: "translate", translationModel, beamSize, input }),
        createPeerCommand("decode", translationModel, beamSize, input),
      ];
    },
  });
  return [trainingCase, ...[1, 4].map(createDecodingCase)];
}
