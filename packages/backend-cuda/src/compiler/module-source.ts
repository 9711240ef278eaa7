import { PRELUDE } from "../kernels/prelude.ts";
import { getSourceKey, type Launch } from "./schedule.ts";
import type { KernelSource, KernelTask } from "./tasks.ts";

/** A launch of one task passes its arguments by value. A launch of several passes a table with an entry for each. */
function formatKernel(
  name: string,
  { threadCount, relaxesOccupancy, parameters, definitions, body }: KernelSource,
  usesTable: boolean,
): string {
  const signature = `extern "C" __global__ void __launch_bounds__(${threadCount}${relaxesOccupancy ? ", 1" : ""}) ${name}`;
  const entryPoint = usesTable
    ? `${signature}(const ${name}_::Entry* table, u32 entryCount) {
  u32 low = 0;
  for (u32 count = entryCount; count > 1; count -= count / 2) if (table[low + count / 2].firstBlock <= blockIdx.x) low += count / 2;
  const ${name}_::Entry entry = table[low];
  ${name}_::run(entry.arguments, blockIdx.x - entry.firstBlock);
}`
    : `${signature}(const ${name}_::Arguments arguments) { ${name}_::run(arguments, blockIdx.x); }`;
  return `namespace ${name}_ {
struct Arguments { ${parameters.map((parameter) => `${parameter};`).join(" ")} };
struct Entry { u32 firstBlock; Arguments arguments; };
${definitions}
DEVICE void run(const Arguments& arguments, const u32 block) {
${body}
}
}
${entryPoint}
`;
}

/** The CUDA C++ of every kernel that `launches` use, and the function that each launch calls. */
export function formatModule(launches: Launch[]): { source: string; functionNames: Map<Launch, string> } {
  const names = new Map<string, string>();
  const functionNames = new Map<Launch, string>();
  let source = PRELUDE;
  for (const launch of launches.filter(({ tasks }) => tasks[0]!.kind === "kernel")) {
    const [task, usesTable] = [launch.tasks[0] as KernelTask, launch.tasks.length > 1];
    const name = names.getOrInsertComputed(`${usesTable} ${getSourceKey(task)}`, () => {
      const uniqueName = `${task.source.name}${names.size}`;
      source += formatKernel(uniqueName, task.source, usesTable);
      return uniqueName;
    });
    functionNames.set(launch, name);
  }
  return { source, functionNames };
}
