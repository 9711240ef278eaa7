// Importing this module loads no rules, so option schemas can be derived from it.
export { STAGES } from "./schema.ts";
export {
  type Alternation,
  type Inflection,
  isTemplate,
  parseTemplate,
  TEMPLATE_FLAGS,
  TEMPLATE_REFERENCE,
  TEMPLATE_TAGS,
  type Template,
  type TemplateElement,
} from "./template.ts";
export { VARIETY_IDS } from "./varieties/variety.ts";
