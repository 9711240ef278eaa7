import type { Interval } from "../bootstrap.ts";
import type { Segment } from "../redaction.ts";

// A page as plain data. Every string in it is text, never markup.

export interface Estimate {
  name: string;
  value: number;
  interval?: Interval;
  /** Drawn in bold, as the winner or the deciding row. */
  isHighlighted?: boolean;
  /** An index into the palette, for a series that appears in several charts. */
  colorIndex?: number;
}

export interface Line {
  name: string;
  points: [x: number, y: number][];
  /** An index into the palette. Default: the line's position. */
  colorIndex?: number;
  /** A point to circle, such as the operating point in use. */
  marker?: [x: number, y: number];
}

export type Chart =
  /** Points with their intervals or, where there are none, bars. `limit` is drawn as a dashed line. */
  | { kind: "estimates"; axis: string; rows: Estimate[]; fromZero?: boolean; limit?: number }
  | { kind: "lines"; x: string; y: string; lines: Line[] }
  /** Rows are true classes, and columns are predictions. */
  | { kind: "confusion"; title: string; labels: readonly string[]; counts: number[][] };

export interface Quotation {
  caption: string;
  lines: { name: string; segments: Segment[] }[];
}

export type Block =
  | { kind: "text"; text: string }
  /** A command, which one click selects. */
  | { kind: "code"; caption: string; code: string }
  | { kind: "list"; items: string[] }
  | { kind: "table"; heads: string[]; rows: string[][] }
  | { kind: "quotations"; items: Quotation[] }
  | { kind: "settings"; value: object }
  | Chart;

export interface Page {
  title: string;
  /** The result in a sentence. */
  finding: string;
  /** A word beside the title, such as a verdict. */
  badge?: { text: string; tone: "good" | "bad" | "unsure" };
  /** Shown under the finding, before any heading. */
  summary?: (Block | false | undefined)[];
  /** A block or a section that is `false` or undefined is left out. */
  sections: ({ heading: string; blocks: (Block | false | undefined)[] } | false | undefined)[];
}
