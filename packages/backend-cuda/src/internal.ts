// For lectkit's checks. It is not a public interface.

export { planVariables } from "@lectkit/compiler";
export { compileProgram } from "./compiler/compile.ts";
export { planMemory } from "./compiler/memory-plan.ts";
export { Nvrtc } from "./nvidia/nvrtc.ts";
export { getDevice } from "./runtime/device.ts";
