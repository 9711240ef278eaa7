import { describeType, flag, getFlagMetadata } from "@lectkit/options";
import { type Command, InvalidArgumentError, Option } from "commander";
import { z } from "zod";

// Derives flags from option schemas. Only the flags that the user typed reach the library, which applies the defaults.

export const JsonSchema = z.object({ json: flag("print JSON") });
export type Flags<Options = object> = Options & z.input<typeof JsonSchema>;

const flagsByParameter = new Map<string, string>();

const toKebabCase = (parameter: string): string => parameter.replace(/[A-Z]/g, "-$&").toLowerCase();

/** The library's messages put parameter names in backticks. Returns `message` with their flags instead. */
export function replaceParameterNames(message: string): string {
  return message.replace(/`(\w+)`/g, (text, parameter) => flagsByParameter.get(parameter) ?? text);
}

/** Returns the types of `field` that a command line can express. */
function listTextTypes(field: z.core.$ZodType): z.core.$ZodType[] {
  if (field instanceof z.ZodOptional || field instanceof z.ZodDefault || field instanceof z.ZodReadonly)
    return listTextTypes(field.unwrap());
  if (field instanceof z.ZodUnion) return field.options.flatMap(listTextTypes);
  return field instanceof z.ZodCustom ? [] : [field];
}

export const splitList = (text: string): string[] => text.split(",").map((item) => item.trim());

function parseJsonObject(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError("Expected a JSON object.");
  }
}

function convertText(type: z.core.$ZodType, text: string): unknown {
  if (type instanceof z.ZodNumber) return text.trim() ? Number(text) : Number.NaN;
  if (type instanceof z.ZodArray) return splitList(text).map((item) => convertText(type.element, item));
  if (!(type instanceof z.ZodRecord)) return text;
  if (type.valueType instanceof z.ZodUnknown) return parseJsonObject(text);
  return Object.fromEntries(
    splitList(text).map((entry) => {
      const [key, value, ...extraParts] = entry.split("=");
      if (value === undefined || extraParts.length > 0)
        throw new InvalidArgumentError("Expected KEY=VALUE, separated by commas.");
      return [key, convertText(type.valueType, value)];
    }),
  );
}

/** Returns `text` as the first of `types` that accepts it. A record is tried only if it is the sole type or `text` has a `=`. */
function parseArgument(types: z.core.$ZodType[], text: string): unknown {
  const candidateTypes = types.filter(
    (type) => types.length === 1 || !(type instanceof z.ZodRecord) || text.includes("="),
  );
  for (const type of candidateTypes) {
    const value = convertText(type, text);
    if (z.safeParse(type, value).success) return value;
  }
  throw new InvalidArgumentError(`Expected ${candidateTypes.map(describeType).join(" or ")}.`);
}

function listChoices(type: z.core.$ZodType): string[] {
  if (type instanceof z.ZodArray) return listChoices(type.element);
  return type instanceof z.ZodEnum ? type.options.map(String) : [];
}

function createOption(parameter: string, field: z.ZodType): Option | undefined {
  const metadata = getFlagMetadata(field);
  if (!metadata) return undefined;
  const { valueName, isRepeatable } = metadata;
  const defaultValue = field instanceof z.ZodDefault ? field.def.defaultValue : undefined;
  const description = metadata.description.replace(/`(\w+)`/g, (_, name) => `--${toKebabCase(name)}`);
  const name = `--${defaultValue === true ? "no-" : ""}${toKebabCase(parameter)}`;
  flagsByParameter.set(parameter, name);
  if (valueName === undefined) return new Option(name, description);

  const defaultText = defaultValue === undefined ? "" : ` (default: ${defaultValue})`;
  const option = new Option(`${name} <${valueName}>`, description + defaultText);
  option.makeOptionMandatory(!(field instanceof z.ZodDefault || field instanceof z.ZodOptional));
  if (option.variadic) return option;
  const types = listTextTypes(field);
  const choices = new Set(types.flatMap(listChoices));
  if (choices.size > 0) option.argChoices = [...choices];
  return option.argParser((text, previousValues: unknown) =>
    isRepeatable ? [previousValues ?? [], parseArgument(types, text)].flat() : parseArgument(types, text),
  );
}

/** Adds a subcommand with a flag for each field of `schemas` that is declared with `option` or `flag`. */
export function addCommand(parent: Command, name: string, description: string, ...schemas: z.ZodObject[]): Command {
  const command = parent.command(name).description(description);
  const fields: Record<string, z.ZodType> = Object.assign({}, ...schemas.map(({ shape }) => shape));
  const options = Object.entries(fields).flatMap((entry) => createOption(...entry) ?? []);
  for (const option of options.toSorted((a, b) => +b.mandatory - +a.mandatory)) command.addOption(option);
  return command;
}
