import { ONNX_TYPE, type OnnxBuilder } from "@lectkit/tensor/onnx";

/** A constant size, or the name of an ONNX value that holds one. */
type Dimension = string | number;

/** The padded inputs of an exported model, and shorthands for the ONNX operations that derive its other inputs. */
export class PaddedBatch {
  readonly onnx: OnnxBuilder;
  /** int32 [rowCount, length] */
  readonly ids: string;
  /** int32 [rowCount, length]: 1 for a token and 0 for padding, which is on the right. */
  readonly mask: string;
  /** int64 [1] */
  readonly rowCount: string;
  /** int64 [1] */
  readonly length: string;

  constructor(onnx: OnnxBuilder) {
    this.onnx = onnx;
    this.ids = this.declareInput("input_ids");
    this.mask = this.declareInput("attention_mask");
    this.rowCount = onnx.op("Shape", [this.ids], { start: 0, end: 1 });
    this.length = onnx.op("Shape", [this.ids], { start: 1, end: 2 });
  }

  declareInput(name: string): string {
    return this.cast(this.onnx.input(name, "int64", ["sequences", "length"]), "int32");
  }

  cast(x: string, type: keyof typeof ONNX_TYPE): string {
    return this.onnx.op("Cast", [x], { to: ONNX_TYPE[type] });
  }

  createInt32(value: number): string {
    return this.onnx.constant("int32", [], [value]);
  }

  reshape(x: string, ...shape: Dimension[]): string {
    return this.onnx.op("Reshape", [x, this.#buildShape(shape)]);
  }

  /** The int32 values 0, 1, 2 and so on, in `shape`. */
  buildRange(...shape: Dimension[]): string {
    const count = this.cast(this.onnx.op("ReduceProd", [this.#buildShape(shape)], { keepdims: 0 }), "int32");
    return this.reshape(this.onnx.op("Range", [this.createInt32(0), count, this.createInt32(1)]), ...shape);
  }

  /** The index of each row's first token in the flattened batch: int32 [rowCount]. */
  buildRowStarts(): string {
    return this.onnx.op("Mul", [this.buildRange(this.rowCount), this.cast(this.length, "int32")]);
  }

  #buildShape(shape: Dimension[]): string {
    const sizes = shape.map((size) => (typeof size === "number" ? this.onnx.integers(size) : size));
    return this.onnx.op("Concat", sizes, { axis: 0 });
  }
}
