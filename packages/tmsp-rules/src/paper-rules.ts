import { APPENDIX_RULES } from "./paper-appendix-rules.ts";
import { TABLE_RULES } from "./paper-table-rules.ts";
import { parseRules, type Rule } from "./schema.ts";

/** The rules of the `paper` preset. */
export const PAPER_RULES: readonly Rule[] = parseRules([...APPENDIX_RULES, ...TABLE_RULES], "The built-in rules");
