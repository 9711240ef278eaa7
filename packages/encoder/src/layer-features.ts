import { type Backend, layerNorm, noDropout, tf, trace } from "@lectkit/tensor";
import { classify } from "./forward.ts";
import { MEAN_POOLING_SPECS, packMeanPooling, poolMean } from "./mean-pooling.ts";
import type { Model } from "./model.ts";
import { batchInputs, packBatch } from "./packing.ts";
import { openGraphPredictor, type Predictor } from "./predictor.ts";

const EPSILON = 1e-6;

/**
 * A predictor whose rows are the logits followed by `hidden_size` features: the mean over tokens of a weighted sum of
 * the encoder layers' standardized inputs. `getLayerWeight` receives a layer's index and the number of layers.
 */
export function openLayerFeaturePredictor(
  { config, weights: variables }: Model,
  backend: Backend,
  getLayerWeight: (layer: number, layerCount: number) => number,
): Promise<Predictor> {
  const graph = trace({ inputs: { ...batchInputs(config), ...MEAN_POOLING_SPECS }, variables }, (batch, weights) => {
    const layerInputs: tf.Tensor[] = [];
    const onLayerInput = (states: tf.Tensor): void => void layerInputs.push(states);
    const state = config.family.encode({ config, weights, batch, dropout: noDropout, onLayerInput });
    const terms = layerInputs.flatMap((states, layer) => {
      const weight = getLayerWeight(layer, layerInputs.length);
      return weight === 0
        ? []
        : layerNorm(
            states,
            tf.tensor1d(new Float32Array(config.hidden_size).fill(weight)),
            tf.zeros([config.hidden_size]),
            EPSILON,
          );
    });
    const features = poolMean(
      batch,
      terms.reduce((sum, term) => tf.add(sum, term)),
    );
    return { outputs: { logits: tf.concat([classify(config, weights, state, noDropout), features], 1) } };
  });
  return openGraphPredictor(graph, variables, backend, (batch) => ({
    ...packBatch(config, batch),
    ...packMeanPooling(batch),
  }));
}
