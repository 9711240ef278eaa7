import { createSwitcher, rulesOf, type SwitchOptions, SwitchSettings } from "@lectkit/codeswitch";
import { type JobKind, shardWork } from "@lectkit/jobs";
import { z } from "zod";

/** A rewritten text, and a rule id for each time that a rule fired. */
export interface Counterpart {
  text: string;
  fired: string[];
}

/** The job definition for a shard of `augment`. */
export default function switchJob(): JobKind<SwitchOptions & { texts: string[] }, Counterpart[]> {
  return {
    name: "switch",
    Input: z.object({ ...SwitchSettings.shape, texts: z.array(z.string()) }),
    ...shardWork(async (settings: SwitchOptions) => {
      const switcher = createSwitcher(settings);
      return {
        run: (texts) => texts.map(switcher.switch).map(({ text, edits }) => ({ text, fired: edits.flatMap(rulesOf) })),
      };
    }),
  };
}
