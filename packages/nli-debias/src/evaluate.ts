import { type Options, parseOptions } from "@lectkit/options";
import { requireNliModel } from "./labels.ts";
import { EvaluateSchema } from "./option-schemas.ts";
import { readPairs } from "./pairs.ts";
import { getProvenance, type ModelOptions, openRunContext, type Provenance, reportUnusedRules } from "./run-context.ts";
import { encodeEvaluationSet, type Scores, scoreModel } from "./scoring.ts";

export interface EvaluateOptions extends Options<typeof EvaluateSchema>, ModelOptions {}

/** Without labels, every score but `flipRate` is null. */
export type Evaluation = Provenance &
  Record<"n" | "skipped" | "truncated" | "flipRate", number> & {
    [Key in keyof Scores]: Scores[Key] | null;
  };

/** Scores an NLI model on a file's pairs and on their AAE counterparts. */
export async function evaluateNli(options: EvaluateOptions): Promise<Evaluation> {
  const { data, limit } = parseOptions(EvaluateSchema, options);
  const { pairs, labelled, skipped } = await readPairs(data, options, limit);
  const context = await openRunContext(options, "inference");
  const model = requireNliModel(context.model, options.labelMap);
  const evaluationSet = await encodeEvaluationSet(context, pairs, labelled);
  reportUnusedRules(context);
  const scores = await scoreModel(context, model, evaluationSet);
  const nullScores = { sae: null, aae: null, gap: null, saeLowercased: null, lowercasing: null, intervals: null };
  return {
    n: pairs.length,
    skipped,
    truncated: evaluationSet.truncated,
    ...scores,
    ...(!labelled && nullScores),
    ...getProvenance(context),
  };
}
