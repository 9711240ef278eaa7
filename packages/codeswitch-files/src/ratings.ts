import { cellText, findColumn, labelKey, locate, openTable, valueIn } from "@lectkit/corpus";
import { isMissingValue } from "@lectkit/corpus/internal";
import { InputError } from "@lectkit/errors";
import { readJson } from "@lectkit/files";
import { type Options, parseOptions } from "@lectkit/options";
import { type Agreement, krippendorffAlpha } from "@lectkit/report";
import { z } from "zod";
import { RatingsSchema } from "./option-schemas.ts";

export interface ScoreOptions extends Options<typeof RatingsSchema> {}

/** `alpha` is the agreement on origin. */
export interface Ratings extends Agreement {
  raters: number;
  items: number;
  /** The fraction of answers that say native, and that say the meaning was preserved. */
  native: number | null;
  preserved: number | null;
  /** The agreement on meaning. */
  meaning: Agreement;
  byOrigin?: Record<string, Pick<Ratings, "native" | "preserved">>;
  spellings: { item: string; spelling: string }[];
}

const ANSWER_FORMATS = {
  origin: {
    yes: /^(native|n|human|l1)$/,
    no: /^(machine|m|mg|machine[ -]generated|generated)$/,
    expected: "native or machine",
  },
  meaning: { yes: /^(yes|y|true|1|kept)$/, no: /^(no|n|false|0|lost)$/, expected: "yes or no" },
};
type Question = keyof typeof ANSWER_FORMATS;
const Key = z.object({ items: z.array(z.object({ item: z.number(), origin: z.string() })) });

/** Scores filled rating sheets. An empty cell is a missing rating. */
export async function scoreRatings(options: ScoreOptions): Promise<Ratings> {
  const { files, key, encoding } = parseOptions(RatingsSchema, options);
  const answersByItem = new Map<string, Record<Question, boolean[]>>();
  const itemsByRater = new Map<string, Set<string>>();
  const spellings: Ratings["spellings"] = [];
  for (const path of files) {
    const table = await openTable(path, { encoding, isHeader: (columns) => !!findColumn({ path, columns }, "item") });
    const missingColumn = ["item", "origin"].find((name) => !findColumn(table, name));
    if (missingColumn)
      throw new InputError(
        `${path} has no column ${missingColumn}. Pass sheets that were exported with \`task\` rate.`,
      );
    for await (const rows of table.batches()) {
      for (const row of rows) {
        const getCell = (name: string): string => cellText(valueIn(row, findColumn(table, name) ?? "\0")).trim();
        const [item, rater] = [String(Number(getCell("item")) || labelKey(getCell("item"))), getCell("rater") || path];
        if (!["origin", "meaning", "spelling"].some(getCell)) continue;
        if (!item || isMissingValue(item)) throw new InputError(`${locate(table, row)}: the item has no number.`);
        const ratedItems = itemsByRater.getOrInsertComputed(rater, () => new Set());
        if (ratedItems.has(item))
          throw new InputError(`${locate(table, row)}: item ${item} is rated twice by one rater.`);
        ratedItems.add(item);
        const itemAnswers = answersByItem.getOrInsertComputed(item, () => ({ origin: [], meaning: [] }));
        for (const [question, { yes, no, expected }] of Object.entries(ANSWER_FORMATS)) {
          const answer = isMissingValue(getCell(question)) ? "" : labelKey(getCell(question));
          if (answer && !yes.test(answer) && !no.test(answer))
            throw new InputError(`${locate(table, row)}: ${question} must be ${expected}, or empty.`);
          if (answer) itemAnswers[question as Question].push(yes.test(answer));
        }
        if (getCell("spelling")) spellings.push({ item, spelling: getCell("spelling") });
      }
    }
  }
  const getAnswers = (question: Question, items = [...answersByItem.keys()]): boolean[][] =>
    items.map((item) => answersByItem.get(item)?.[question] ?? []);
  const computeFraction = (values: boolean[]): number | null =>
    values.length > 0 ? values.filter(Boolean).length / values.length : null;
  const computeFractions = (items?: string[]) => ({
    native: computeFraction(getAnswers("origin", items).flat()),
    preserved: computeFraction(getAnswers("meaning", items).flat()),
  });
  if (Object.values(computeFractions()).every((value) => value === null))
    throw new InputError("The sheets have no answers under origin or meaning.");
  const keyItems = key ? (await readJson(key, Key)).items : undefined;
  const unknownItem =
    keyItems && answersByItem.keys().find((name) => !keyItems.some(({ item }) => String(item) === name));
  if (unknownItem)
    throw new InputError(`${key} has no item ${unknownItem.slice(0, 30)}. Pass the key.json of these sheets.`);
  const getItemsByOrigin = (origin: string): string[] =>
    keyItems!.filter((entry) => entry.origin === origin).map(({ item }) => String(item));
  return {
    ...krippendorffAlpha(getAnswers("origin")),
    ...computeFractions(),
    raters: itemsByRater.size,
    items: [...answersByItem.values()].filter(({ origin, meaning }) => origin.length + meaning.length > 0).length,
    meaning: krippendorffAlpha(getAnswers("meaning")),
    ...(keyItems && {
      byOrigin: {
        machine: computeFractions(getItemsByOrigin("machine")),
        native: computeFractions(getItemsByOrigin("native")),
      },
    }),
    spellings,
  };
}
