import { readFile } from "node:fs/promises";
import { InputError } from "@lectkit/errors";
import { requireFile } from "@lectkit/files";
import type { Options } from "@lectkit/options";
import type { Text } from "../classifier.ts";
import type { AuditSchema } from "../option-schemas.ts";

export interface PromptOptions extends Pick<Options<typeof AuditSchema>, "prompt" | "classes" | "answers"> {}

const PLACEHOLDER = /\{\{? ?(text|textPair|classes) ?\}\}?/g;
const CLASSIFICATION_TEMPLATE =
  "Classify the text as one of: {classes}. Reply with the label and nothing else.\n\nText: {text}\n\nLabel:";

/** A prompt without `{text}` is followed by the text. */
export async function readTemplate({ prompt, answers }: PromptOptions): Promise<string> {
  if (prompt === undefined) return answers === undefined ? CLASSIFICATION_TEMPLATE : "{text}";
  requireFile(prompt);
  const template = new TextDecoder().decode(await readFile(prompt)).trimEnd();
  if (/[\0\uFFFD]/.test(template)) throw new InputError(`\`prompt\` must be UTF-8 text, and ${prompt} is not.`);
  return template.matchAll(PLACEHOLDER).some(([, name]) => name === "text") ? template : `${template}\n\n{text}`;
}

/** Fills the placeholders in one pass, so that a placeholder inside the text stays text. */
export function renderPrompt(template: string, text: Text, classes: readonly string[] = []): string {
  const [first, second = ""] = [text].flat();
  const hasPairPlaceholder = template.matchAll(PLACEHOLDER).some(([, name]) => name === "textPair");
  const values: Record<string, string> = {
    text: second && !hasPairPlaceholder ? `${first}\n${second}` : first!,
    textPair: second,
    classes: classes.join(", "),
  };
  return template.replace(PLACEHOLDER, (_, name: string) => values[name]!);
}
