/**
 * A cell that a spreadsheet would evaluate, after any apostrophes. `@` starts a formula only with a function call or a
 * DDE reference, so a post that starts with a handle is usually left unchanged.
 */
const FORMULA = /^'*(?:["\s]*[=＝]|["\t\r]*(?:[+\-＋－]|[@＠].*[(|]))/s;
/** A signed number, or the `-` that SNLI has for a missing label. */
const LITERAL = /^'*\s*(?:[+-](?:\d+(?:[.,]\d*)?|\.\d+)(?:e[+-]?\d+)?|-)\s*$/i;

const isFormula = (cell: string): boolean => FORMULA.test(cell) && !LITERAL.test(cell);

/** Prefixes a formula with an apostrophe. One that has apostrophes gets another, so that the escape is reversible. */
export function escapeFormula(cell: string): string {
  return isFormula(cell) ? `'${cell}` : cell;
}

/** The inverse of `escapeFormula`. */
export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && isFormula(cell) ? cell.slice(1) : cell;
}
