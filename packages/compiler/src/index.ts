export * from "./allocator.ts";
export * from "./fusion.ts";
export * from "./lower.ts";
export * from "./shapes.ts";
export * from "./tasks.ts";
export * from "./values.ts";
export * from "./variable-layout.ts";
