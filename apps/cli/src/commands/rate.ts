import type { Ratings, ScoreOptions, SheetOptions } from "@lectkit/codeswitch-files";
import { RatingsSchema, SheetSchema } from "@lectkit/codeswitch-files/options";
import { percent, within } from "@lectkit/report/format";
import type { Command } from "commander";
import { addCommand, type Flags, JsonSchema } from "../flags.ts";
import { formatColumns, printResult } from "../output.ts";
import { loadCustomRules, type RuleFileFlags, RuleFileSchema } from "../rule-file.ts";

const importLibrary = () => import("@lectkit/codeswitch-files");

function describeRatings(ratings: Ratings): string {
  const formatFraction = (value: number | null): string => (value === null ? "no answers" : percent(value));
  const formatAgreement = ({ alpha, interval }: Ratings["meaning"]): string =>
    alpha === null ? "undefined: it takes two raters of an item, and two different answers" : within(alpha, interval!);
  return `${ratings.raters} raters, ${ratings.items} items.\n\n${formatColumns([
    ["Krippendorff's α on origin", formatAgreement(ratings)],
    ["Krippendorff's α on meaning", formatAgreement(ratings.meaning)],
    ["Rated native", formatFraction(ratings.native)],
    ["Meaning preserved", formatFraction(ratings.preserved)],
    ...Object.entries(ratings.byOrigin ?? {}).map(([origin, { native }]) => [
      `Of ${origin} items, rated native`,
      formatFraction(native),
    ]),
  ])}`;
}

async function exportSheets(data: string, flags: Flags<SheetOptions & RuleFileFlags>): Promise<void> {
  const result = await (await importLibrary()).exportSheets({ ...(await loadCustomRules(flags)), data });
  await printResult(
    result,
    flags.json,
    ({ items }) => `Wrote sheets of ${items} items to ${flags.out}. Keep key.json from the raters.`,
  );
}

export function addRate(program: Command): void {
  const rate = addCommand(program, "rate", "have people translate or judge text");
  addCommand(rate, "export", "write sheets and screening questions", SheetSchema, RuleFileSchema, JsonSchema)
    .argument("<file>", "SAE: lines of text, or a table")
    .action(exportSheets);
  addCommand(rate, "score", "measure agreement in filled sheets", RatingsSchema, JsonSchema)
    .argument("<files...>", "a sheet from each rater")
    .action(async (files: string[], flags: Flags<ScoreOptions>) =>
      printResult(await (await importLibrary()).scoreRatings({ ...flags, files }), flags.json, describeRatings),
    );
}
