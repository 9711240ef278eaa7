import { createRequire } from "node:module";
import { Command } from "commander";

type AddCommands = (program: Command) => void;

/** The top-level commands that each module adds, in the order of the help text. */
const COMMAND_MODULES: [commandNames: string[], load: () => Promise<AddCommands>][] = [
  [["switch"], async () => (await import("./commands/switch.ts")).addSwitch],
  [["augment"], async () => (await import("./commands/augment.ts")).addAugment],
  [["rules"], async () => (await import("./commands/rules.ts")).addRules],
  [["rate"], async () => (await import("./commands/rate.ts")).addRate],
  [["audit", "debias", "export"], async () => (await import("./commands/audit.ts")).addAudit],
  [["nli"], async () => (await import("./commands/nli.ts")).addNli],
  [["langid"], async () => (await import("./commands/langid.ts")).addLangid],
  [["translit", "convert"], async () => (await import("./commands/hinglish.ts")).addHinglish],
  [["translate"], async () => (await import("./commands/translate.ts")).addTranslate],
  [["classify"], async () => (await import("./commands/classify.ts")).addClassify],
  [["serve"], async () => (await import("./commands/serve.ts")).addServe],
  [["reproduce"], async () => (await import("./commands/reproduce.ts")).addReproduce],
  [["playground"], async () => (await import("./commands/playground.ts")).addPlayground],
  [["worker"], async () => (await import("./commands/worker.ts")).addWorker],
  [["doctor", "setup"], async () => (await import("./commands/backends.ts")).addBackends],
];

/**
 * Creates the program with the module that has the command `commandName` or, if none has, with every module. A command
 * imports its libraries when it runs, so that none pays for another's start-up.
 */
export async function createProgram(commandName = ""): Promise<Command> {
  const { version, description } = createRequire(import.meta.url)("../package.json") as Record<string, string>;
  const program = new Command("lectkit").description(description!).version(version!).exitOverride();
  const commandModule = COMMAND_MODULES.find(([commandNames]) => commandNames.includes(commandName));
  for (const [, load] of commandModule ? [commandModule] : COMMAND_MODULES) (await load())(program);
  return program;
}
