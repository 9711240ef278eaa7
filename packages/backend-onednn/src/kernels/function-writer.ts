import { getFactor, isSameDim, resolveDim, type Sizes, stripReshapes, type Value } from "@lectkit/compiler";
import type { Dim } from "@lectkit/graph";

// A kernel is a WebAssembly function over a range of rows and a range of columns. It makes one or more passes over each
// row. A pass walks the row in spans, within which every address is linear in the column, and a span in vectors.

export const LANE_COUNT = 4;
const INTERLEAVED_VECTOR_COUNT = 4;
const MIN_INTERLEAVED_STATEMENTS = 20;

/** A value's address, or an integer. */
export type Argument = Value | ((sizes: Sizes) => number);

/** The loop that a statement is in. Each statement goes in the outermost one that defines its operands. */
const LEVEL = { kernel: 0, row: 1, span: 2, vector: 3 } as const;
const LEVEL_PREFIXES = ["k", "r", "s", "v"];
const LEVEL_PATTERNS = [/^/, /\$(?:r\d|row\))/, /\$(?:s\d|spanStart)/, /\$(?:v\d|offset)/];

export const WIDTH = "(local.get $width)";
export const ROW = "(local.get $row)";
/** The column at which the span starts. */
export const SPAN_START = "(local.get $spanStart)";
/** The vector's first column, counted from the start of the span. */
export const OFFSET = "(local.get $offset)";
/** The address of memory that only this thread uses. */
export const SCRATCH = "(local.get $scratch)";

const PARAMETERS = ["arguments", "rowStart", "rowEnd", "columnStart", "columnEnd", "scratch"];
const LOCALS = ["width", "spanLength", "row", "column", "spanStart", "offset", "limit"];

interface Pass {
  /** Statements, by level. Those of the row level precede the pass. */
  statements: string[][];
  /** The vector level again, for the last columns of a span. It has one column in all lanes. */
  remainder: string[];
  /** The locals that hold only during this pass, by expression. */
  locals: Map<string, string>;
}

/** `statements` for several consecutive vectors in turn. A CPU overlaps their latencies, as it cannot across a long loop. */
function interleave(statements: string[]): string[] {
  return statements.flatMap((statement) =>
    Array.from({ length: INTERLEAVED_VECTOR_COUNT }, (_, copy) =>
      statement
        .replaceAll(OFFSET, `(i64.add ${OFFSET} (i64.const ${copy * LANE_COUNT}))`)
        .replaceAll(/\$v\d+/g, `$&${"_".repeat(copy)}`),
    ),
  );
}

/** An unrolled loop has thousands of equal kernels, which are formatted once. */
const codeByStatements = new Map<string, string>();

/** Writes a kernel's WebAssembly text. Expressions are folded instructions, and equal ones are computed once. */
export class FunctionWriter {
  readonly arguments: Argument[] = [];
  readonly spanLength: Dim;
  /** The pass that statements are added to. */
  passIndex = 0;
  readonly #isOneSpan: boolean;
  readonly #passes: Pass[] = [];
  readonly #prologue: string[] = [];
  readonly #declarations: string[] = [];
  readonly #locals = new Map<string, string>();
  readonly #parameters = new Map<unknown, string>();

  /** `spanLength` must divide `width`. */
  constructor(width: Dim, spanLength: Dim) {
    this.spanLength = spanLength;
    this.#isOneSpan = isSameDim(width, spanLength);
    this.#prologue.push(`(local.set $width ${this.formatDim(width)})`);
    this.#prologue.push(`(local.set $spanLength ${this.formatDim(spanLength)})`);
  }

  get #pass(): Pass {
    while (this.#passes.length <= this.passIndex)
      this.#passes.push({ statements: [this.#prologue, [], [], []], remainder: [], locals: new Map() });
    return this.#passes[this.passIndex]!;
  }

  /** A local's name has its level: `$v12` is in the vector loop, as `$offset` is. */
  #getLevel(code: string): number {
    return Math.max(
      0,
      LEVEL_PATTERNS.findLastIndex((pattern) => pattern.test(code)),
    );
  }

  /** Adds a statement. `remainderCode` replaces it for the last columns of a span. */
  emit(code: string, remainderCode = code, level = this.#getLevel(code)): void {
    this.#pass.statements[level]!.push(code);
    if (level === LEVEL.vector) this.#pass.remainder.push(remainderCode);
  }

  #declare(type: string, level: number): string {
    const name = `$${LEVEL_PREFIXES[level]}${this.#declarations.length}`;
    this.#declarations.push(`(local ${name} ${type})`);
    return name;
  }

  /** Computes `expression` into a local, and returns the expression that reads it. */
  define(type: "i64" | "v128", expression: string, remainderExpression = expression): string {
    const level = this.#getLevel(expression);
    return (level >= LEVEL.span ? this.#pass.locals : this.#locals).getOrInsertComputed(expression, () => {
      const name = this.#declare(type, level);
      this.emit(`(local.set ${name} ${expression})`, `(local.set ${name} ${remainderExpression})`, level);
      return `(local.get ${name})`;
    });
  }

  /** Folds this pass's vectors with `instruction`. Later passes may read the result, which has a partial in each lane. */
  accumulate(instruction: string, identity: string, vector: string): string {
    const name = this.#declare("v128", LEVEL.row);
    const formatUpdate = (operand: string): string =>
      `(local.set ${name} (${instruction} (local.get ${name}) ${operand}))`;
    const firstLane = `(f32x4.replace_lane 0 ${identity} (f32x4.extract_lane 0 ${vector}))`;
    this.emit(`(local.set ${name} ${identity})`, undefined, LEVEL.row);
    this.emit(formatUpdate(vector), formatUpdate(firstLane), LEVEL.vector);
    return `(local.get ${name})`;
  }

  /** A parameter for each distinct `key`. Unlike a literal, it lets tasks that differ only in `argument` share a kernel. */
  getParameter(key: unknown, argument: Argument): string {
    return this.#parameters.getOrInsertComputed(key, () => {
      const offset = 8 * (this.arguments.push(argument) - 1);
      return this.define("i64", `(i64.trunc_f64_s (f64.load offset=${offset} (local.get $arguments)))`);
    });
  }

  getAddress(value: Value): string {
    return this.getParameter(stripReshapes(value), stripReshapes(value));
  }

  /** A literal if `dim` is static. */
  formatDim(dim: Dim): string {
    return typeof dim === "number"
      ? `(i64.const ${dim})`
      : this.getParameter(JSON.stringify(dim), (sizes) => resolveDim(dim, sizes));
  }

  #formatPass({ statements, remainder }: Pass): string {
    const formatLoop = (body: string[], step: number): string => {
      const fits = `(i64.le_s (i64.add ${OFFSET} (i64.const ${step})) (local.get $limit))`;
      const advance = `(local.set $offset (i64.add ${OFFSET} (i64.const ${step})))`;
      return `(if ${fits} (then (loop ${body.join("\n")} ${advance} (br_if 0 ${fits}))))`;
    };
    const beforePass = statements[LEVEL.row]!.join("\n");
    if (remainder.length === 0) return beforePass;
    const [column, spanLength] = ["(local.get $column)", "(local.get $spanLength)"];
    const columnCount = `(i64.sub (local.get $columnEnd) ${SPAN_START})`;
    return `${beforePass}
(local.set $column (local.get $columnStart))
(loop
  ${this.#isOneSpan ? "" : `(local.set $spanStart (i64.sub ${column} (i64.rem_u ${column} ${spanLength})))`}
  (local.set $offset (i64.sub ${column} ${SPAN_START}))
  (local.set $limit (select ${spanLength} ${columnCount} (i64.lt_s ${spanLength} ${columnCount})))
  ${statements[LEVEL.span]!.join("\n")}
  ${remainder.length < MIN_INTERLEAVED_STATEMENTS ? "" : formatLoop(interleave(statements[LEVEL.vector]!), INTERLEAVED_VECTOR_COUNT * LANE_COUNT)}
  ${formatLoop(statements[LEVEL.vector]!, LANE_COUNT)}
  ${getFactor(this.spanLength) % LANE_COUNT === 0 ? "" : formatLoop(remainder, 1)}
  (br_if 0 (i64.lt_s (local.tee $column (i64.add ${SPAN_START} (local.get $limit))) (local.get $columnEnd))))`;
  }

  /**
   * The function's parameters, locals and body. The range of rows must not be empty, and that of columns must start at
   * a multiple of LANE_COUNT. Parameters are f64, because JavaScript would have to allocate a BigInt for an i64.
   */
  format(): string {
    const statements = this.#passes.map(({ statements }) => statements.map((level) => level.join()).join(";"));
    const key = `${this.#isOneSpan} ${getFactor(this.spanLength) % LANE_COUNT} ${statements.join("|")}`;
    return codeByStatements.getOrInsertComputed(key, () => this.#formatFunction());
  }

  #formatFunction(): string {
    const declarations = this.#declarations.flatMap((local) => (local.includes("$v") ? interleave([local]) : local));
    return `${PARAMETERS.map(() => "(param f64)").join(" ")}
${[...PARAMETERS, ...LOCALS].map((name) => `(local $${name} i64)`).join(" ")} ${declarations.join(" ")}
${PARAMETERS.map((name, index) => `(local.set $${name} (i64.trunc_f64_s (local.get ${index})))`).join("\n")}
${this.#prologue.join("\n")}
(local.set $row (local.get $rowStart))
(loop
${this.#passes.map((pass) => this.#formatPass(pass)).join("\n")}
(br_if 0 (i64.lt_s (local.tee $row (i64.add ${ROW} (i64.const 1))) (local.get $rowEnd))))`;
  }
}
