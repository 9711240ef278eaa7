import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import type { Classifier, Prediction } from "@lectkit/audit";
import {
  type AuditRow,
  areEqual,
  createDecisionRule,
  type Decision,
  getDecision,
  readRows,
  resolveRows,
  toText,
} from "@lectkit/audit/internal";
import { ALL_RULES, createSwitcher } from "@lectkit/codeswitch";
import { fingerprintModel, hasHead, loadModel, MODEL_FILES, type Model, runModel } from "@lectkit/encoder";
import { getHead } from "@lectkit/encoder/internal";
import { ONNX_FILES, saveOnnx } from "@lectkit/encoder/onnx";
import { InputError } from "@lectkit/errors";
import { digest, writeWhole } from "@lectkit/files";
import { executeRun } from "@lectkit/jobs/internal";
import { type Options, parseOptions } from "@lectkit/options";
import { selectBackend } from "@lectkit/tensor";
import { importClassifyModule, isHinglishClassifier } from "./hinglish.ts";
import { type LoadOptions, loadClassifier } from "./load-classifier.ts";
import { type CardMetrics, createModelCard } from "./model-card.ts";
import { ExportSchema } from "./option-schemas.ts";

export interface ExportOptions extends Options<typeof ExportSchema>, Omit<LoadOptions, "backend" | "precision"> {
  /** For a model of converted text: the step before it. Default: that of a Hinglish classifier. */
  conversion?: { description: string; convert(texts: string[]): Promise<string[]> };
}

export interface Exported extends CardMetrics {
  files: string[];
}

interface EncoderExportOptions extends ExportOptions {
  /** Factors on the probabilities, applied before the highest is taken. */
  classWeights?: number[];
}

const CARD_FILE = "README.md";

/** Without data, the rules' own examples show that the file computes what the model does. */
const createBuiltInRows = (): AuditRow[] =>
  ALL_RULES.flatMap(({ examples }) => examples).map(({ sae }, i) => ({ line: i + 1, texts: [sae], label: "" }));

function applyClassWeights(prediction: Prediction, labels: string[], classWeights?: number[]): Prediction {
  if (!classWeights) return prediction;
  const products = labels.map((label, i) => prediction.scores![label]! * classWeights[i]!);
  return { ...prediction, label: labels[products.indexOf(Math.max(...products))] };
}

/** Runs the ONNX file in `directory`, and compares it with its source model and with the labels. */
async function measureExport(model: Model, directory: string, options: EncoderExportOptions): Promise<CardMetrics> {
  const { data, conversion, precision = "fp32", threads, classWeights } = options;
  const { labels } = model.config;
  const rule = createDecisionRule(getHead(model.config), options);
  const rows = data
    ? resolveRows(await readRows({ ...options, data }, labels), rule, labels, { ...options, data }).rows
    : createBuiltInRows();
  const sae = conversion
    ? (await conversion.convert(rows.map(({ texts }) => texts[0]!))).map((text) => [text])
    : rows.map(({ texts }) => texts);
  const switcher = createSwitcher({ preset: "natural" });
  const aae = conversion
    ? []
    : rows.map(({ texts, human }) => human ?? texts.map((text) => switcher.switch(text).text));
  const decideTexts = async (opening: Promise<Classifier>, texts: string[][]): Promise<Decision[]> => {
    await using classifier = await opening;
    const predictions = await classifier.predict(texts.map(toText), options);
    return predictions.map((prediction) => getDecision(rule, applyClassWeights(prediction, labels, classWeights)));
  };

  const expected = await decideTexts(runModel(model, await selectBackend({ backend: "onnx", threads }), options), sae);
  const actual = await decideTexts(loadClassifier({ ...options, model: directory, precision }), [...sae, ...aae]);
  const truths = rows[0]!.truth && rows.map(({ truth }) => truth!);
  const computeAgreement = (references: number[][], offset: number): number =>
    references.filter((reference, i) => areEqual(reference, actual[offset + i]!.classIndices)).length / rows.length;
  const getClassIndices = (decisions: Decision[]): number[][] => decisions.map(({ classIndices }) => classIndices);
  return {
    precision,
    bytes: (await stat(join(directory, ONNX_FILES[precision]))).size,
    n: rows.length,
    agreement: computeAgreement(getClassIndices(expected), 0),
    largestDifference: expected
      .flatMap(({ scores }, i) => scores.map((score, j) => Math.abs(score - actual[i]!.scores[j]!)))
      .reduce((a, b) => Math.max(a, b), 0),
    accuracy: truths ? computeAgreement(truths, 0) : null,
    aaeAccuracy: truths && !conversion ? computeAgreement(truths, rows.length) : null,
    flipRate:
      data && !conversion ? 1 - computeAgreement(getClassIndices(actual.slice(0, rows.length)), rows.length) : null,
  };
}

function exportEncoder(options: EncoderExportOptions): Promise<Exported> {
  const { precision = "fp32", signal } = options;
  return executeRun(options, async () => {
    const model = await loadModel(options.model, { signal });
    if (!hasHead(model))
      throw new InputError(`${model.name} has no classification head, so there is nothing to export.`);
    return {
      task: "export",
      fingerprint: digest([await fingerprintModel(model), precision]),
      // A file of the other precision would be loaded instead of this one.
      outputFiles: [...MODEL_FILES, CARD_FILE, ...Object.values(ONNX_FILES)],
      requiredFiles: [ONNX_FILES[precision]],
      async execute({ stagingDirectory }) {
        const files = [...(await saveOnnx(model, stagingDirectory, precision)), CARD_FILE];
        const metrics = await measureExport(model, stagingDirectory, options);
        await writeWhole(join(stagingDirectory, CARD_FILE), createModelCard(model, metrics, options));
        return { record: {}, result: { files, ...metrics } };
      },
    };
  });
}

/** Exports a Hinglish classifier's encoder, measured with its stored conversion and decision. */
async function exportHinglishClassifier(options: ExportOptions): Promise<Exported> {
  const { describeConversion, openClassifier } = await importClassifyModule();
  await using classifier = await openClassifier({ ...options, precision: undefined, threshold: undefined });
  const { folder, method, conversion, convert, uncalibratedDecision: decision, positive, maxLength } = classifier;
  if (method !== "roberta" && method !== "xlmr")
    throw new InputError(
      `Only encoders can be exported, and ${options.model} is ${method}. Run it with lectkit classify predict.`,
    );
  const classWeights = "weights" in decision ? classifier.labels.map((label) => decision.weights[label]!) : undefined;
  const weighting = classWeights?.some((weight) => weight !== 1)
    ? ` Multiply the probabilities by ${classWeights.join(", ")} before taking the highest.`
    : "";
  return await exportEncoder({
    ...options,
    model: folder,
    conversion: options.conversion ?? { description: describeConversion(conversion) + weighting, convert },
    threshold:
      options.threshold ??
      ("threshold" in decision ? decision.threshold : "thresholds" in decision ? decision.thresholds : undefined),
    positive: options.threshold === undefined ? positive : (options.positive ?? positive),
    maxLength,
    classWeights,
  });
}

/** Writes a classifier as ONNX, with a model card whose metrics come from running the written file. */
export async function exportModel(options: ExportOptions): Promise<Exported> {
  const { out } = parseOptions(ExportSchema, options);
  if (existsSync(join(out, "model.safetensors")) || (await isHinglishClassifier(out)))
    throw new InputError(`${out} holds a model's own weights. Export to another directory.`);
  return (await isHinglishClassifier(options.model)) ? exportHinglishClassifier(options) : exportEncoder(options);
}
