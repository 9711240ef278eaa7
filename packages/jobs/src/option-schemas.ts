import { flag, option } from "@lectkit/options";
import { z } from "zod";

export const QueueSchema = z.object({
  queue: option(z.string().optional(), "url", "send the work to lectkit worker processes, through redis://…"),
  sharedFolder: option(
    z.string().optional(),
    "dir",
    "the directory that the queue's workers share (default: the current one)",
  ),
});

/** For a command that writes its output file in shards. */
export const ShardSchema = QueueSchema.extend({
  resume: flag("reuse the shards that an interrupted run finished, which is also the default"),
});

export const WorkerSchema = QueueSchema.extend({
  queue: option(z.string(), "url", "a Redis or Valkey server, as redis://…"),
  stallSeconds: option(z.number().positive().default(30), "n", "time after which a silent worker's job is requeued"),
});
