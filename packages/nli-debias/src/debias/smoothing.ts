import type { DecisionRule } from "@lectkit/audit/internal";
import type { Head } from "@lectkit/encoder";
import { computeMean } from "@lectkit/report/internal";
import { fitOffsets } from "./calibration.ts";
import { computeDotProduct, fitLinearProbe } from "./linear-probe.ts";
import { addOffsets, centerLogits, computeVariance, type Logits } from "./logits.ts";

// A model's logits on one wording of a text include noise that another wording does not share, and distillation would
// preserve it. A strongly regularized linear probe of the middle layers' mean state keeps what the wordings share.

/** What the initial model computes for a text. */
export interface Observation {
  logits: Logits;
  features: Float32Array;
}

export interface Smoother {
  /** For each output, the weight of the probe from 0 to 1. The rest is that of the model's own logit. */
  probeWeights: number[];
  /** The target logits for `original`, which its counterpart, if observed, also informs. */
  computeTargets(original: Observation, counterpart?: Observation): Logits;
}

/** Over fewer pairs, correlations are too uncertain to weight the probe by. */
export const MIN_SMOOTHING_PAIR_COUNT = 50;
const WEIGHT_STEP_COUNT = 20;
/** Values with a lower variance are constant but for rounding, and cannot be rescaled. */
const MIN_VARIANCE = 1e-12;

/** The lowest third of the layers mostly encodes spelling, and the top quarter already has the noise. */
export function getLayerWeight(layer: number, layerCount: number): number {
  if (layer < Math.floor(layerCount / 3)) return 0;
  return layer < 0.75 * layerCount ? 1 : 0.5;
}

function computeMoments(values: readonly number[]): { mean: number; deviation: number } {
  return { mean: computeMean(values), deviation: Math.sqrt(computeVariance(values)) || 1 };
}

function computeCorrelation(a: readonly number[], b: readonly number[]): number {
  const [first, second] = [computeMoments(a), computeMoments(b)];
  const covariance = computeMean(a.map((value, i) => (value - first.mean) * (b[i]! - second.mean)));
  return covariance / (first.deviation * second.deviation);
}

/** The affine function that gives `values` the mean and the deviation of `referenceValues`. */
function fitRescaling(values: readonly number[], referenceValues: readonly number[]): (value: number) => number {
  const [from, to] = [computeMoments(values), computeMoments(referenceValues)];
  return (value) => to.mean + ((value - from.mean) * to.deviation) / from.deviation;
}

/**
 * Blends one output's logit with its probe. The probe gets the largest weight at which the blend still correlates with
 * the logit as well as the counterpart's logit does, so smoothing changes predictions no more than rewording does.
 */
function fitBlend(
  logits: number[],
  counterpartLogits: number[],
  probeOutputs: number[],
): { probeWeight: number; blend(logit: number, probeOutput: number): number } {
  if (![logits, probeOutputs].every((values) => computeVariance(values) > MIN_VARIANCE))
    return { probeWeight: 0, blend: (logit) => logit };
  const rescaleProbe = fitRescaling(probeOutputs, logits);
  const mix = (weight: number, logit: number, probeOutput: number): number =>
    (1 - weight) * logit + weight * rescaleProbe(probeOutput);
  const mixAll = (weight: number): number[] => logits.map((logit, i) => mix(weight, logit, probeOutputs[i]!));
  const minCorrelation = computeCorrelation(logits, counterpartLogits);
  const probeWeight =
    Array.from({ length: WEIGHT_STEP_COUNT }, (_, step) => (step + 1) / WEIGHT_STEP_COUNT).findLast(
      (weight) => computeCorrelation(logits, mixAll(weight)) >= minCorrelation,
    ) ?? 0;
  const rescale = fitRescaling(mixAll(probeWeight), logits);
  return { probeWeight, blend: (logit, probeOutput) => rescale(mix(probeWeight, logit, probeOutput)) };
}

/** Fits on `pairs` and on `otherTexts`. The targets of the pairs' originals have the initial model's class rates. */
export function fitSmoother(
  head: Head,
  rule: DecisionRule,
  pairs: readonly [original: Observation, counterpart: Observation][],
  otherTexts: readonly Observation[],
): Smoother {
  const getLogits = ({ logits }: Observation): Logits => centerLogits(head, logits);
  // Both sides of a pair are regressed on the original's logits.
  const probes = fitLinearProbe(
    [...pairs.flat(), ...otherTexts].map(({ features }) => features),
    [...pairs.flatMap(([original]) => [original, original]), ...otherTexts].map(getLogits),
    pairs.map(([original, counterpart]) => original.features.map((value, i) => value - counterpart.features[i]!)),
  );
  const [originalLogits, counterpartLogits] = [0, 1].map((side) => pairs.map((pair) => getLogits(pair[side]!)));
  const blends = probes.map((probe, output) =>
    fitBlend(
      originalLogits!.map((logits) => logits[output]!),
      counterpartLogits!.map((logits) => logits[output]!),
      pairs.map(([{ features }]) => computeDotProduct(features, probe)),
    ),
  );
  const blendLogits = (original: Observation, counterpart = original): Logits =>
    getLogits(original).map((logit, output) => {
      const probeOutputs = [original, counterpart].map(({ features }) => computeDotProduct(features, probes[output]!));
      return blends[output]!.blend(logit, computeMean(probeOutputs));
    });
  const offsets = fitOffsets(
    head,
    rule,
    pairs.map((pair) => blendLogits(...pair)),
    originalLogits!,
  );
  return {
    probeWeights: blends.map(({ probeWeight }) => probeWeight),
    computeTargets: (...pair) => addOffsets(blendLogits(...pair), offsets),
  };
}
