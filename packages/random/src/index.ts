/** A bijection on 32 bits in which each input bit affects every output bit (MurmurHash3's constants). */
function mixBits(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return x ^ (x >>> 16);
}

/** One seed from several parts, such as a run's seed, a purpose and a step. */
export function deriveSeed(...parts: (number | string)[]): number {
  let seed = 0x9e3779b9;
  for (const character of parts.join("/")) seed = mixBits(seed + character.codePointAt(0)!);
  return seed;
}

/** A seed for one text, so that its draws depend on no other text, and on no order or thread. */
export function seedOf(text: string, seed: number): number {
  let hash = mixBits(seed + 0x9e3779b9);
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return mixBits(hash);
}

/** Returns the value at `index` of the seed's uniform sequence, in [0, 1). */
export function draw(seed: number, index: number): number {
  return (mixBits(mixBits(index) ^ seed) >>> 0) / 2 ** 32;
}

/** Uniform values in (0, 1). Value i depends on the seed and i alone, so there is no state to checkpoint. */
export function uniform(length: number, seed: number): Float32Array {
  const values = new Float32Array(length);
  for (let i = 0; i < length; i++) values[i] = ((mixBits(mixBits(i) ^ seed) >>> 9) + 0.5) * 2 ** -23;
  return values;
}

/** Normal values with mean 0, by the Box-Muller transform. */
export function normal(length: number, deviation: number, seed: number): Float32Array {
  const angles = uniform(length, deriveSeed(seed, "angle"));
  return uniform(length, seed).map(
    (u, i) => deviation * Math.sqrt(-2 * Math.log(u)) * Math.cos(2 * Math.PI * angles[i]!),
  );
}

/** Returns a random permutation of the integers in [0, `length`). */
export function permutation(length: number, seed: number): Int32Array {
  const order = new Int32Array(length);
  for (let i = 0; i < length; i++) {
    const j = Math.floor(draw(seed, i) * (i + 1));
    order[i] = order[j]!;
    order[j] = i;
  }
  return order;
}
