// Writes the rates of the `natural` preset, from the human-written pairs of Groenwold et al. Usage: rates.ts DATA
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DESCRIBED_RULES, NATURAL_RULES } from "@lectkit/tmsp-rules";
import { fitRates } from "./fit-rates.ts";
import { writeRates } from "./write-rates.ts";

const readSide = (side: string): string[] =>
  readFileSync(join(process.argv[2]!, `aae/groenwold.${side}.txt`), "utf8")
    .trimEnd()
    .split("\n");
const [sae, aae] = [readSide("sae"), readSide("aae")];
// The preset's rules are fitted separately, so that each form's occurrences are divided among those rules alone.
writeRates("rates.ts", "RATES", "scripts/models/rates.ts, from counts in the pairs of Groenwold et al. (2020)", {
  ...fitRates(DESCRIBED_RULES, sae, aae),
  ...fitRates(NATURAL_RULES, sae, aae),
});
