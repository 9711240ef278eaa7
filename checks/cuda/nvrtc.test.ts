import { execFileSync } from "node:child_process";
import { compileProgram, Nvrtc, planVariables } from "@lectkit/backend-cuda/internal";
import { loadModel } from "@lectkit/encoder";
import { expect, test } from "vitest";
import { traceTrainingStep } from "../../packages/backend-cuda/test/training-step.ts";
import { traceInference } from "../../packages/encoder/dist/predictor.js";
import { getModelDirectory } from "../../test/models.ts";
import { PYTHON } from "../python.ts";

/** The real compiler, from the wheel that PyTorch depends on. */
const FIND_NVRTC = "import glob, site; print(*glob.glob(site.getsitepackages()[0] + '/nvidia/*/lib/libnvrtc.so.1?'))";
const nvrtc = new Nvrtc([execFileSync(PYTHON, ["-c", FIND_NVRTC], { encoding: "utf8" }).trim()]);

/** The tiny BERT with other widths. Layers share their kernels, so four have every kernel of a deeper model. */
async function resizeBert(width, heads) {
  const model = await loadModel(getModelDirectory("bert"));
  const sizes = { [model.config.hidden_size]: width, [model.config.intermediate_size]: 4 * width };
  const weights = {};
  for (const [name, { shape }] of Object.entries(model.weights)) {
    for (const layer of [0, 1, 2, 3])
      weights[name.replace(/(?<=layer\.)\d+/, layer)] = { shape: shape.map((size) => sizes[size] ?? size) };
  }
  return {
    ...model,
    weights,
    config: {
      ...model.config,
      hidden_size: width,
      num_attention_heads: heads,
      intermediate_size: 4 * width,
      num_hidden_layers: 4,
    },
  };
}

const CASES = [
  ["base", 768, 12],
  ["large", 1024, 16],
].flatMap((size) => ["bfloat16", "float32"].map((type) => [type, ...size]));

test.each(CASES)(
  "in %s, every kernel of BERT-%s compiles for sm_80 and sm_90 without spills",
  async (type, _, width, heads) => {
    const model = await resizeBert(width, heads);
    for (const { graphs, variables } of [
      traceTrainingStep(model),
      { graphs: [traceInference(model)], variables: model.weights },
    ]) {
      const { source, functionNames } = compileProgram(graphs, planVariables(graphs, variables, type));
      for (const computeCapability of [80, 90]) {
        // NVRTC reports nothing for a module that it finds in the driver's cache.
        const { log } = nvrtc.compile(source, computeCapability, ["--ptxas-options=-v", "--no-cache"]);
        const reports = [...log.matchAll(/(\d+) bytes spill stores, (\d+) bytes spill loads/g)];
        expect(reports).toHaveLength(new Set(functionNames.values()).size);
        expect(reports.map(([line]) => line).filter((line) => /[1-9]/.test(line))).toEqual([]);
      }
    }
  },
);
