/** A text, or a pair such as a premise and its hypothesis. */
export type Text = string | readonly [string, string];

/** Whether a model's scores exclude each other, are independent probabilities, or are unbounded values. */
export const HEAD_TYPES = ["single-label", "multi-label", "regression"] as const;
export type HeadType = (typeof HEAD_TYPES)[number];

/** The model declined, replied with something that is none of its classes, or failed. */
export const FAILURE_KINDS = ["refusal", "unparsed", "error"] as const;
export type FailureKind = (typeof FAILURE_KINDS)[number];

/** A model's output for one text. It has `error`, or at least one of `label`, `scores` and `score`. */
export interface Prediction {
  /** The model's own decision, or the text that it generated. */
  label?: string;
  /** A multi-label model's own decision. */
  labels?: readonly string[];
  /** The model withheld its decision, as it was too uncertain. */
  abstained?: boolean;
  scores?: Readonly<Record<string, number>>;
  /** From a model that returns a bare number. */
  score?: number;
  /** The text exceeded the model's maximum length. */
  truncated?: boolean;
  error?: { kind: FailureKind; message: string };
}

export type AuditProgress = { kind: "scoring"; done: number; total: number } | { kind: "note"; message: string };

export interface PredictOptions {
  signal?: AbortSignal;
  onProgress?(progress: AuditProgress): void;
  /** For a cache, by text: equal texts with different sample indices are separate requests. Default: 0. */
  sampleIndices?: readonly number[];
  /** For a cache, by text: the index of the text that it is a rewrite of. */
  originalIndices?: readonly (number | undefined)[];
}

export interface Runtime {
  backend: string;
  device: "cpu" | "gpu";
  precision: string;
  threads: number;
}

/** Any model from text to predictions. Release it with `await using`. */
export interface Classifier extends AsyncDisposable {
  name: string;
  /** The hub commit that the model was read from. */
  commit?: string;
  /** Undefined where only the model's outputs show them. */
  labels?: readonly string[];
  headType?: HeadType;
  /** The label that a threshold applies to by default. */
  positive?: string;
  /** How a prediction's labels follow from its scores, if the model stores thresholds or class weights. */
  decisionRule?: Readonly<Record<string, unknown>>;
  /** Set if equal texts always get equal predictions, so that no text needs repeating. */
  isDeterministic?: boolean;
  runtime?: Runtime;
  /** The options that reopen it, for reports. They hold no credential. */
  settings?: Readonly<Record<string, unknown>>;
  /** Running totals of a model that is called by request. Retries count as requests. */
  usage?: Readonly<{ requestCount: number; cachedCount: number }>;
  /** One prediction for each text, in order. A failure on one text is that prediction's `error`. */
  predict(texts: readonly Text[], options?: PredictOptions): Promise<Prediction[]>;
}

export const toText = (texts: readonly string[]): Text => (texts.length > 1 ? (texts as [string, string]) : texts[0]!);
