export * from "./graph.ts";
export * from "./pipelining.ts";
export * from "./provider.ts";
export * from "./quantization.ts";
export * from "./session.ts";
