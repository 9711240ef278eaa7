import { loadDriver } from "./nvidia/driver.ts";

/** Whether NVIDIA's driver library loads. It is a separate entry point because `auto` calls it on every machine. */
export function hasCudaDriver(): boolean {
  try {
    loadDriver();
    return true;
  } catch {
    return false;
  }
}
