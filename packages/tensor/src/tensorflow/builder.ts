import protobuf from "protobufjs";

/** The part of TensorFlow's wire format that lectkit writes. */
const SCHEMA = `syntax = "proto2";
message SavedModel { optional int64 version = 1; repeated MetaGraph graphs = 2; }
message MetaGraph { optional MetaInfo info = 1; optional Graph graph = 2; }
message MetaInfo { repeated string tags = 4; }
message Graph { repeated Node nodes = 1; optional Versions versions = 4; }
message Versions { optional int32 producer = 1; }
message Node {
  optional string name = 1; optional string op = 2; repeated string inputs = 3; optional string device = 4;
  map<string, Attribute> attributes = 5;
}
message Attribute {
  optional string s = 2; optional int64 i = 3; optional float f = 4; optional bool b = 5;
  optional int32 type = 6; optional Shape shape = 7; optional Tensor tensor = 8;
}
message Shape { repeated Dim dims = 2; }
message Dim { optional int64 size = 1; }
message Tensor { optional int32 type = 1; optional Shape shape = 2; optional bytes data = 4; }`;

export const TF_TYPE = { float32: 1, int32: 3, bool: 10, bfloat16: 14, resource: 20 } as const;
export type TfType = keyof typeof TF_TYPE;
export const TAG = "serve";
/** The GraphDef version of TensorFlow 2.8. */
const PRODUCER = 987;

/** An operation's output: `node`, or `node:1` for its second. */
export interface Value {
  name: string;
  type: TfType;
}

interface TfNode {
  name: string;
  op: string;
  /** Names of values, then `^node` for each node that must run first. */
  inputs: string[];
  attributes: Record<string, object>;
}

export const createTypeAttribute = (type: TfType): object => ({ type: TF_TYPE[type] });
/** A size of -1 is unknown. */
export const createShapeAttribute = (sizes: number[]): object => ({ shape: { dims: sizes.map((size) => ({ size })) } });

/** Collects a TensorFlow graph. */
export class TfBuilder {
  readonly #nodes: TfNode[] = [];
  readonly #known = new Map<string, Value>();

  /** Adds a node with just these attributes. */
  node(op: string, type: TfType, inputs: Value[], attributes: TfNode["attributes"], after: Value[] = []): Value {
    const name = `n${this.#nodes.length}`;
    const names = [...inputs.map((input) => input.name), ...after.map((input) => `^${input.name}`)];
    this.#nodes.push({ name, op, inputs: names, attributes });
    return { name, type };
  }

  /** Adds an operation whose result, and attribute T, have the type of its first input. */
  op(op: string, inputs: Value[], attributes: TfNode["attributes"] = {}): Value {
    const { type } = inputs[0]!;
    return this.node(op, type, inputs, { T: createTypeAttribute(type), ...attributes });
  }

  /** Makes a value the first time that `key` is asked for. */
  once(key: unknown, make: () => Value): Value {
    return this.#known.getOrInsertComputed(JSON.stringify(key), make);
  }

  constant(type: "float32" | "int32", sizes: number[], values: number[], after: Value[] = []): Value {
    return this.once([type, sizes, values.map(String), after], () => {
      const data = Buffer.from(new (type === "int32" ? Int32Array : Float32Array)(values).buffer);
      const tensor = { ...createTypeAttribute(type), ...createShapeAttribute(sizes), data };
      return this.node("Const", type, [], { dtype: createTypeAttribute(type), value: { tensor } }, after);
    });
  }

  integers(...values: number[]): Value {
    return this.constant("int32", [values.length], values);
  }

  placeholder(type: TfType, sizes: number[]): Value {
    return this.node("Placeholder", type, [], { dtype: createTypeAttribute(type), shape: createShapeAttribute(sizes) });
  }

  cast(x: Value, type: TfType): Value {
    return x.type === type
      ? x
      : this.node("Cast", type, [x], { SrcT: createTypeAttribute(x.type), DstT: createTypeAttribute(type) });
  }

  /** The content of saved_model.pb. */
  encode(): Uint8Array {
    const graph = { nodes: this.#nodes, versions: { producer: PRODUCER } };
    const model = { version: 1, graphs: [{ info: { tags: [TAG] }, graph }] };
    return protobuf.parse(SCHEMA).root.lookupType("SavedModel").encode(model).finish();
  }
}
