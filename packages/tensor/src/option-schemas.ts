import { option, positiveInteger } from "@lectkit/options";
import { z } from "zod";
import { BACKEND_CHOICES, PRECISIONS } from "./registry.ts";

export const BackendSchema = z.object({
  backend: option(z.enum(BACKEND_CHOICES).default("auto"), "name", "auto selects the fastest that works"),
  precision: option(z.enum(PRECISIONS).default("fp32"), "name", "the numeric precision"),
  threads: option(positiveInteger.optional(), "n", "number of threads (default: one for each CPU core)"),
});

export const TensorFlowSetupSchema = z.object({
  libtensorflow: option(
    z.string().optional(),
    "dir",
    "build against this copy, which has lib and include, instead of downloading one",
  ),
});
