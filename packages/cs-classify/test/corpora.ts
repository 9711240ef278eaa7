import { uniform } from "@lectkit/tensor/host";
import { createTempFile } from "../../../test/temp-files.ts";

export const WORDS = "aaj kal ghar bahar khana paani dost yaar movie gaana phone kaam office school din raat".split(
  " ",
);

/** Six random words. */
export const createFiller = (seed) =>
  Array.from(uniform(6, seed), (value) => WORDS[Math.floor(value * WORDS.length)]).join(" ");

export const writeRows = (rows) =>
  createTempFile("posts.tsv", `text\tlabel\n${rows.map((row) => `${row.join("\t")}\n`).join("")}`);

/** Rows that one keyword separates. */
export const createRows = (rowCount) =>
  Array.from({ length: rowCount }, (_, index) =>
    index % 2 ? [`${createFiller(index)} mast`, "yes"] : [`${createFiller(index)} bakwas`, "no"],
  );
