import { classificationTask } from "@lectkit/encoder";
import { createVariables, traceGradients, traceUpdate } from "../../train/src/programs.ts";

/** The graphs of one training step of `model`, as the training loop traces them. */
export function traceTrainingStep(model, usedTokenCount = 50) {
  const task = classificationTask(model, [
    { sequence: { ids: Int32Array.from({ length: usedTokenCount }, (_, id) => id) } },
  ]);
  const variables = createVariables(task.parameters);
  const update = traceUpdate(task.parameters, variables, { weightDecay: 0.01, clip: 1 });
  return { graphs: [traceGradients(task, variables, false), update], variables };
}
