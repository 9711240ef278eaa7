/** Returns a key that is equal for texts that differ only in case, spacing, punctuation, links and handles. */
export function duplicateKey(text: string): string {
  return text
    .normalize("NFC")
    .toLowerCase()
    .replace(/(?:https?:\/\/|www\.)\S+|@\w+|[\p{P}\s]/gu, "");
}
