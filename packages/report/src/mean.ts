export const computeMean = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
