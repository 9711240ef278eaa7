import { type HubOptions, loadModel, type Model } from "@lectkit/encoder";
import type { Options } from "@lectkit/options";
import type { Interval } from "@lectkit/report";
import type { Progress } from "@lectkit/train";
import type { CorpusId } from "./corpora.ts";
import type { DeviationSchema, ReproduceSchema } from "./option-schemas.ts";

/** Deviations from a paper's settings, for a smaller machine or more detail. */
export interface Deviations extends Options<typeof DeviationSchema> {}

export interface RunSettings extends Omit<Options<typeof ReproduceSchema>, "data" | "out"> {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** Rates are fractions. The interval is at 95%. */
export interface Figure {
  value: number;
  interval?: Interval;
  /** Absent where the paper has no such result. */
  paper?: number;
}

export interface Row {
  /** The row's keys, such as a corpus and a model. */
  names: Record<string, string>;
  figures: Record<string, Figure>;
}

export interface TableResult {
  rows: Row[];
  /** How this run differs from the paper's. */
  departures: string[];
  /** Caveats on the results. */
  notes: string[];
  /** The path of each study's HTML report. */
  reports: string[];
}

export interface Table {
  title: string;
  corpora: readonly CorpusId[];
  /** The deviations that apply to it. */
  deviationNames: readonly (keyof Deviations)[];
  /** `out` is the table's own directory, and `shared` one for what tables have in common. */
  run(directories: Record<"data" | "out" | "shared", string>, settings: RunSettings): Promise<TableResult>;
}

/** Fetches every encoder first, so that a missing one does not end a job on its third day. */
export async function loadModels(names: readonly string[], { signal, onProgress }: RunSettings): Promise<Model[]> {
  const options: HubOptions = { signal, onDownload: (progress) => onProgress?.({ kind: "download", ...progress }) };
  const models: Model[] = [];
  for (const name of names) models.push(await loadModel(name, options));
  return models;
}

/** A sentence for each setting that is not the paper's. A setting that is not given is the paper's. */
export function describeDeviations(settings: Record<string, [ours: unknown, theirs: unknown]>): string[] {
  const formatValue = (value: unknown): string => (Array.isArray(value) ? value.join(", ") : String(value));
  return Object.entries(settings).flatMap(([name, [usedValue, paperValue]]) =>
    usedValue === undefined || formatValue(usedValue) === formatValue(paperValue)
      ? []
      : `${name}: ${formatValue(usedValue)}. The paper: ${formatValue(paperValue)}.`,
  );
}
