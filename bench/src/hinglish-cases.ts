import { join } from "node:path";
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
import type { Command } from "./measure.ts";

const POST_COUNT = 6000;

export function createHinglishCases(inputs: Inputs, { fasttextPython, baseline }: Machine): Case[] {
  const compareWithFastText = (
    postCount: number,
    createCommand: (input: string) => Command | Promise<Command>,
  ): Pick<Case, "peer" | "commands"> => ({
    peer: "fastText in Python",
    async commands() {
      const input = await inputs.posts(postCount);
      return [
        pinToOneCore(await createCommand(input)),
        pinToOneCore([fasttextPython, resolveBenchPath("../peers/tag.py"), await inputs.wordClassifier(), input]),
      ];
    },
  });
  const createTagCase = (entryPoint: EntryPoint, postCount: number): Case => ({
    name: `langid tag, ${postCount} HingLID`,
    entryPoint,
    target: 2,
    ...compareWithFastText(postCount, (input) => createLectkitCommand(entryPoint, { call: "tag", input })),
  });
  const createTranslitCase = (entryPoint: EntryPoint, wordCount: number): Case => ({
    name: `translit, ${wordCount} words`,
    entryPoint,
    commands: async () => [
      pinToOneCore(
        createLectkitCommand(entryPoint, { call: "translit", input: await inputs.distinctWords(wordCount) }),
      ),
    ],
  });
  const createConvertCase = (entryPoint: EntryPoint, to: "hindi" | "english", postCount: number): Case => ({
    name: `convert to ${to}${to === "english" ? " by gloss" : ""}, ${postCount} HingLID`,
    entryPoint,
    ...(baseline && { peer: "the baseline", target: to === "hindi" ? 3 : undefined }),
    async commands() {
      const request = { call: "convert", to, translator: "gloss", input: await inputs.posts(postCount) } as const;
      const command = createLectkitCommand(entryPoint, request);
      const script =
        baseline && join(baseline, entryPoint === "CLI" ? "apps/cli/dist/main.js" : "bench/dist/library.js");
      return [pinToOneCore(command), script ? pinToOneCore(command.with(1, script) as Command) : undefined];
    },
  });

  return [
    createTagCase("library", POST_COUNT),
    createTagCase("CLI", POST_COUNT),
    {
      name: `fastText prediction, ${POST_COUNT} HingLID`,
      entryPoint: "library",
      ...compareWithFastText(POST_COUNT, async (input) =>
        createLectkitCommand("library", { call: "fasttext", model: await inputs.wordClassifier(), input }),
      ),
    },
    { ...createTranslitCase("library", 15_000), target: 2000 },
    createTranslitCase("CLI", 15_000),
    ...ENTRY_POINTS.flatMap((entryPoint) => [
      createConvertCase(entryPoint, "hindi", POST_COUNT),
      createConvertCase(entryPoint, "english", POST_COUNT),
      // Tiny inputs, which show the start-up.
      createTagCase(entryPoint, 1),
      createTranslitCase(entryPoint, 1),
      createConvertCase(entryPoint, "hindi", 1),
    ]),
  ];
}
