import type { Classifier } from "@lectkit/audit";
import type { ClassifierOptions } from "@lectkit/cs-classify/classify";
import type { HeadTypeOptions, ZeroShotOptions } from "@lectkit/encoder";
import { InputError } from "@lectkit/errors";
import { importClassifyModule, isHinglishClassifier } from "./hinglish.ts";

export interface LoadOptions
  extends Omit<ClassifierOptions, "model" | "threshold" | "checkpointMinutes" | "activationMemory">,
    HeadTypeOptions,
    ZeroShotOptions {
  /** A hub id, or a directory that holds an encoder, an ONNX classifier, a Hinglish classifier or a Hinglish study. */
  model: string;
}

/** Opens any stored classifier, with the threshold and conversion that it was trained with. */
export async function loadClassifier(options: LoadOptions): Promise<Classifier> {
  const { model, onProgress } = options;
  if (await isHinglishClassifier(model)) {
    if (options.zeroShot)
      throw new InputError(`\`zeroShot\` needs an NLI model, but ${model} is a Hinglish classifier.`);
    return (await importClassifyModule()).openClassifier({ ...options, threshold: undefined });
  }
  if (options.abstainBelow !== undefined)
    throw new InputError(
      `\`abstainBelow\` needs the output of classify train or classify study, but ${model} is not one.`,
    );
  const [{ openSequenceClassifier }, { describeRuntime }] = await Promise.all([
    import("@lectkit/encoder"),
    import("@lectkit/tensor"),
  ]);
  const classifier = await openSequenceClassifier(model, {
    ...options,
    onDownload: (progress) => onProgress?.({ kind: "download", ...progress }),
  });
  onProgress?.({ kind: "note", message: describeRuntime(classifier.runtime) });
  return classifier;
}
