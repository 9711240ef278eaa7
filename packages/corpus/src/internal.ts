export { splitLabelList } from "./label-lists.ts";
export { MIN_ROWS_PER_CLASS, normalizeInteger } from "./label-normalization.ts";
export { createLabelCellReader, createLabelMapper } from "./label-reader.ts";
export { type LabelSetOptions, type LabelSetRow, readLabelSets } from "./label-sets.ts";
export { isMissingValue } from "./missing-labels.ts";
export { isTableFile } from "./table-detection.ts";
export { hasByteOrderMark } from "./text.ts";
export { getOutputFormat } from "./write.ts";
