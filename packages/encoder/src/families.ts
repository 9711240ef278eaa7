import type { Architecture } from "./architecture.ts";
import { bart } from "./families/bart.ts";
import { bert } from "./families/bert.ts";
import { deberta } from "./families/deberta.ts";
import { distilbert } from "./families/distilbert.ts";
import { electra } from "./families/electra.ts";
import { modernbert } from "./families/modernbert.ts";
import { camembert, roberta, xlmRoberta } from "./families/roberta.ts";
import { t5 } from "./families/t5.ts";

/** By `model_type`. */
export const FAMILIES: ReadonlyMap<string, Architecture> = new Map<string, Architecture>([
  ["bert", bert],
  ["distilbert", distilbert],
  ["roberta", roberta],
  ["xlm-roberta", xlmRoberta],
  ["camembert", camembert],
  ["electra", electra],
  ["deberta-v2", deberta],
  ["modernbert", modernbert],
  ["bart", bart],
  ["t5", t5],
]);
