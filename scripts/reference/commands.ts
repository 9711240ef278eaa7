// The command reference, from the same definitions as `--help`.
import type { Command, Option } from "commander";
import { createProgram } from "../../apps/cli/dist/program.js";
import { formatPage, formatTable } from "./markdown.ts";

function listLeafCommands(command: Command, path: string[]): [name: string, command: Command][] {
  return command.commands.length === 0
    ? [[path.join(" "), command]]
    : command.commands.flatMap((subcommand) => listLeafCommands(subcommand, [...path, subcommand.name()]));
}

export const COMMANDS = listLeafCommands(await createProgram(), []);

/** Turns a line of help text into Markdown: a capitalised sentence, with flags as code and markup characters escaped. */
function formatHelpText(text: string): string {
  const markdown = text.replace(/`[^`]*`|(?<![\w-])--[a-z][a-z-]*|[<*]/g, (match) => {
    if (match.startsWith("`")) return match;
    return match.startsWith("--") ? `\`${match}\`` : `\\${match}`;
  });
  return markdown.replace(/^[a-z](?=[a-z]* [^(])/, (letter) => letter.toUpperCase());
}

function formatOptionRow({ flags, description, argChoices, mandatory }: Option): string[] {
  const choices = argChoices && `Choices: ${argChoices.map((choice) => `\`${choice}\``).join(", ")}`;
  return [
    `\`${flags}\``,
    [mandatory && "**Required**", formatHelpText(description), choices].filter(Boolean).join(". "),
  ];
}

function formatCommand([name, command]: [string, Command]): string {
  const help = command.createHelp();
  const options = help.visibleOptions(command).filter(({ long }) => long !== "--help");
  const rows = [
    ...help
      .visibleArguments(command)
      .map((argument) => [`\`${argument.name()}\``, formatHelpText(argument.description)]),
    ...options.map(formatOptionRow),
  ];
  return [
    `## ${name}`,
    `\`${help.commandUsage(command)}\``,
    `${formatHelpText(command.description()).replace(/\.$/, "")}.`,
    formatTable(["Argument or flag", "Description"], rows),
  ].join("\n\n");
}

export const generateCommandsPage = (): string =>
  formatPage("Commands", [
    "`lectkit COMMAND --help` prints the same descriptions. [Using the command line](../guides/command-line.md) covers exit codes, input and JSON output.",
    COMMANDS.map(([name]) => `[${name}](#${name.replaceAll(" ", "-")})`).join(" · "),
    ...COMMANDS.map(formatCommand),
  ]);
