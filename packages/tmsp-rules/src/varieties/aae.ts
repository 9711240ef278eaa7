import { CONTEXTUAL_RULES, DESCRIBED_RULES, NATURAL_RULES } from "../catalogue.ts";
import { INFORMAL_DESCRIPTIONS } from "../informal/descriptions.ts";
import { AAE_INFORMAL_RULES, INFORMAL_ONLY_RULES } from "../informal/presets.ts";
import { PAPER_RULES } from "../paper-rules.ts";
import { RATES } from "../rates.ts";
import { REVERSE_RULES } from "../reverse.ts";
import { EWAVE, GREEN, JONES, LABOV, RICKFORD, WOLFRAM } from "../sources.ts";
import { AAE_DESCRIPTIONS } from "./aae-descriptions.ts";
import type { Variety } from "./variety.ts";

export const AAE: Variety = {
  id: "aae",
  name: "African American English",
  label: "AAE",
  rules: [...PAPER_RULES, ...DESCRIBED_RULES, ...INFORMAL_ONLY_RULES],
  presets: { paper: PAPER_RULES, contextual: CONTEXTUAL_RULES, natural: NATURAL_RULES, informal: AAE_INFORMAL_RULES },
  rates: RATES,
  descriptions: { ...AAE_DESCRIPTIONS, ...INFORMAL_DESCRIPTIONS },
  sources: [GREEN, RICKFORD, LABOV, WOLFRAM, JONES, EWAVE],
  reverseRules: REVERSE_RULES,
};
