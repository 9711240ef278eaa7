import type { Options } from "@lectkit/options";
import type { DEBIAS_METHODS, DebiasSchema } from "../option-schemas.ts";
import type { ModelOptions } from "../run-context.ts";

export type DebiasMethod = (typeof DEBIAS_METHODS)[number];

export interface DebiasOptions extends Options<typeof DebiasSchema>, Pick<ModelOptions, "signal" | "onProgress"> {}
