import type { Session } from "@lectkit/graph";

/** `session`, with each call of `run` and of `enqueue` made through `wrap`. */
export function wrapRuns<Program extends string>(
  session: Session<Program>,
  wrap: <Result>(call: () => Promise<Result>) => Promise<Result>,
): Session<Program> {
  const { run, enqueue } = session;
  return {
    ...session,
    run: (program, feeds) => wrap(() => run(program, feeds)),
    enqueue: enqueue && ((programs, feeds) => wrap(() => enqueue(programs, feeds))),
  };
}
