import { expect } from "vitest";

/** Asserts that `edits` are in order, and that applying them to `source` yields `text`. */
export function expectEditsToReproduceText(source, { text, edits }) {
  let [rebuilt, copiedLength] = ["", 0];
  for (const edit of edits) {
    expect(edit.source[0]).toBeGreaterThanOrEqual(copiedLength);
    rebuilt += source.slice(copiedLength, edit.source[0]) + text.slice(...edit.target);
    copiedLength = edit.source[1];
  }
  expect(rebuilt + source.slice(copiedLength)).toBe(text);
}
