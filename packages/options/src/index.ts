export { describeType } from "./describe-type.ts";
export {
  type FlagMetadata,
  flag,
  getFlagMetadata,
  libraryValue,
  list,
  nonNegativeNumber,
  option,
  orInfinity,
  positiveInteger,
  seedOption,
} from "./fields.ts";
export { type Options, parseOptions, removeDefaults } from "./parse.ts";
