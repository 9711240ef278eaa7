import type { Preset } from "@lectkit/codeswitch";
import {
  type Case,
  createLectkitCommand,
  ENTRY_POINTS,
  type EntryPoint,
  type Machine,
  pinToOneCore,
  resolveBenchPath,
} from "./case.ts";
import type { Inputs } from "./inputs.ts";

export function createRewriteCases(inputs: Inputs, { python }: Machine): Case[] {
  const createRewriteCase = (
    entryPoint: EntryPoint,
    call: "switch" | "augment",
    rowCount: number,
    preset: Preset = "contextual",
  ): Case => ({
    name: `${call} ${preset}, ${rowCount} SNLI`,
    entryPoint,
    peer: "spaCy",
    async commands() {
      const data = await inputs.pairs("SNLI", "train", rowCount);
      const input = await inputs.lines(data);
      const files =
        call === "switch" ? { call, input } : { call, data, out: inputs.output("a.jsonl"), overwrite: true };
      const command = createLectkitCommand(entryPoint, { ...files, preset });
      return [
        call === "switch" ? pinToOneCore(command) : command,
        pinToOneCore([python, resolveBenchPath("../peers/parse.py"), input]),
      ];
    },
  });
  return ENTRY_POINTS.flatMap((entryPoint) => [
    { ...createRewriteCase(entryPoint, "switch", 18_000), ...(entryPoint === "library" && { target: 30 }) },
    createRewriteCase(entryPoint, "switch", 18_000, "paper"),
    createRewriteCase(entryPoint, "augment", 18_000),
    // Tiny inputs, which show the start-up.
    createRewriteCase(entryPoint, "switch", 1),
    createRewriteCase(entryPoint, "augment", 1),
  ]);
}
