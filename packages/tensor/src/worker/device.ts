import type { Graph, Runtime, Session } from "@lectkit/graph";

/** What a backend found on this machine. */
export interface DeviceInfo {
  gpu: boolean;
  /** The library's version. */
  version: string;
}

/** A backend that keeps variables in its own memory. It runs in a worker process, and serves one session. */
export interface Device extends Pick<Session, "run" | "read"> {
  describe(): Promise<DeviceInfo>;
  /** Each variable starts at zero unless it is `written`, and must then be written before it is used. */
  open(
    programs: Record<string, Graph>,
    variables: Record<string, { shape: number[]; written: boolean }>,
    runtime: Runtime,
  ): Promise<void>;
  write(variable: string, values: Float32Array): Promise<void>;
}
