import { flag, option } from "@lectkit/options";
import { z } from "zod";

export const overwriteOption = flag("replace what is already at `out`");

export const RunDirectorySchema = z.object({
  out: option(z.string(), "dir", "the output directory"),
  resume: flag("continue from the checkpoint in `out`"),
  overwrite: overwriteOption,
});
