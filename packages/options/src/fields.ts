import { z } from "zod";

/** How a field of an option schema appears on a command line. A field without this is for library callers only. */
export interface FlagMetadata {
  /** Other parameters are named in backticks. A static default is not repeated here. */
  description: string;
  /** The placeholder in `\`flag\` <valueName>`. With a trailing `...` the flag takes several arguments. */
  valueName?: string;
  /** Each occurrence of the flag adds one item to a list. */
  isRepeatable?: boolean;
}

const flagRegistry = z.registry<FlagMetadata>();

export function getFlagMetadata(field: z.ZodType): FlagMetadata | undefined {
  return flagRegistry.get(field);
}

/** Declares an option that takes a value. It is required unless `type` has `.optional()` or `.default()`. */
export function option<Type extends z.ZodType>(
  type: Type,
  valueName: string,
  description: string,
  { isRepeatable }: Pick<FlagMetadata, "isRepeatable"> = {},
): Type {
  const field = type.clone();
  flagRegistry.add(field as z.ZodType, { description, valueName, isRepeatable });
  return field;
}

/** Declares a boolean option. If it defaults to true, its flag is `\`no\`-NAME`, which `description` then describes. */
export function flag(description: string, defaultValue = false): z.ZodDefault<z.ZodBoolean> {
  return z.boolean().default(defaultValue).register(flagRegistry, { description });
}

export function list<Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> {
  return z.array(item).readonly();
}

/** A union member that no command line can express, such as a function. `description` appears in error messages. */
export function libraryValue<Value>(
  description: string,
  isValid: (value: unknown) => boolean = (value) => Object(value) === value,
): z.ZodType<Value, Value> {
  return z.custom<Value>(isValid).describe(description);
}

/** For an upper limit, which a library caller may disable with `Infinity`. */
export function orInfinity(type: z.ZodNumber): z.ZodType<number, number> {
  return z.union([type, libraryValue<number>("Infinity", (value) => value === Infinity)]);
}

export const positiveInteger = z.int().min(1);
export const nonNegativeNumber = z.number().min(0);
export const seedOption = option(z.int().min(0).default(1), "n", "the random seed");
