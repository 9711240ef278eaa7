import { match, P } from "ts-pattern";
import type { FailureKind, Prediction } from "./classifier.ts";

export interface LabelScore {
  label: string;
  score: number;
}

/** What a function, a command or an endpoint may return for one text. */
export type ModelOutput =
  | string
  | number
  | boolean
  | Readonly<Record<string, number>>
  | LabelScore
  | readonly LabelScore[]
  | { refusal: string }
  | { error: string }
  | Error;

export const createFailure = (kind: FailureKind, message: string): Prediction => ({ error: { kind, message } });

function parseScores(entries: [string, unknown][]): Prediction {
  const invalidEntry = entries.find(([, score]) => !Number.isFinite(score));
  if (invalidEntry) return createFailure("error", "a score is not a finite number");
  if (entries.length === 0) return createFailure("error", "the output has no scores");
  return { scores: Object.fromEntries(entries) as Record<string, number> };
}

/** Validates one untrusted output. An invalid one becomes a prediction with an `error`. */
export function parseModelOutput(output: unknown): Prediction {
  const labelScore = { label: P.string, score: P.number };
  return match(output)
    .with(P.string, P.boolean, (label) => ({ label: String(label) }))
    .with(P.number.finite(), (score) => ({ score }))
    .with(P.instanceOf(Error), ({ message }) => createFailure("error", message))
    .with({ refusal: P.string }, ({ refusal }) => createFailure("refusal", refusal))
    .with({ error: P.string }, ({ error }) => createFailure("error", error))
    .with(labelScore, ({ label, score }) => parseScores([[label, score]]))
    .with({ label: P.string }, ({ label }) => ({ label }))
    .with(P.array(labelScore), (items) => parseScores(items.map(({ label, score }) => [label, score])))
    .with(P.array(), () => createFailure("error", "an array of scores has no labels; return an object keyed by label"))
    .with(P.record(P.string, P.any), (scores) => parseScores(Object.entries(scores)))
    .otherwise(() => createFailure("error", `expected a label, a finite number or scores; got ${String(output)}`));
}
