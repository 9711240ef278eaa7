import { compileProgram, planMemory, planVariables } from "@lectkit/backend-cuda/internal";
import { loadModel } from "@lectkit/encoder";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { getModelDirectory } from "../../../test/models.ts";
import { traceTrainingStep } from "./training-step.ts";

const BYTES = { float32: 4, int32: 4, bfloat16: 2 };

/** The pairs of launches that touch the same bytes, with a write, and that no stream or event orders. */
function findRaces(program, plan, sizes) {
  const locate = (value) => {
    if (!plan.offsets.has(value)) return { space: `${value.type} ${value.name}`, start: 0, end: 1 };
    const count = value.shape.reduce(
      (size, dim) => size * (dim.names?.reduce((product, name) => product * sizes[name], dim.factor) ?? dim),
      1,
    );
    return { space: "arena", start: plan.offsets.get(value), end: plan.offsets.get(value) + count * BYTES[value.type] };
  };
  const ancestors = [];
  const earlierAccesses = [];
  const races = [];
  for (const [index, { stream, tasks }] of program.launches.entries()) {
    const previous = program.launches.findLastIndex((other, position) => position < index && other.stream === stream);
    const parents = [previous, ...plan.waits[index]].filter((position) => position >= 0);
    ancestors[index] = new Set(parents.flatMap((parent) => [parent, ...ancestors[parent]]));
    const accesses = tasks.flatMap((task) =>
      [...task.reads, ...task.writes].map((value, position) => ({
        ...locate(value),
        value,
        index,
        task,
        isWrite: position >= task.reads.length,
      })),
    );
    for (const access of accesses) {
      for (const other of earlierAccesses) {
        const overlaps = other.space === access.space && other.start < access.end && access.start < other.end;
        // The tasks of one group write disjoint parts of their value.
        const sharesGroup =
          access.task.group === access.value && other.task.group === access.value && other.value === access.value;
        if (overlaps && (access.isWrite || other.isWrite) && !sharesGroup && !ancestors[index].has(other.index))
          races.push([other.index, index]);
      }
    }
    earlierAccesses.push(...accesses);
  }
  return races;
}

// An emulator runs streams one after another, so only this test can find a missing event.
test.each(["float32", "bfloat16"])(
  "no two streams race on memory in a %s training step, at any size",
  async (computeType) => {
    const { graphs, variables } = traceTrainingStep(await loadModel(getModelDirectory("bert")));
    const program = compileProgram(graphs, planVariables(graphs, variables, computeType));
    expect(new Set(program.launches.map(({ stream }) => stream)).size).toBeGreaterThan(1);
    const anySizes = fc.record({
      tokens: fc.integer({ min: 8, max: 2000 }),
      sequences: fc.integer({ min: 8, max: 64 }),
      noiseSites: fc.constant(8),
    });
    const property = fc.asyncProperty(anySizes, async (sizes) => {
      const plan = planMemory(program, sizes);
      expect(findRaces(program, plan, sizes)).toEqual([]);
      expect(findRaces(program, { ...plan, waits: plan.waits.map(() => []) }, sizes)).not.toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
  },
);

test("data sets that use different numbers of embedding rows share their compiled kernels", async () => {
  const model = await loadModel(getModelDirectory("bert"));
  const [first, second] = [50, 70].map((usedTokenCount) => {
    const { graphs, variables } = traceTrainingStep(model, usedTokenCount);
    return compileProgram(graphs, planVariables(graphs, variables, "bfloat16")).source;
  });
  expect(first).toBe(second);
});
