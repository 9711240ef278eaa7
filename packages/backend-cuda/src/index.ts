export { createCudaBackend } from "./backend.ts";
export { type CudaLibrary, listLibraryCandidates } from "./libraries.ts";
export { type CudaSetupOptions, installCudaLibraries } from "./setup.ts";
