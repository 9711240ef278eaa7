export interface Pair {
  source: string;
  target: string;
  weight: number;
}

export interface Alignment {
  /** For each source letter, that letter followed by its target string. */
  units: string[];
  weight: number;
}

/** The most Devanagari letters for one Latin letter: x may be क्स. */
const MAX_UNIT_WIDTH = 3;
const EM_ITERATIONS = 6;
/** A prior that favors one-to-one units. It applies in every iteration, because EM would drift to long units. */
const WIDTH_PRIOR = [0.5, 1, 0.3, 0.02];

/** Aligns the letters of each pair by expectation maximization. Pairs with no valid alignment are dropped. */
export function alignPairs(pairs: readonly Pair[]): Alignment[] {
  const ids = new Map<string, number>();
  // An edge joins two cells of a pair's lattice. A cell is a source offset and a target offset.
  const lattices = pairs.map(({ source, target }) => {
    const columns = target.length + 1;
    const edges: number[] = [];
    for (let i = 0; i < source.length; i++) {
      for (let j = 0; j < columns && j <= MAX_UNIT_WIDTH * i; j++) {
        for (let width = 0; width <= MAX_UNIT_WIDTH && j + width < columns; width++) {
          if (target.length - j - width > MAX_UNIT_WIDTH * (source.length - i - 1)) continue;
          const unit = source[i] + target.slice(j, j + width);
          if (!ids.has(unit)) ids.set(unit, ids.size);
          edges.push(i * columns + j, (i + 1) * columns + j + width, ids.get(unit)!);
        }
      }
    }
    return { edges: Int32Array.from(edges), cellCount: (source.length + 1) * columns };
  });
  const unitNames = [...ids.keys()];
  const priors = Float64Array.from(unitNames, (unit) => WIDTH_PRIOR[unit.length - 1]!);
  let probabilities = priors;

  for (let iteration = 0; iteration < EM_ITERATIONS; iteration++) {
    const counts = new Float64Array(unitNames.length);
    for (const { edges, cellCount } of lattices) {
      const [forward, backward] = [new Float64Array(cellCount), new Float64Array(cellCount)];
      forward[0] = 1;
      backward[cellCount - 1] = 1;
      for (let e = 0; e < edges.length; e += 3)
        forward[edges[e + 1]!]! += forward[edges[e]!]! * probabilities[edges[e + 2]!]!;
      for (let e = forward[cellCount - 1]! > 0 ? edges.length - 3 : -1; e >= 0; e -= 3) {
        const suffixProbability = probabilities[edges[e + 2]!]! * backward[edges[e + 1]!]!;
        backward[edges[e]!]! += suffixProbability;
        counts[edges[e + 2]!]! += (forward[edges[e]!]! * suffixProbability) / forward[cellCount - 1]!;
      }
    }
    const total = counts.reduce((a, b) => a + b, 0);
    probabilities = counts.map((count, unit) => (priors[unit]! * count) / total);
  }

  return lattices.flatMap(({ edges, cellCount }, pair) => {
    const best = new Float64Array(cellCount);
    const backpointers = new Int32Array(cellCount);
    best[0] = 1;
    for (let e = 0; e < edges.length; e += 3) {
      const probability = best[edges[e]!]! * probabilities[edges[e + 2]!]!;
      if (probability <= best[edges[e + 1]!]!) continue;
      best[edges[e + 1]!] = probability;
      backpointers[edges[e + 1]!] = e;
    }
    if (!(best[cellCount - 1]! > 0)) return [];
    const units: string[] = [];
    for (let cell = cellCount - 1; cell > 0; cell = edges[backpointers[cell]!]!)
      units.unshift(unitNames[edges[backpointers[cell]! + 2]!]!);
    return [{ units, weight: pairs[pair]!.weight }];
  });
}
