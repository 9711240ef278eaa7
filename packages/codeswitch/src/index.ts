export {
  getVariety,
  resolveVarieties,
  VARIETIES,
  VARIETY_IDS,
  type Variety,
  type VarietyId,
} from "@lectkit/tmsp-rules";
export { alignTexts, type Difference } from "./align.ts";
export { PRESETS, type Preset } from "./option-schemas.ts";
export { type Edit, rulesOf, type Span, type Switched } from "./render.ts";
export { SwitchSettings } from "./settings.ts";
export {
  ALL_RULES,
  checkRule,
  createSwitcher,
  idleNote,
  type Switcher,
  type SwitchOptions,
} from "./switcher.ts";
