import { createShapeAttribute, createTypeAttribute, type TfBuilder, type Value } from "./builder.ts";

const FLOAT = { dtype: createTypeAttribute("float32") };

/** A session's variables, as resources that stay on the device. */
export class TfVariables {
  readonly #tf: TfBuilder;
  readonly #shapes: Record<string, { shape: number[] }>;

  constructor(tf: TfBuilder, shapes: Record<string, { shape: number[] }>) {
    this.#tf = tf;
    this.#shapes = shapes;
  }

  #handle(name: string): Value {
    const attributes = { ...FLOAT, shape: createShapeAttribute(this.#shapes[name]!.shape), shared_name: { s: name } };
    return this.#tf.once(["variable", name], () => this.#tf.node("VarHandleOp", "resource", [], attributes));
  }

  read(name: string, after: Value[] = []): Value {
    return this.#tf.node("ReadVariableOp", "float32", [this.#handle(name)], FLOAT, after);
  }

  /** The result has no value: it can only be waited for. */
  assign(name: string, value: Value, after: Value[] = []): Value {
    return this.#tf.node("AssignVariableOp", "float32", [this.#handle(name), value], FLOAT, after);
  }

  /** Updates a weight and its two moments in one pass. `operands` are TensorFlow's, from beta1_power to grad. */
  applyAdam(names: string[], operands: Value[], after: Value[]): Value {
    const inputs = [...names.map((name) => this.#handle(name)), ...operands];
    return this.#tf.node("ResourceApplyAdam", "float32", inputs, { T: FLOAT.dtype }, after);
  }

  /** A value that is ready once `effects` have happened. The binding can run only what leads to a value. */
  done(effects: Value[]): Value {
    return this.#tf.constant("int32", [], [0], effects);
  }

  zero(names: string[]): Value {
    const tf = this.#tf;
    const zeros = (name: string): Value =>
      tf.op("BroadcastTo", [tf.constant("float32", [], [0]), tf.integers(...this.#shapes[name]!.shape)]);
    return this.done(names.map((name) => this.assign(name, zeros(name))));
  }

  /**
   * Reads and writes the variable whose position is fed to `index`. TensorFlow takes tens of milliseconds to prepare
   * each new set of feeds and fetches, so all variables share one, and switches choose among them.
   */
  access(): Record<"index" | "values" | "read" | "written", Value> {
    const tf = this.#tf;
    const index = tf.placeholder("int32", []);
    const values = tf.placeholder("float32", [-1]);
    const branches = Object.entries(this.#shapes).map(([name, { shape }], i) => {
      const chosen = tf.op("Equal", [index, tf.constant("int32", [], [i])]);
      const ifChosen = (x: Value): Value =>
        tf.op("Identity", [{ ...x, name: `${tf.op("Switch", [x, chosen]).name}:1` }]);
      // What is fed may be JavaScript's own memory.
      const copy = tf.op("DeepCopy", [tf.op("Reshape", [ifChosen(values), tf.integers(...shape)])]);
      return { read: this.read(name, [ifChosen(index)]), written: this.done([this.assign(name, copy)]) };
    });
    const merge = (side: "read" | "written"): Value =>
      tf.op(
        "Merge",
        branches.map((branch) => branch[side]),
        { N: { i: branches.length } },
      );
    return { index, values, read: merge("read"), written: merge("written") };
  }
}
