import { distance } from "fastest-levenshtein";

/** One row each for training, validation and test. */
export const MIN_ROWS_PER_CLASS = 3;
/** A label is a typo only if the intended label is at least this many times as frequent. */
const MIN_TYPO_FREQUENCY_RATIO = 50;

/**
 * Trims `cell`, and writes an integer as its digits. pandas writes `1.0` in a column that has missing values, and NumPy
 * writes `1.000e+00`. A large number with an exponent has lost digits, so it is left unchanged.
 */
export function normalizeInteger(cell: string): string {
  const text = cell.trim();
  const isSmallInteger =
    /^-?\d(?:\.\d+)?e\+?0*[0-5]$/i.test(text) && /[.+]/.test(text) && Number.isInteger(Number(text));
  return isSmallInteger ? String(Number(text)) : text.replace(/^(-?\d+)\.0+$/, "$1");
}

/** The form in which labels are compared: trimmed, in lower case and without a final period. */
export function labelKey(label: string): string {
  return normalizeInteger(label.normalize("NFKC"))
    .toLowerCase()
    .replace(/(?<=\p{L})\.$/u, "");
}

const sortCharacters = (text: string): string => [...text].sort().join("");

/**
 * Whether `key` is one edit or transposition from `intended`. Labels with digits are excluded, as numbered classes
 * differ that little.
 */
export function isLikelyTypo(key: string, intended: string): boolean {
  if (intended.length < 2 || /\d/.test(key + intended)) return false;
  const editDistance = distance(key, intended);
  return editDistance === 1 || (editDistance === 2 && sortCharacters(key) === sortCharacters(intended));
}

/** Returns the reason for each label key that is not a class. */
export function findRejectedLabels(counts: ReadonlyMap<string, number>, minRowCount: number): Map<string, string> {
  const reasons = new Map<string, string>();
  const frequentLabels = [...counts].filter(([, count]) => count >= MIN_TYPO_FREQUENCY_RATIO);
  for (const [key, count] of counts) {
    const intended = frequentLabels.find(
      ([other, otherCount]) => otherCount >= MIN_TYPO_FREQUENCY_RATIO * count && isLikelyTypo(key, other),
    );
    if (intended) reasons.set(key, `may be a mistyped ${JSON.stringify(intended[0])}`);
    else if (count < minRowCount) reasons.set(key, `is on fewer than ${minRowCount} rows`);
  }
  return reasons;
}
