export type { Corpus } from "./corpora.ts";
export {
  listTables,
  type ReproduceOptions,
  type Reproduction,
  reproduce,
  type TableId,
  type TableInfo,
} from "./reproduce.ts";
export type { Figure, Row } from "./table.ts";
