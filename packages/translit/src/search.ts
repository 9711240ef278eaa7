import { advanceCursor, COST_SCALE, END, findLowerBound, type Ngrams } from "./ngrams.ts";
import { NO_NODE, ROOT, WORD_COST_SCALE, type WordList, walkTrie } from "./words.ts";

/** An n-gram model over units that each pair one source letter with its target string, which may be empty. */
export interface JointModel {
  /** Sorted. Unit 0 is the end of the word. */
  sources: string[];
  targets: string[];
  ngrams: Ngrams;
}

/** The hypotheses after a prefix of a word. They are records `start…end`, in order of priority. */
interface Beam {
  start: number;
  end: number;
  /** The beams after one more letter, by that letter's first unit. */
  children: Map<number, Beam> | undefined;
}

/** The integer fields of a hypothesis's record: its n-gram state, its trie node, its last unit and its predecessor. */
const [STATE, NODE, UNIT, PARENT, RECORD_LENGTH] = [0, 1, 2, 3, 4];
const BEAM_WIDTH = 20;
/** A hypothesis whose priority exceeds the best by this much is pruned. */
const BEAM_MARGIN = 10;
/** The weight of the vocabulary heuristic, and its cost for an out-of-vocabulary prefix. */
const VOCABULARY_WEIGHT = 0.5;
const UNKNOWN_WORD_COST = 21;
/** Words share prefixes, so the beams of prefixes up to this length are kept, in at most this many records. */
const MAX_CACHED_PREFIX_LENGTH = 5;
const MAX_CACHED_RECORD_COUNT = 2 ** 19;

/** Nothing at all, a mark with no letter before it, or a vowel sign or virama that does not follow a consonant. */
const INVALID_DEVANAGARI = /^$|^\p{M}|[^\u0915-\u0939\u093c][\u093e-\u094d]/u;

/** Returns a beam search for a word's most probable spellings, each with its joint probability. */
export function createBeamSearch(
  { sources, targets, ngrams }: JointModel,
  words: WordList,
): (word: string) => Map<string, number> {
  const { firstArcs, symbols, costs, shorter, backOffs } = ngrams;
  const unitRanges = new Map(
    sources.map((letter) => [letter, { first: sources.indexOf(letter), last: sources.lastIndexOf(letter) }]),
  );
  let records = Int32Array.of(ngrams.start, ROOT, END, 0);
  let recordCosts = new Float64Array(1);
  let cachedRecordCount = 1;
  const rootBeam: Beam = { start: 0, end: 1, children: undefined };
  /** For each unit, the last expansion that used it. Only the longest history with that unit is used. */
  const lastExpansions = new Float64Array(sources.length);
  let expansionCount = 0;
  /** The priorities of the beam that is being filled. */
  const priorities = new Float64Array(BEAM_WIDTH);

  /** The cost plus a heuristic for the final word's unigram cost. */
  const computePriority = (cost: number, node: number): number =>
    cost + VOCABULARY_WEIGHT * (node === NO_NODE ? UNKNOWN_WORD_COST : words.bestBelow[node]! / WORD_COST_SCALE);

  function reserveRecords(count: number): void {
    if (count <= recordCosts.length) return;
    records = new Int32Array(records.buffer.transfer(2 * count * RECORD_LENGTH * records.BYTES_PER_ELEMENT));
    recordCosts = new Float64Array(recordCosts.buffer.transfer(2 * count * recordCosts.BYTES_PER_ELEMENT));
  }

  /** Extends `beam` by one letter, into records from `start`. A letter's units are consecutive, so one scan finds all. */
  function extendBeam(beam: Beam, firstUnit: number, lastUnit: number, start: number): Beam {
    const fields = records;
    const fieldCosts = recordCosts;
    let size = 0;
    let limit = Infinity;
    for (let parent = beam.start; parent < beam.end; parent++) {
      const parentNode = fields[RECORD_LENGTH * parent + NODE]!;
      const parentCost = fieldCosts[parent]!;
      const parentPriority = parent === 0 ? 0 : computePriority(parentCost, parentNode);
      const expansion = ++expansionCount;
      // The heuristic is monotonic, so the priority grows by at least the unit's cost.
      let state = fields[RECORD_LENGTH * parent + STATE]!;
      for (let backOff = 0; parentPriority + backOff < limit; state = shorter[state]!) {
        const end = firstArcs[state + 1]!;
        let arc = findLowerBound(symbols, firstArcs[state]!, end, firstUnit);
        for (; arc < end && symbols[arc]! <= lastUnit; arc++) {
          const unit = symbols[arc]!;
          if (lastExpansions[unit] === expansion) continue;
          lastExpansions[unit] = expansion;
          const stepCost = backOff + costs[arc]! / COST_SCALE;
          if (parentPriority + stepCost >= limit) continue;
          const node = walkTrie(words, parentNode, targets[unit]!);
          const cost = parentCost + stepCost;
          const priority = computePriority(cost, node);
          if (priority >= limit) continue;
          let index = size < BEAM_WIDTH ? size++ : BEAM_WIDTH - 1;
          for (; index > 0 && priorities[index - 1]! > priority; index--) {
            priorities[index] = priorities[index - 1]!;
            fieldCosts[start + index] = fieldCosts[start + index - 1]!;
            const offset = RECORD_LENGTH * (start + index);
            for (let k = offset; k < offset + RECORD_LENGTH; k++) fields[k] = fields[k - RECORD_LENGTH]!;
          }
          priorities[index] = priority;
          fieldCosts[start + index] = cost;
          const offset = RECORD_LENGTH * (start + index);
          fields[offset + STATE] = ngrams.targets[arc]!;
          fields[offset + NODE] = node;
          fields[offset + UNIT] = unit;
          fields[offset + PARENT] = parent;
          limit = Math.min(priorities[0]! + BEAM_MARGIN, size === BEAM_WIDTH ? priorities[BEAM_WIDTH - 1]! : Infinity);
        }
        if (state === 0) break;
        backOff += backOffs[state]! / COST_SCALE;
      }
    }
    while (size > 0 && priorities[size - 1]! > limit) size--;
    return { start, end: start + size, children: undefined };
  }

  function findFinalBeam(word: string): Beam {
    if (cachedRecordCount > MAX_CACHED_RECORD_COUNT) [cachedRecordCount, rootBeam.children] = [1, undefined];
    reserveRecords(cachedRecordCount + word.length * BEAM_WIDTH);
    let beam = rootBeam;
    let prefixLength = 0;
    for (const letter of word) {
      const units = unitRanges.get(letter);
      if (!units) continue;
      const parent = beam;
      const cachedBeam = parent.children?.get(units.first);
      beam = cachedBeam ?? extendBeam(parent, units.first, units.last, Math.max(cachedRecordCount, parent.end));
      if (++prefixLength > MAX_CACHED_PREFIX_LENGTH || cachedBeam) continue;
      parent.children ??= new Map();
      parent.children.set(units.first, beam);
      cachedRecordCount = beam.end;
    }
    return beam;
  }

  return (word) => {
    const { start, end } = findFinalBeam(word);
    const spellings = new Map<string, number>();
    for (let index = start; index < end; index++) {
      let text = "";
      for (let i = index; i > 0; i = records[RECORD_LENGTH * i + PARENT]!)
        text = targets[records[RECORD_LENGTH * i + UNIT]!] + text;
      if (INVALID_DEVANAGARI.test(text)) continue;
      const cursor = { state: records[RECORD_LENGTH * index + STATE]!, cost: recordCosts[index]! };
      advanceCursor(ngrams, cursor, END);
      spellings.set(text, (spellings.get(text) ?? 0) + Math.exp(-cursor.cost));
    }
    return spellings;
  };
}
