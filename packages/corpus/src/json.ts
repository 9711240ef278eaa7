import { isLosslessNumber, parse, stringify } from "lossless-json";

/** A number that may not round-trip through a double, such as a tweet id. A false match inside a string is harmless. */
const IMPRECISE_NUMBER = /[:,[]\s*-?(?:\d{16}|\d+[.eE])/;

export function parseJson(text: string): unknown {
  return IMPRECISE_NUMBER.test(text) ? parse(text) : JSON.parse(text);
}

export function toJson(value: unknown): string {
  return typeof value === "string" ? JSON.stringify(value) : (stringify(value) ?? "null");
}

/** Formats `value` as the text of a cell. */
export function cellText(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (value instanceof Date) return value.toISOString();
  return typeof value === "object" && !isLosslessNumber(value) ? toJson(value) : String(value);
}
