import { InputError } from "@lectkit/errors";
import { deriveSeed, type LazyTensor, mapValues, normal, sizeOf, type Weights } from "@lectkit/tensor";
import type { Shapes } from "./architecture.ts";
import { getModuleShapes } from "./blocks.ts";
import type { EncoderConfig } from "./config.ts";

/** Initializes as `transformers` does: normal matrices, layer norm weights of 1, and biases of 0. */
export function initializeWeights(shapes: Shapes, deviation: number, seed: number): Weights {
  return mapValues(shapes, (shape, name) => ({
    shape,
    read: async () =>
      shape.length > 1
        ? normal(sizeOf(shape), deviation, deriveSeed(seed, name.replace(/\.weight$/, "")))
        : new Float32Array(sizeOf(shape)).fill(name.endsWith(".bias") ? 0 : 1),
  }));
}

/** A newly initialized linear layer. */
export function freshLinear(name: string, outputs: number, inputs: number, deviation: number, seed: number): Weights {
  return initializeWeights(getModuleShapes(name, [outputs, inputs]), deviation, seed);
}

export function getHiddenHeadShapes(config: EncoderConfig): Shapes {
  const { family, hidden_size } = config;
  return family.getHiddenHeadShapes?.(config) ?? getModuleShapes(family.head.hidden, [hidden_size, hidden_size]);
}

/** The class in `architectures` with a per-token or per-choice head, which can have a sequence head's names and shapes. */
export function findNonSequenceArchitecture(architectures: unknown): string | undefined {
  return /\w+For(?:TokenClassification|MultipleChoice|QuestionAnswering)/.exec(String(architectures))?.[0];
}

/** Selects the encoder's parameters from a checkpoint, and the layers of the head that it has, under current names. */
export function selectWeights(stored: Weights, config: EncoderConfig, modelName: string): Weights {
  const { family } = config;
  const findTensor = (name: string): LazyTensor | undefined => {
    const legacyName = name.replace("LayerNorm.weight", "LayerNorm.gamma").replace("LayerNorm.bias", "LayerNorm.beta");
    return (name === family.wordEmbeddingNames[0] ? family.wordEmbeddingNames : [name, legacyName])
      .flatMap((alias) => [stored[alias], stored[alias.replace(family.prefix, "")]])
      .find(Boolean);
  };
  const shapes = family.getEncoderShapes(config);
  const { hidden, output } = family.head;
  if (findTensor(`${hidden}.weight`)) Object.assign(shapes, getHiddenHeadShapes(config));
  if (findTensor(`${output}.weight`) && !findNonSequenceArchitecture(config.architectures))
    Object.assign(shapes, getModuleShapes(output, [config.labels.length, config.hidden_size]));
  return mapValues(shapes, (shape, name) => {
    const tensor = findTensor(name);
    if (!tensor) throw new InputError(`The weights of ${modelName} lack ${name}, which its config.json requires.`);
    if (String(tensor.shape) !== String(shape)) {
      throw new InputError(`In ${modelName}, ${name} has shape [${tensor.shape}] but config.json requires [${shape}].`);
    }
    return tensor;
  });
}
