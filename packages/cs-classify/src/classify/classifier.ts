import type { Classifier, Prediction, PredictOptions, Text } from "@lectkit/audit";
import { InputError } from "@lectkit/errors";
import { mapInSlices } from "@lectkit/jobs/internal";
import { type Options, parseOptions } from "@lectkit/options";
import type { Classes } from "@lectkit/report";
import { applyCalibration } from "./calibration.ts";
import { type ContextOptions, openContext } from "./context.ts";
import { type Conversion, type ConversionOptions, openPinnedConverter } from "./conversion.ts";
import {
  computeConfidence,
  type Decision,
  type NamedDecision,
  nameDecision,
  selectClasses,
  uncalibrateDecision,
} from "./decision.ts";
import type { Head } from "./head.ts";
import type { MethodName } from "./method.ts";
import { getMethodEntry } from "./method-registry.ts";
import { assertSingleTexts, getProbabilities, nameValues } from "./model-classifier.ts";
import { ClassifierSchema } from "./option-schemas.ts";
import { type ClassifierRecord, findClassifier, readRecord } from "./record.ts";

export interface ClassifierOptions
  extends Options<typeof ClassifierSchema>,
    ContextOptions,
    Pick<ConversionOptions, "azure"> {}

/** A row of the JSON output of `classify predict`. */
export interface PredictionRow {
  /** Of a single-label model, unless it abstains. */
  label?: string;
  /** Of a multi-label model, unless it abstains. */
  labels?: readonly string[];
  abstained?: true;
  probabilities: Record<string, number>;
  /** Present if the text was truncated to the maximum length. */
  truncated?: true;
}

/** A `Classifier` of raw text, with the conversion and the decision rule that it was trained with. */
export interface HinglishClassifier extends Classifier {
  /** The model's directory. */
  folder: string;
  method: MethodName;
  labels: readonly string[];
  headType: Head["headType"];
  conversion: Conversion;
  /** On the calibrated probabilities that `predict` returns. */
  decision: Decision;
  /** The same decision on the model's own probabilities, which an exported file returns. */
  uncalibratedDecision: NamedDecision;
  decisionRule: NamedDecision;
  maxLength?: number;
  /** Returns the model's input for each raw text. */
  convert(texts: readonly string[]): Promise<string[]>;
  /** `scores` and `probabilities` are the same object. */
  predict(texts: readonly Text[], options?: PredictOptions): Promise<(Prediction & PredictionRow)[]>;
  close(): Promise<void>;
}

/** Progress is reported and the signal is checked between slices of this many texts. */
const PREDICTION_SLICE_LENGTH = 1024;

export function getClasses({ labels, positive }: { labels: readonly string[]; positive?: string }): Classes {
  return { count: labels.length, positive: positive === undefined ? undefined : labels.indexOf(positive) };
}

export async function requireClassifier(model: string): Promise<string> {
  const directory = await findClassifier(model);
  if (!directory)
    throw new InputError(
      `${model} holds no classifier. Pass the output directory of classify train or classify study.`,
    );
  return directory;
}

/** The stored decision, with the overrides in `options`. */
export function resolveDecision(
  { labels, headType, positive, decision: storedDecision }: ClassifierRecord,
  { threshold, abstainBelow }: Pick<ClassifierOptions, "threshold" | "abstainBelow">,
): Pick<HinglishClassifier, "decision" | "decisionRule"> {
  let decision = storedDecision;
  if (threshold !== undefined) {
    if (headType === "single-label" && positive === undefined)
      throw new InputError(`\`threshold\` needs a multi-label model or two labels, but this one has ${labels.length}.`);
    decision = headType === "multi-label" ? { thresholds: labels.map(() => threshold) } : { threshold };
  }
  return {
    decision,
    decisionRule: { ...nameDecision(decision, labels, positive), ...(abstainBelow !== undefined && { abstainBelow }) },
  };
}

/** Opens a trained classifier. */
export async function openClassifier(options: ClassifierOptions): Promise<HinglishClassifier> {
  parseOptions(ClassifierSchema, options);
  const directory = await requireClassifier(options.model);
  const record = await readRecord(directory);
  const { method, labels, headType, positive, conversion, calibration } = record;
  const { decision, decisionRule } = resolveDecision(record, options);
  const context = openContext(options, "inference");
  const maxLength = options.maxLength ?? record.settings.maxLength;
  const settings = { ...record.settings, precision: options.precision, maxLength };

  await using resources = new AsyncDisposableStack();
  const converter = await openPinnedConverter(directory, conversion, options, context);
  resources.defer(converter.close);
  const { open } = (await getMethodEntry(method).load()).method;
  const model = resources.use(await open(directory, { labels, headType, settings }, context));
  const ownedResources = resources.move();
  const close = (): Promise<void> => ownedResources.disposeAsync();

  const classes = getClasses(record);
  const applyDecision = (prediction: Prediction): Prediction & PredictionRow => {
    const rawProbabilities = getProbabilities(prediction, labels);
    if (!rawProbabilities.every(Number.isFinite))
      throw new InputError(`The model in ${directory} yields NaN probabilities: its weights are not finite.`);
    const probabilities = applyCalibration(rawProbabilities, calibration, record);
    const classIndices = selectClasses(probabilities, decision, classes);
    const predictedLabels = classIndices.map((index) => labels[index]!);
    const abstains = computeConfidence(probabilities, classIndices, record) < (options.abstainBelow ?? 0);
    const scores = nameValues(probabilities, labels);
    return {
      ...(abstains
        ? { abstained: true }
        : headType === "multi-label"
          ? { labels: predictedLabels }
          : { label: predictedLabels[0] }),
      scores,
      probabilities: scores,
      ...(prediction.truncated && { truncated: true }),
    };
  };
  return {
    ...{ name: options.model, folder: directory, method, labels, positive, conversion, decision, maxLength, close },
    headType,
    decisionRule,
    uncalibratedDecision: nameDecision(
      calibration ? uncalibrateDecision(decision, calibration, classes) : decision,
      labels,
      positive,
    ),
    isDeterministic: true,
    settings: { maxLength: options.maxLength },
    async convert(texts) {
      assertSingleTexts(texts);
      return converter.convert(texts);
    },
    async predict(texts, { signal = options.signal, onProgress = options.onProgress } = {}) {
      assertSingleTexts(texts);
      let done = 0;
      const predictSlice = async (slice: string[]): Promise<(Prediction & PredictionRow)[]> => {
        const predictions = await model.predict(await converter.convert(slice), { signal });
        done += slice.length;
        onProgress?.({ kind: "scoring", done, total: texts.length });
        return predictions.map(applyDecision);
      };
      return mapInSlices(texts, PREDICTION_SLICE_LENGTH, predictSlice, signal);
    },
    [Symbol.asyncDispose]: close,
  };
}
