import type { Options } from "@lectkit/options";
import { PlaygroundSchema } from "@lectkit/playground/options";
import type { Command } from "commander";
import { addCommand } from "../flags.ts";
import { print } from "../output.ts";

export function addPlayground(program: Command): void {
  addCommand(
    program,
    "playground",
    "serve a page that rewrites, tags and transliterates as you type",
    PlaygroundSchema,
  ).action(async (flags: Options<typeof PlaygroundSchema>) => {
    const { url } = await (await import("@lectkit/playground")).servePlayground(flags);
    await print(`${url}\n`);
    console.error("Open that address. Ctrl-C stops the server.");
  });
}
