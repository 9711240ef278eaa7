export { spellOutLetters } from "./typography.ts";
