import { option } from "@lectkit/options";
import { z } from "zod";

export const PlaygroundSchema = z.object({
  port: option(z.int().min(0).max(65_535).default(8420), "n", "0 selects a free port"),
});
