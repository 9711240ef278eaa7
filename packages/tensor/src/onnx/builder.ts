import type { Dim } from "@lectkit/graph";
import protobuf from "protobufjs";

/** The part of ONNX's wire format that lectkit writes. */
const SCHEMA = `syntax = "proto2";
message Model { optional int64 ir_version = 1; optional Graph graph = 7; repeated Opset opsets = 8; }
message Opset { optional string domain = 1; optional int64 version = 2; }
message Graph {
  repeated Node nodes = 1; optional string name = 2; repeated Tensor initializers = 5;
  repeated Value inputs = 11; repeated Value outputs = 12; repeated Value values = 13;
}
message Node {
  repeated string inputs = 1; repeated string outputs = 2; optional string op = 4;
  repeated Attribute attributes = 5; optional string domain = 7;
}
message Attribute {
  optional string name = 1; optional float f = 2; optional int64 i = 3; optional string s = 4;
  repeated int64 ints = 8; optional int32 type = 20;
}
message Tensor { repeated int64 dims = 1; optional int32 type = 2; optional string name = 8; optional bytes data = 9; }
message Value { optional string name = 1; optional Type type = 2; }
message Type { optional TensorType tensor = 1; }
message TensorType { optional int32 type = 1; optional Shape shape = 2; }
message Shape { repeated Dim dims = 1; }
message Dim { optional int64 size = 1; optional string name = 2; }`;

export const ONNX_TYPE = { float32: 1, uint8: 2, int8: 3, int32: 6, int64: 7 } as const;
type ElementType = keyof typeof ONNX_TYPE;

/** A bare number is an integer. */
type Attribute = number | number[] | string | { float: number };

function encodeAttribute([name, value]: [string, Attribute]): object {
  if (typeof value === "number") return { name, type: 2, i: value };
  if (typeof value === "string") return { name, type: 3, s: value };
  return Array.isArray(value) ? { name, type: 7, ints: value } : { name, type: 1, f: value.float };
}

/** Collects an ONNX graph. Values are names. Asking twice for the same operation or constant gives the same name. */
export class OnnxBuilder {
  readonly #nodes: { inputs: string[]; outputs: string[]; [field: string]: unknown }[] = [];
  readonly #initializers: object[] = [];
  readonly #inputs = new Map<string, object>();
  readonly #outputs: object[] = [];
  readonly #shaped = new Map<string, object>();
  readonly #renamed = new Map<string, string>();
  readonly #known = new Map<string, string>();

  #once(key: unknown, make: (name: string) => void): string {
    const text = JSON.stringify(key);
    let name = this.#known.get(text);
    if (name === undefined) {
      name = `v${this.#known.size}`;
      this.#known.set(text, name);
      make(name);
    }
    return name;
  }

  #describe(name: string, type: ElementType, shape: (Dim | string)[]): object {
    const dims = shape.map((dim) => {
      if (typeof dim === "number") return { size: dim };
      return {
        name: typeof dim === "string" ? dim : [...dim.names, ...(dim.factor > 1 ? [dim.factor] : [])].join("*"),
      };
    });
    return { name, type: { tensor: { type: ONNX_TYPE[type], shape: { dims } } } };
  }

  /** The inputs that something reads. The others are left out of the model. */
  get inputNames(): string[] {
    const read = new Set(this.#nodes.flatMap(({ inputs }) => inputs));
    return [...this.#inputs.keys()].filter((name) => read.has(name));
  }

  input(name: string, type: ElementType, shape: (Dim | string)[]): string {
    this.#inputs.set(name, this.#describe(name, type, shape));
    return name;
  }

  output(name: string, value: string, shape: (Dim | string)[]): void {
    // An Identity would cost a copy, so a computed value takes the output's name if it is free to.
    const free = !this.#renamed.has(value) && this.#nodes.some(({ outputs }) => outputs.includes(value));
    if (free) this.#renamed.set(value, name);
    else this.#nodes.push({ op: "Identity", inputs: [value], outputs: [name] });
    this.#outputs.push(this.#describe(name, "float32", shape));
  }

  /** States a value's shape, where onnxruntime could not infer the names of its sizes. */
  shaped(value: string, type: ElementType, shape: Dim[]): string {
    this.#shaped.set(value, this.#describe(value, type, shape));
    return value;
  }

  /** Gives the first result's name. Further results are that name followed by `.1`, `.2` and so on. */
  op(op: string, inputs: string[], attributes: Record<string, Attribute> = {}, results = 1): string {
    return this.#once([op, inputs, attributes], (name) => {
      const [domain, type] = op.includes(":") ? op.split(":") : ["", op];
      const outputs = Array.from({ length: results }, (_, i) => (i ? `${name}.${i}` : name));
      this.#nodes.push({
        op: type,
        domain,
        inputs,
        outputs,
        attributes: Object.entries(attributes).map(encodeAttribute),
      });
    });
  }

  /** A constant whose values are named by `key`. */
  initializer(key: unknown, type: ElementType, dims: number[], values: () => ArrayBufferView): string {
    return this.#once([type, dims, key], (name) => {
      const { buffer, byteOffset, byteLength } = values();
      this.#initializers.push({
        name,
        dims,
        type: ONNX_TYPE[type],
        data: new Uint8Array(buffer, byteOffset, byteLength),
      });
    });
  }

  constant(type: "float32" | "int32", dims: number[], values: number[]): string {
    return this.initializer(
      values.map(String),
      type,
      dims,
      () => new (type === "int32" ? Int32Array : Float32Array)(values),
    );
  }

  integers(...values: number[]): string {
    return this.initializer(values, "int64", [values.length], () => BigInt64Array.from(values, BigInt));
  }

  /** A `portable` model keeps to opset 18, which runtimes since 2023 read. */
  encode(portable = false): Uint8Array {
    const named = (values: string[]): string[] => values.map((value) => this.#renamed.get(value) ?? value);
    const graph = {
      name: "lectkit",
      nodes: this.#nodes.map((node) => ({ ...node, inputs: named(node.inputs), outputs: named(node.outputs) })),
      initializers: this.#initializers,
      inputs: this.inputNames.map((name) => this.#inputs.get(name)),
      outputs: this.#outputs,
      values: [...this.#shaped].flatMap(([name, value]) => (this.#renamed.has(name) ? [] : [value])),
    };
    const opsets = [
      { domain: "", version: portable ? 18 : 23 },
      { domain: "com.microsoft", version: 1 },
    ];
    return protobuf
      .parse(SCHEMA)
      .root.lookupType("Model")
      .encode({ irVersion: portable ? 8 : 11, opsets, graph })
      .finish();
  }
}
