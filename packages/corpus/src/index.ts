export {
  type ColumnOptions,
  findColumn,
  openTextTable,
  type TextTable,
  type TextTableOptions,
  textIn,
  valueIn,
} from "./columns.ts";
export { duplicateKey } from "./duplicates.ts";
export { type Format, formatOf, isTablePath } from "./formats.ts";
export { cellText } from "./json.ts";
export { labelKey } from "./label-normalization.ts";
export {
  type ClassOptions,
  classifyRows,
  hasLabel,
  hasText,
  type LabelledOptions,
  type LabelledSet,
  readTextRows,
  type Skipped,
  type TextRow,
} from "./labelled.ts";
export { readCounterparts, readTexts } from "./parallel-text.ts";
export { openTable } from "./read.ts";
export { countOverlap, holdOut, stratifiedFolds, withoutRepeats } from "./splits.ts";
export { type Layout, locate, type ReadOptions, type Row, type Table, tableOf } from "./table.ts";
export { readLines, type TextSource } from "./text.ts";
export { faultTally, mapTexts, type TextJob, transformLines, transformTable } from "./transform.ts";
export { formatTable, type WriteOptions, writeTable, writeText } from "./write.ts";
