export { createOneDnnBackend } from "./backend.ts";
export { installOneDnn, type OneDnnSetupOptions } from "./setup.ts";
