import {
  dropoutFrom,
  type Graph,
  type InputSpec,
  mapValues,
  NOISE_INPUTS,
  type Tensors,
  tf,
  trace,
  type Variables,
} from "@lectkit/tensor";
import { globalSquaredNorm } from "@lectkit/tensor/internal";
import { ADAMW_INPUTS, applyAdamw, computeClippingScale, scaleLearningRate } from "./adamw.ts";
import { selectRows } from "./rows.ts";
import type { Settings } from "./settings.ts";
import type { Parameter, Task, Validation } from "./task.ts";

/** The variables that a parameter has in the session, and that a checkpoint holds. */
const STATE_ROLES = ["weight", "mean", "variance"] as const;

/** The variable that carries the gradient's squared norm from the backward pass to the update. */
const SQUARED_NORM = "squaredNorm";

export function listStateRoles({ rate }: Parameter): readonly (typeof STATE_ROLES)[number][] {
  return rate === 0 ? ["weight"] : STATE_ROLES;
}

export function getVariableName(role: (typeof STATE_ROLES)[number] | "gradient", parameter: string): string {
  return `${role}/${parameter}`;
}

/** Each parameter's weight, with its first value, and its zeroed moments and gradient. */
export function createVariables(parameters: Record<string, Parameter>): Variables {
  const variables: Variables = { [SQUARED_NORM]: { shape: [], temporary: true } };
  for (const [name, parameter] of Object.entries(parameters)) {
    const { shape, read } = parameter.rows ? selectRows(parameter, parameter.rows) : parameter;
    variables[getVariableName("weight", name)] = { shape, read };
    if (parameter.rate === 0) continue;
    for (const role of ["mean", "variance"] as const) variables[getVariableName(role, name)] = { shape };
    variables[getVariableName("gradient", name)] = { shape, temporary: true };
  }
  return variables;
}

/** Forward and backward pass. Sets the gradient variables, or adds to them, and returns the loss and their norm². */
export function traceGradients<Example, Input extends string>(
  task: Task<Example, Input, Validation>,
  variables: Variables,
  accumulate: boolean,
): Graph {
  const names = Object.keys(task.parameters).filter((name) => task.parameters[name]!.rate !== 0);
  const exampleWeight: InputSpec = { dtype: "float32", shape: [] };
  return trace({ inputs: { ...task.inputs, ...NOISE_INPUTS, exampleWeight }, variables }, (inputs, values) => {
    const weights = mapValues(task.parameters, (_, name) => values[getVariableName("weight", name)]!);
    const state: Tensors = {};
    const { value: loss, grads } = tf.valueAndGrads(() =>
      tf.mul(tf.sum(task.loss(weights, inputs as Tensors<Input>, dropoutFrom(inputs), state)), inputs.exampleWeight),
    )(names.map((name) => weights[name]!));
    const updates: Tensors = {};
    for (const [i, name] of names.entries()) {
      const variable = getVariableName("gradient", name);
      updates[variable] = accumulate ? tf.add(values[variable]!, grads[i]!) : grads[i]!;
    }
    const squaredNorm = globalSquaredNorm(Object.values(updates));
    updates[SQUARED_NORM] = squaredNorm;
    for (const [name, next] of Object.entries(state)) updates[getVariableName("weight", name)] = next;
    return { outputs: { loss, squaredNorm }, updates };
  });
}

/** Gradient clipping and AdamW. */
export function traceUpdate(
  parameters: Record<string, Parameter>,
  variables: Variables,
  { weightDecay, clip }: Settings,
): Graph {
  return trace({ inputs: ADAMW_INPUTS, variables }, (inputs, values) => {
    const scalars = { ...inputs, gradientScale: computeClippingScale(values[SQUARED_NORM]!, clip) };
    const updates: Tensors = {};
    for (const [name, { decays, rate = 1 }] of Object.entries(parameters)) {
      if (rate === 0) continue;
      const getVariable = (role: Parameters<typeof getVariableName>[0]): tf.Tensor =>
        values[getVariableName(role, name)]!;
      const state = { weight: getVariable("weight"), mean: getVariable("mean"), variance: getVariable("variance") };
      const next = applyAdamw(
        state,
        getVariable("gradient"),
        scaleLearningRate(scalars, rate),
        weightDecay > 0 && decays,
      );
      for (const role of STATE_ROLES) updates[getVariableName(role, name)] = next[role];
    }
    return { updates };
  });
}
