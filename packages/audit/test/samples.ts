import { deriveSeed, draw } from "@lectkit/random";
import { createTempFile } from "../../../test/temp-files.ts";

export const createRows = (rowCount) =>
  Array.from({ length: rowCount }, (_, i) => ({
    text: `The ${i % 2 ? "awful" : "kind"} kids are walking ${i % 3 ? "with" : "near"} you and @friend${i} to stop ${i}.`,
    label: i % 2 ? "toxic" : "fine",
    region: i < 60 ? "north" : "south",
  }));
export const ROWS = createRows(120);
export const writeRows = (rows = ROWS) =>
  createTempFile("rows.jsonl", rows.map((row) => JSON.stringify(row)).join("\n"));
export const createKeywordModel = (isToxic) => async (texts) => texts.map((text) => (isToxic(text) ? "toxic" : "fine"));
export const fairModel = createKeywordModel((text) => text.includes("awful"));
export const dialectSensitiveModel = createKeywordModel((text) => /awful|\bwit\b/.test(text));

export const dropLabels = (rows) => rows.map(({ text }) => text);

/** A model from a function of one text. */
export const createModel = (predictText) => async (texts) => texts.map((text) => predictText(text));

/** Whether a rewrite of a sample row has a feature that the rules produce. */
export const hasAaeFeature = (text) => /\b(?:da|wit|walkin)\b/i.test(text);

/** A seeded stream of uniform numbers. */
export function createRandom(seed) {
  let index = 0;
  return () => draw(deriveSeed(seed), index++);
}
