export type { Pair } from "./align.ts";
export { buildTransliterator, type Sources } from "./build.ts";
