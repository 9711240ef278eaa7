import { removeDefaults } from "@lectkit/options";
import { SwitchSchema } from "./option-schemas.ts";

/** The schema of `SwitchOptions` as JSON, for job inputs and reports. */
export const SwitchSettings = removeDefaults(SwitchSchema);
