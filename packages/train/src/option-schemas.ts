import { nonNegativeNumber, option, orInfinity, positiveInteger, seedOption } from "@lectkit/options";
import { z } from "zod";

/** Everything, besides the task, that determines the trained weights. Fingerprints depend on the order of fields. */
export const SettingsSchema = z.object({
  epochs: option(positiveInteger.default(3), "n", "number of epochs"),
  batchSize: option(positiveInteger.default(32), "n", "examples in one step"),
  lr: option(nonNegativeNumber.default(2e-5), "rate", "the peak learning rate"),
  weightDecay: option(nonNegativeNumber.default(0), "rate", "AdamW's weight decay"),
  warmup: option(nonNegativeNumber.lt(1).default(0), "fraction", "the fraction of steps over which `lr` rises"),
  /** The fraction of the peak rate at which the schedule starts and ends. ULMFiT's slanted triangle has 1/32. */
  floor: nonNegativeNumber.max(1).optional(),
  clip: option(z.number().positive().default(1), "norm", "the maximum global norm of the gradient"),
  seed: seedOption,
  /** If set, the schedule restarts with each epoch, at this fraction of the previous epoch's peak rate. */
  restartFactor: nonNegativeNumber.optional(),
});

export const CheckpointSchema = z.object({
  activationMemory: option(
    orInfinity(nonNegativeNumber).optional(),
    "GB",
    "split a batch into micro-batches beyond this (default: 2; on cuda, the GPU's memory)",
  ),
  checkpointMinutes: option(orInfinity(nonNegativeNumber).default(10), "minutes", "time between checkpoints"),
});
