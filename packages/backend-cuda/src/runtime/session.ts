import { setImmediate } from "node:timers/promises";
import { type ElementType, planVariables, resolveDim, roundUpToBucket, type Sizes } from "@lectkit/compiler";
import type { Feeds, Graph, Outputs, Pending, Session, Variables } from "@lectkit/graph";
import { compileProgram, type Program } from "../compiler/compile.ts";
import type { Device } from "./device.ts";
import { ExecutableCache } from "./executable-cache.ts";
import { ResultBuffer } from "./result-buffer.ts";
import { VariableStore } from "./variable-store.ts";

export async function openSession<Name extends string>(
  device: Device,
  graphs: Record<Name, Graph>,
  declarations: Variables,
  computeType: ElementType,
): Promise<Session<Name>> {
  using stack = new DisposableStack();
  const layout = planVariables(Object.values(graphs), declarations, computeType);
  const variables = stack.use(new VariableStore(device, layout, declarations));
  const results = stack.use(new ResultBuffer(device));
  const executables = stack.use(new ExecutableCache(device, variables));
  stack.defer(() => results.flush());
  await variables.uploadInitialValues();
  const resources = stack.move();
  const programs = new Map<string, Program>();

  async function enqueue(names: readonly Name[], feeds: Feeds): Promise<Pending<Outputs>> {
    if (resources.disposed) throw new Error("The session is closed.");
    const key = JSON.stringify(names);
    const program = programs.getOrInsertComputed(key, () =>
      compileProgram(
        names.map((name) => graphs[name]),
        layout,
      ),
    );
    const [actualSizes, paddedSizes]: [Sizes, Sizes] = [{}, {}];
    for (const { name, input, axis, isPadded } of program.dimensions) {
      actualSizes[name] = feeds[input]!.shape[axis]!;
      paddedSizes[name] = isPadded ? roundUpToBucket(actualSizes[name]) : actualSizes[name];
    }
    const executable = executables.get(key, program, paddedSizes);
    executable.launch(feeds, actualSizes);
    const { address, byteCount, offsets } = executable.locateOutputs();
    const read = results.append(address, byteCount);
    return async () => {
      // Lets signal handlers and timers run between blocking reads.
      await setImmediate();
      const values = read();
      return Object.fromEntries(
        program.outputs.map(({ name, size }, index) => [
          name,
          values.slice(offsets[index], offsets[index]! + resolveDim(size, actualSizes)),
        ]),
      );
    };
  }

  return {
    enqueue,
    run: async (name, feeds) => (await enqueue([name], feeds))(),
    async read(name) {
      if (resources.disposed) throw new Error("The session is closed.");
      return variables.read(name);
    },
    close: async () => resources.dispose(),
  };
}
