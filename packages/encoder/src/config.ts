import { readFile } from "node:fs/promises";
import { InputError } from "@lectkit/errors";
import { readJson } from "@lectkit/files";
import { z } from "zod";
import type { Architecture, CommonFields } from "./architecture.ts";
import { FAMILIES } from "./families.ts";
import { type Head, parseHead } from "./head.ts";

/** The parsed config.json, under the field names of `transformers`. It also has the fields of its family's schema. */
export interface EncoderConfig extends CommonFields, Head {
  family: Architecture;
}

/** config.json without validation or defaults. */
export function readRawConfig(path: string): Promise<Record<string, unknown>> {
  return readJson(path, z.record(z.string(), z.unknown()));
}

/** A JSON file to write out again. Numbers keep their source text: `transformers` rejects 2 in a field that holds 2.0. */
export async function readVerbatimConfig(path: string): Promise<Record<string, unknown>> {
  return JSON.parse(new TextDecoder().decode(await readFile(path)), (_key, value, context?: { source?: string }) =>
    typeof value === "number" ? JSON.rawJSON(context!.source!) : value,
  );
}

/** Reads the config.json at `path`. `name` identifies the model in errors. */
export async function readConfig(path: string, name: string): Promise<EncoderConfig> {
  const modelType = (await readRawConfig(path)).model_type;
  const family = FAMILIES.get(String(modelType));
  if (!family) {
    throw new InputError(
      `The architecture of ${name} (model_type ${JSON.stringify(modelType ?? null)}) is not supported. ` +
        `Supported types: ${[...FAMILIES.keys()].join(", ")}. ` +
        "To audit any other model, export it to ONNX (model.onnx beside config.json and tokenizer.json), " +
        "or run it in your own program and audit it with `command`.",
    );
  }
  const fields = await readJson(path, family.schema);
  const { hidden_size, num_attention_heads } = fields;
  if (!("head_dim" in fields) && hidden_size % num_attention_heads !== 0) {
    throw new InputError(
      `${path}: hidden_size ${hidden_size} is not a multiple of num_attention_heads ${num_attention_heads}.`,
    );
  }
  return { ...fields, ...parseHead(fields), family };
}
