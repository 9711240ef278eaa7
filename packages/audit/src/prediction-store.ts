import { InputError } from "@lectkit/errors";
import { type Classifier, type Prediction, type PredictOptions, toText } from "./classifier.ts";
import type { AuditRow } from "./rows.ts";

/** One version of a row. A repeat sends the same text as a separate request. */
export interface Query {
  row: AuditRow;
  texts: readonly string[];
  isRepeat?: boolean;
}

interface Sample {
  index: number;
  prediction?: Prediction;
}

interface TextEntry {
  samples: Sample[];
  /** For each line that has this as its original text, its occurrence index. */
  occurrences?: Map<number, number>;
}

export interface StoreOptions extends Pick<PredictOptions, "signal" | "onProgress"> {
  /** The maximum number of requests, or of texts for a function or a local model. Default: no limit. */
  maxRequests?: number;
}

export function checkRequestLimit(requestCount: number, maxRequests = Infinity): void {
  if (requestCount <= maxRequests) return;
  throw new InputError(
    `The audit needs at least ${requestCount} requests, but \`maxRequests\` is ${maxRequests}. Raise it, or set \`limit\` to audit fewer rows.`,
  );
}

/** Holds one audit's predictions in memory, so that the model sees each query once. */
export class PredictionStore {
  readonly classifier: Classifier;
  readonly #options: StoreOptions;
  readonly #predictions: Prediction[] = [];
  readonly #initialUsage: Classifier["usage"];
  readonly #entriesByJson = new Map<string, TextEntry>();
  /** Saves serialising the same array for each lookup. */
  readonly #entriesByArray = new WeakMap<readonly string[], TextEntry>();

  constructor(classifier: Classifier, options: StoreOptions) {
    this.classifier = classifier;
    this.#options = options;
    this.#initialUsage = classifier.usage && { ...classifier.usage };
  }

  /** The number of distinct queries so far. */
  get size(): number {
    return this.#predictions.length;
  }

  get requestCount(): number {
    return this.#initialUsage ? this.classifier.usage!.requestCount - this.#initialUsage.requestCount : this.size;
  }

  get cachedCount(): number {
    return this.#initialUsage ? this.classifier.usage!.cachedCount - this.#initialUsage.cachedCount : 0;
  }

  get remainingRequestCount(): number {
    return (this.#options.maxRequests ?? Infinity) - this.requestCount;
  }

  #getEntry(texts: readonly string[]): TextEntry {
    return this.#entriesByArray.getOrInsertComputed(texts, () =>
      this.#entriesByJson.getOrInsert(JSON.stringify(texts), { samples: [] }),
    );
  }

  /** Duplicate rows get separate samples. Sharing one would count a single random error once per duplicate. */
  #getSampleIndex({ row, isRepeat = false }: Query): number {
    if (this.classifier.isDeterministic) return 0;
    const entry = this.#getEntry(row.texts);
    entry.occurrences ??= new Map();
    return 2 * entry.occurrences.getOrInsert(row.line, entry.occurrences.size) + +isRepeat;
  }

  #getSample(query: Query): Sample {
    const [{ samples }, index] = [this.#getEntry(query.texts), this.#getSampleIndex(query)];
    samples[index] ??= { index };
    return samples[index];
  }

  #findMissing(queries: readonly Query[]): [Sample, Query][] {
    return [...new Map(queries.map((query) => [this.#getSample(query), query]))].filter(
      ([{ prediction }]) => !prediction,
    );
  }

  countMissing(queries: readonly Query[]): number {
    return this.#findMissing(queries).length;
  }

  async prefetch(queries: readonly Query[]): Promise<void> {
    const missing = this.#findMissing(queries);
    if (missing.length === 0) return;
    const { signal, onProgress, maxRequests } = this.#options;
    // A classifier that reports its usage enforces the limit itself, as only it knows what is cached.
    if (!this.#initialUsage) checkRequestLimit(this.size + missing.length, maxRequests);
    const indices = new Map(missing.map(([sample], index) => [sample, index]));
    const predictions = await this.classifier.predict(
      missing.map(([, { texts }]) => toText(texts)),
      {
        signal,
        onProgress,
        sampleIndices: missing.map(([{ index }]) => index),
        originalIndices: missing.map(([, { row }]) => indices.get(this.#getSample({ row, texts: row.texts }))),
      },
    );
    if (predictions.length !== missing.length)
      throw new InputError(`model returned ${predictions.length} predictions for ${missing.length} texts.`);
    for (const [index, [sample]] of missing.entries()) {
      sample.prediction = predictions[index]!;
      this.#predictions.push(sample.prediction);
    }
  }

  get(query: Query): Prediction | undefined {
    return this.#getSample(query).prediction;
  }

  getAll(): readonly Prediction[] {
    return this.#predictions;
  }
}
