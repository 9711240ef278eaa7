import { readFile } from "node:fs/promises";
import { InputError, messageOf } from "@lectkit/errors";
import type { ZodType } from "zod";
import { writeWhole } from "./atomic.ts";
import { requireFile } from "./guards.ts";

/** Reads a JSON file and checks it against `schema`. */
export async function readJson<T>(path: string, schema: ZodType<T>): Promise<T> {
  requireFile(path);
  const bytes = await readFile(path);
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new InputError(`${path} is not valid JSON: ${messageOf(error)}`);
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `${path.join(".") || "top level"}: ${message}`);
  throw new InputError(`${path} is not as expected. ${faults.slice(0, 5).join("; ")}`);
}

export function writeJson(path: string, value: unknown): Promise<void> {
  return writeWhole(path, `${JSON.stringify(value, null, 2)}\n`);
}
