import { OptionError } from "@lectkit/errors";
import { z } from "zod";
import { describeType } from "./describe-type.ts";

/** The options that a schema accepts: a field with a default is optional. */
export type Options<Schema extends z.ZodType> = z.input<Schema>;

/** Follows `path` through nested objects and records, as far as the schema has a type for it. */
function createOptionError(type: z.core.$ZodType, value: unknown, path: PropertyKey[], names: string[]): OptionError {
  if (type instanceof z.ZodOptional) return createOptionError(type.unwrap(), value, path, names);
  const [key, ...remainingPath] = path;
  const fieldType =
    typeof key === "string" &&
    (type instanceof z.ZodObject ? type.shape[key] : type instanceof z.ZodRecord && type.valueType);
  return fieldType
    ? createOptionError(fieldType, Object(value)[key], remainingPath, [...names, key])
    : new OptionError(names.join(".") || "options", value, describeType(type));
}

/**
 * Validates `options`, and returns the schema's fields with their defaults. Throws an `OptionError` for the first
 * invalid field.
 */
export function parseOptions<Schema extends z.ZodObject>(schema: Schema, options: object): z.output<Schema> {
  const result = schema.safeParse(options);
  if (result.success) return result.data;
  throw createOptionError(schema, options, result.error.issues[0]!.path, []);
}

type ShapeWithoutDefaults<Shape> = {
  [Name in keyof Shape]: Shape[Name] extends z.ZodDefault<infer Type> ? z.ZodOptional<Type> : Shape[Name];
};

/** The schema for a job's input or a stored record, which must not gain fields that the caller left out. */
export function removeDefaults<Shape extends z.ZodRawShape>({
  shape,
}: z.ZodObject<Shape>): z.ZodObject<ShapeWithoutDefaults<Shape>> {
  const entries = Object.entries(shape).map(([name, field]) => [
    name,
    field instanceof z.ZodDefault ? z.optional(field.unwrap()) : field,
  ]);
  return z.object(Object.fromEntries(entries) as ShapeWithoutDefaults<Shape>);
}
