import { z } from "zod";

type JsonSchema = z.core.JSONSchema.JSONSchema;

function describeNumber({ type, minimum, exclusiveMinimum, maximum, exclusiveMaximum }: JsonSchema): string {
  const [noun, article] = type === "integer" ? ["integer", "an"] : ["number", "a"];
  // zod bounds every integer by the safe range.
  const [lowerBound, upperBound] = [exclusiveMinimum ?? minimum, exclusiveMaximum ?? maximum].map((bound) =>
    Math.abs(Number(bound)) < Number.MAX_SAFE_INTEGER ? bound : undefined,
  );
  if (upperBound !== undefined) {
    const [open, close] = [exclusiveMinimum === undefined ? "[" : "(", exclusiveMaximum === undefined ? "]" : ")"];
    return `${article} ${noun} in ${open}${lowerBound ?? "-Infinity"}, ${upperBound}${close}`;
  }
  if (exclusiveMinimum === 0 || (type === "integer" && minimum === 1)) return `a positive ${noun}`;
  if (lowerBound === undefined) return `${article} ${noun}`;
  return `${article} ${noun}${exclusiveMinimum === undefined ? `, ${lowerBound} or more` : ` above ${lowerBound}`}`;
}

function describeJsonSchema(schema: JsonSchema): string {
  if (schema.description) return schema.description;
  if (schema.anyOf) return schema.anyOf.map(describeJsonSchema).join(" or ");
  if (schema.enum) return `one of ${schema.enum.join(", ")}`;
  if (schema.type === "integer" || schema.type === "number") return describeNumber(schema);
  const describeItem = (item: unknown): string =>
    Object(item).type ? ` in which each value is ${describeJsonSchema(item as JsonSchema)}` : "";
  if (schema.type === "array") return `a ${schema.minItems ? "non-empty " : ""}list${describeItem(schema.items)}`;
  if (schema.type === "object") return `an object${describeItem(schema.additionalProperties)}`;
  return `a ${schema.type}`;
}

/** Describes the values that `type` accepts, as in "a positive integer". */
export function describeType(type: z.core.$ZodType): string {
  return describeJsonSchema(z.toJSONSchema(type, { io: "input", unrepresentable: "any" }));
}
