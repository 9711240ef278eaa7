import { join } from "node:path";
import { createSwitcher } from "@lectkit/codeswitch";
import { hasText, readCounterparts, readTexts, tableOf, writeTable } from "@lectkit/corpus";
import { InputError } from "@lectkit/errors";
import { requireFolder, writeJson } from "@lectkit/files";
import { checkOutputs } from "@lectkit/files/internal";
import { type Options, parseOptions } from "@lectkit/options";
import { draw, seedOf } from "@lectkit/random";
import { SheetSchema } from "./option-schemas.ts";

export interface SheetOptions extends Options<typeof SheetSchema> {}

export interface Sheets {
  items: number;
  files: string[];
}

/** The true origin of each item, which raters must not see. */
const KEY_FILE = "key.json";
const MIN_WORD_COUNT = 8;

const SCREENING = [
  "Is African American English (AAE) the variety of English that you speak most? (yes or no)",
  "Do you also speak Standard American English (SAE)? (yes or no)",
  "Do you move between the two on most days, even within one conversation? (yes or no)",
];
const INSTRUCTIONS = {
  translate: [
    "In your sheet, write each SAE text as you would put it in AAE, with the same meaning. Any remarks?",
    "Which features of your AAE did these texts give you no chance to use?",
  ],
  rate: [
    "In your sheet, under origin, put native if an AAE speaker wrote the text and machine if a program did. Under meaning, put yes if it means what the SAE means, and otherwise no. Under spelling, put any words that you would spell another way. Any remarks?",
    "Which of the spellings in your sheet have you never seen in messages or posts?",
  ],
};

function shuffleItems<Item>(items: readonly Item[], purpose: string, seed: number): Item[] {
  const purposeSeed = seedOf(purpose, seed);
  return items
    .map((item, i) => ({ item, sortKey: draw(purposeSeed, i) }))
    .sort((a, b) => a.sortKey - b.sortKey)
    .map(({ item }) => item);
}

/** `sae`, or `sae1` and `sae2` for a pair. */
const createTextCells = (name: string, texts: readonly string[]): Record<string, string> =>
  Object.fromEntries(texts.map((text, i) => [texts.length > 1 ? `${name}${i + 1}` : name, text]));

/** Writes CSV sheets for people, as in sections 3.1 and 3.3 of the paper. */
export async function exportSheets(options: SheetOptions): Promise<Sheets> {
  const { data, out, task, sample, raters, seed, overwrite } = parseOptions(SheetSchema, options);
  requireFolder(out);
  const raterNumbers = Array.from({ length: raters }, (_, i) => i + 1);
  const files = [
    ...raterNumbers.flatMap((raterNumber) => [`${task}-${raterNumber}.csv`, `screening-${raterNumber}.csv`]),
    KEY_FILE,
  ];
  checkOutputs(
    files.map((file) => join(out, file)),
    options,
  );

  const switcher = createSwitcher(options);
  const rows = await readTexts(data, { ...options, ignoreLabels: true });
  const humanTexts = options.paired ? await readCounterparts(options.paired, rows, data, options) : undefined;
  const items: { line: number; origin?: string; sheet: Record<string, string> }[] = [];
  for (const [i, row] of shuffleItems([...rows.entries()], "sample", seed)) {
    if (items.length === sample) break;
    const { line, texts } = row;
    if (task === "translate") {
      if (texts.join(" ").trim().split(/\s+/).length >= MIN_WORD_COUNT)
        items.push({
          line,
          sheet: {
            ...createTextCells("sae", texts),
            ...createTextCells(
              "aae",
              texts.map(() => ""),
            ),
          },
        });
      continue;
    }
    const origin = humanTexts && items.length % 2 === 1 ? "native" : "machine";
    const switched = texts.map(switcher.switch);
    const aae = origin === "native" ? humanTexts![i]! : switched.map(({ text }) => text);
    if (!hasText({ ...row, texts: aae }) || switched.every(({ edits }) => edits.length === 0)) continue;
    // The paper's rules write in lower case, which would reveal the origin.
    const matchPresetCase = (values: string[]): string[] =>
      values.map((text) => (switcher.lowercases ? text.toLowerCase() : text));
    items.push({
      line,
      origin,
      sheet: {
        ...createTextCells("sae", matchPresetCase(texts)),
        ...createTextCells("aae", matchPresetCase(aae)),
        origin: "",
        meaning: "",
        spelling: "",
      },
    });
  }
  if (items.length === 0)
    throw new InputError(
      `${data} has no row ${task === "rate" ? "that a rule changes" : `of ${MIN_WORD_COUNT} words or more`}.`,
    );

  // Items are numbered after shuffling, so that a number does not reveal the origin.
  const numberedItems = shuffleItems(items, "numbers", seed).map((item, i) => ({ item: i + 1, ...item }));
  const writeSheet = (file: string, records: Record<string, unknown>[]): Promise<void> =>
    writeTable(join(out, file), tableOf(Object.keys(records[0]!), [records]), { overwrite, sheet: true });
  for (const raterNumber of raterNumbers) {
    await writeSheet(
      `${task}-${raterNumber}.csv`,
      shuffleItems(numberedItems, `rater ${raterNumber}`, seed).map(({ item, sheet }) => ({ item, ...sheet })),
    );
    await writeSheet(
      `screening-${raterNumber}.csv`,
      [...SCREENING, ...INSTRUCTIONS[task]].map((question) => ({ question, answer: "" })),
    );
  }
  const rules = task === "rate" ? { preset: switcher.preset, rules: switcher.rules.map(({ id }) => id) } : {};
  await writeJson(join(out, KEY_FILE), {
    formatVersion: 1,
    task,
    seed,
    ...rules,
    items: numberedItems.map(({ sheet, ...item }) => item),
  });
  return { items: items.length, files };
}
