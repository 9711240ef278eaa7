import { writeFileSync } from "node:fs";
import { RATE_FLOOR } from "@lectkit/tmsp-rules";

/** Writes the `rates` above the floor as the constant `name`, in `file` of tmsp-rules' source, and then `footer`. */
export function writeRates(
  file: string,
  name: string,
  origin: string,
  rates: Record<string, number>,
  footer = "",
): void {
  const lines = Object.entries(rates)
    .filter(([, rate]) => rate > RATE_FLOOR)
    .map(([key, rate]) => `  ${/^\w+$/.test(key) ? key : JSON.stringify(key)}: ${Number(rate.toFixed(3))},\n`);
  writeFileSync(
    new URL(`../../packages/tmsp-rules/src/${file}`, import.meta.url),
    `// Written by ${origin}.

/** How often people use a form where they could, by \`rateKey\`. */
export const ${name}: Readonly<Record<string, number>> = {\n${lines.join("")}};\n${footer}`,
  );
}
