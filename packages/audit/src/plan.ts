import { type Preset, resolveVarieties, type Switcher, type VarietyId } from "@lectkit/codeswitch";
import { mapInterruptibly } from "@lectkit/files/internal";
import type { Classifier } from "./classifier.ts";
import { getQueries } from "./observation.ts";
import type { Query } from "./prediction-store.ts";
import type { AuditRow } from "./rows.ts";
import {
  createGeneratedPair,
  createSwitchers,
  createTextPair,
  type RewriteOptions,
  type TextPair,
  toLowerCase,
} from "./text-pairs.ts";

/** The rows under a preset, or with their human-written counterparts. */
export interface PairSet {
  /** Unique in an audit: for AAE the same as `preset`, and otherwise as in `indian/natural`. */
  name: string;
  variety: VarietyId;
  preset: Preset | "paired";
  pairs: TextPair[];
}

/** The texts that an audit must score, whatever the model predicts. */
export interface AuditPlan {
  switchers: Switcher[];
  /** The lead comes first. */
  pairSets: PairSet[];
  /** Under `paper`, which also lower-cases. */
  lowercasePairs: TextPair[];
  queries: Query[];
}

interface PlanOptions extends RewriteOptions {
  signal?: AbortSignal;
}

/** The original, three presets and a repeat. The controls and the ablation use what equal texts and unneeded repeats save. */
const QUERIES_PER_ROW = 5;
/** Three presets, and one query for the ablation. */
const QUERIES_PER_FURTHER_VARIETY = 4;

/** The controls and the ablation stop at this total. Human-written pairs add a query per row, as does a local model, where it costs no request. */
export function getQueryBudget(
  rows: readonly AuditRow[],
  { isDeterministic }: Classifier,
  { variety }: RewriteOptions,
): number {
  const extraCount = (rows[0]?.human ? 1 : 0) + (isDeterministic ? 1 : 0);
  return (
    rows.length * (QUERIES_PER_ROW + extraCount + QUERIES_PER_FURTHER_VARIETY * (resolveVarieties(variety).length - 1))
  );
}

function createPairSet(variety: VarietyId, preset: PairSet["preset"], pairs: TextPair[]): PairSet {
  return { name: variety === "aae" ? preset : `${variety}/${preset}`, variety, preset, pairs };
}

async function createPlan(rows: readonly AuditRow[], options: PlanOptions): Promise<AuditPlan> {
  const mapRows = (createPair: (row: AuditRow) => TextPair) => mapInterruptibly(rows, createPair, options.signal);
  const switchers = createSwitchers(options);
  const pairSets: PairSet[] = [];
  if (rows[0]?.human) {
    const [firstVariety] = resolveVarieties(options.variety);
    pairSets.push(createPairSet(firstVariety!.id, "paired", await mapRows((row) => createTextPair(row, row.human!))));
  }
  for (const switcher of switchers)
    pairSets.push(
      createPairSet(switcher.variety.id, switcher.preset, await mapRows((row) => createGeneratedPair(row, switcher))),
    );
  const lowercasePairs = switchers[0]!.lowercases
    ? await mapRows((row) => createTextPair(row, toLowerCase(row.texts)))
    : [];
  const pairLists = [...pairSets.map(({ pairs }) => pairs), lowercasePairs];
  // A row's versions are adjacent, so that an outage or a drift of the model affects all of them alike.
  const queries = rows.flatMap((_, index) =>
    pairLists.flatMap((pairs) => (pairs[index] ? getQueries(pairs[index]) : [])),
  );
  return { switchers, pairSets, lowercasePairs, queries };
}

/** Reuses the texts of `previousPlan` if it covers the same lines. Their rows may since have gained labels. */
export async function planAudit(
  rows: readonly AuditRow[],
  options: PlanOptions,
  previousPlan?: AuditPlan,
): Promise<AuditPlan> {
  const coversRows = ({ pairs }: PairSet): boolean =>
    pairs.length === rows.length && pairs.every(({ row }, i) => row.line === rows[i]!.line);
  if (!previousPlan || !coversRows(previousPlan.pairSets[0]!)) return createPlan(rows, options);
  const replaceRows = (pairs: TextPair[]): TextPair[] => pairs.map((pair, i) => ({ ...pair, row: rows[i]! }));
  return {
    ...previousPlan,
    pairSets: previousPlan.pairSets.map((pairSet) => ({ ...pairSet, pairs: replaceRows(pairSet.pairs) })),
    lowercasePairs: replaceRows(previousPlan.lowercasePairs),
  };
}
