import { option, positiveInteger } from "@lectkit/options";
import { z } from "zod";

export const ListenSchema = z.object({
  port: option(z.int().min(0).max(65_535).default(8421), "n", "0 selects a free port"),
  host: option(z.string().default("127.0.0.1"), "address", "any but loopback requires LECTKIT_SERVER_TOKEN"),
  maxBatchSize: option(positiveInteger.default(256), "texts", "texts in one call to a model"),
  maxQueueLength: option(positiveInteger.default(4096), "texts", "queued texts beyond which a request gets 429"),
  maxBodyBytes: option(positiveInteger.default(2 ** 20), "n", "body size beyond which a request gets 413"),
});
