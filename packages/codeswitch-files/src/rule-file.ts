import { readJson } from "@lectkit/files";
import { parseRules, type Rule } from "@lectkit/tmsp-rules";
import { z } from "zod";

/** Reads a JSON list of rules, for `customRules`. */
export async function readRuleFile(path: string): Promise<Rule[]> {
  return parseRules(await readJson(path, z.unknown()), path);
}
