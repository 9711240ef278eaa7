import { workerData } from "piscina";
import type { JobKind } from "./job-definition.ts";

// The entry point of a pool thread. The default export of the `workerData` module creates the job definition.
const kind: JobKind = (await import(workerData)).default();

export default (input: never): Promise<unknown> => kind.run(input);
