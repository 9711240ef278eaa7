export function combineHashes(first: number, second: number): number {
  const hash = Math.imul(first ^ Math.imul(second, 0x9e3779b1), 0x85ebca6b);
  return hash ^ (hash >>> 15);
}

export function hashText(text: string, start = 0, end: number = text.length): number {
  let hash = 0x2545f491;
  for (let i = start; i < end; i++) hash = combineHashes(hash, text.charCodeAt(i));
  return hash;
}
