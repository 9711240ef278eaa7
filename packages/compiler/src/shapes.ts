import type { Dim } from "@lectkit/graph";

/** The value of each symbolic dimension. */
export type Sizes = Record<string, number>;

export function getFactor(dim: Dim): number {
  return typeof dim === "number" ? dim : dim.factor;
}

export function getNames(dim: Dim): string[] {
  return typeof dim === "number" ? [] : dim.names;
}

/** The product of `dims` in canonical form, such as the element count of a shape. */
export function multiplyDims(dims: readonly Dim[]): Dim {
  const factor = dims.reduce<number>((product, dim) => product * getFactor(dim), 1);
  const names = dims.flatMap(getNames).sort();
  return names.length > 0 && factor > 0 ? { factor, names } : factor;
}

export function isSameDim(a: Dim, b: Dim): boolean {
  return getFactor(a) === getFactor(b) && getNames(a).toSorted().join() === getNames(b).toSorted().join();
}

export function resolveDim(dim: Dim, sizes: Sizes): number {
  if (typeof dim === "number") return dim;
  let size = dim.factor;
  for (const name of dim.names) size *= sizes[name]!;
  return size;
}

/** Row-major strides, in elements. */
export function computeStrides(shape: readonly Dim[]): Dim[] {
  return shape.map((_, axis) => multiplyDims(shape.slice(axis + 1)));
}

export function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple;
}

/** The bucket that holds `size`, of `bucketCount` per power of two. Buckets are multiples of 8. */
export function roundUpToBucket(size: number, bucketCount = 8): number {
  return roundUp(size, Math.max(8, 2 ** Math.floor(Math.log2(size)) / bucketCount));
}

/** The greatest common divisor that holds for every value of the symbolic dimensions. */
export function findCommonDivisor(a: Dim, b: Dim): Dim {
  if (a === 0 || b === 0) return a || b;
  let [factor, remainder] = [getFactor(a), getFactor(b)];
  while (remainder > 0) [factor, remainder] = [remainder, factor % remainder];
  return multiplyDims([{ factor, names: removeNames(getNames(a), removeNames(getNames(a), getNames(b))) }]);
}

/** The quotient, if `divisor` divides `dim` for every value of the symbolic dimensions. */
export function divideDims(dim: Dim, divisor: Dim): Dim | undefined {
  if (!isSameDim(findCommonDivisor(dim, divisor), divisor)) return undefined;
  const names = removeNames(getNames(dim), getNames(divisor));
  return multiplyDims([{ factor: getFactor(dim) / getFactor(divisor), names }]);
}

/** The difference of two multisets. */
function removeNames(names: string[], removedNames: string[]): string[] {
  return removedNames.reduce(
    (rest, name) => (rest.includes(name) ? rest.toSpliced(rest.indexOf(name), 1) : rest),
    names,
  );
}
