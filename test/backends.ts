/** The backends under test. Each one that is named must work: none is skipped. */
export const BACKENDS = (process.env.LECTKIT_TEST_BACKENDS ?? "onnx").split(",");

/** Returns the maximum absolute difference between two lists of numbers. */
export function computeMaxDifference(actual, expected) {
  if (actual.length !== expected.length) throw new Error(`Expected ${expected.length} values; got ${actual.length}.`);
  return Array.from(actual).reduce((maximum, value, i) => Math.max(maximum, Math.abs(value - expected[i])), 0);
}
