export { type AugmentOptions, type AugmentResult, augment } from "./augment.ts";
export type { Counterpart } from "./job.ts";
export { default as switchJob } from "./job.ts";
export { type MineOptions, mineRules, type Substitution } from "./mine.ts";
export { type Ratings, type ScoreOptions, scoreRatings } from "./ratings.ts";
export { readRuleFile } from "./rule-file.ts";
export { exportSheets, type SheetOptions, type Sheets } from "./sheets.ts";
