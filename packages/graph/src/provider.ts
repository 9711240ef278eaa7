import type { Backend, Precision, Runtime } from "./session.ts";

/** A backend as the registry sees it. `create` imports the implementation, so listing a provider loads nothing. */
export interface BackendProvider {
  name: string;
  precisions: readonly Precision[];
  /**
   * What `auto` requires of the device. `correct`: it passes the self-check. `faster`: it also beats the CPU in a
   * benchmark, which rules out software and integrated GPUs.
   */
  autoRequirement: "correct" | "faster";
  /** Without a GPU, `auto` selects the backend of lowest rank that starts. Absent if it needs a GPU. */
  cpuRank?: number;
  /** A cheap test: false if this machine certainly has no GPU for this backend. */
  detectGpu(): boolean | Promise<boolean>;
  /** Rejects with the reason why the backend cannot run, and a suggested fix. */
  create(runtime: Runtime): Promise<Backend>;
}
