export { extractWords } from "./align.ts";
export { needsTagger } from "./patterns.ts";
