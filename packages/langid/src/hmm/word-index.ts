function computeHash(text: string, start: number, end: number): number {
  let hash = 0;
  for (let i = start; i < end; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash ^ (hash >>> 15);
}

/**
 * Returns a lookup from a word to its line index, or -1. It is an open-addressing hash table: a Map would allocate a
 * string for each line, and is slower to build and query.
 */
export function buildLineIndex(lines: string, lineCount: number): (word: string) => number {
  const starts = new Int32Array(lineCount + 1);
  const table = new Int32Array(2 ** Math.ceil(Math.log2(2 * lineCount + 1))).fill(-1);
  const mask = table.length - 1;
  for (let line = 0; line < lineCount; line++) {
    starts[line + 1] = lines.indexOf("\n", starts[line]) + 1 || lines.length + 1;
    let slot = computeHash(lines, starts[line]!, starts[line + 1]! - 1) & mask;
    while (table[slot]! >= 0) slot = (slot + 1) & mask;
    table[slot] = line;
  }
  return (word) => {
    for (let slot = computeHash(word, 0, word.length) & mask; table[slot]! >= 0; slot = (slot + 1) & mask) {
      const line = table[slot]!;
      const start = starts[line]!;
      if (starts[line + 1]! - 1 - start !== word.length) continue;
      let i = 0;
      while (i < word.length && word.charCodeAt(i) === lines.charCodeAt(start + i)) i++;
      if (i === word.length) return line;
    }
    return -1;
  };
}
