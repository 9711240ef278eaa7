import type { MapFunction } from "@lectkit/compiler";
import type { FunctionWriter } from "./function-writer.ts";

// WebAssembly has no transcendental instructions. These approximations have a relative error below 1e-6.

/** An expression of type v128, or a constant for every lane. */
type Operand = string | number;

const LN2_HIGH = 0.693359375;
/** Added to a float below 2²², it leaves the nearest integer, plus the exponent bias, in the low bits of the sum. */
const ROUNDING_OFFSET = 1.5 * 2 ** 23 + 127;
/** erf(x) ≈ x · P(x²) / Q(x²), a minimax fit of the relative error up to ERF_LIMIT, beyond which erf is ±1 in float32. */
const ERF_LIMIT = 3.9;
const ERF_NUMERATOR = [1.12837887, 0.310466514, 0.0669284437, 0.00839755622, 0.000300248148];
const ERF_DENOMINATOR = [1, 0.608468909, 0.162177927, 0.0243838861, 0.00211582417, 1.75670758e-5];

/** Vector arithmetic in a kernel. */
export class VectorMath {
  readonly #writer: FunctionWriter;

  constructor(writer: FunctionWriter) {
    this.#writer = writer;
  }

  formatFloat(value: number): string {
    const literal = String(Math.fround(value)).replace("Infinity", "inf").replace("NaN", "nan");
    return this.#writer.define("v128", `(f32x4.splat (f32.const ${literal}))`);
  }

  formatInteger(value: number): string {
    return this.#writer.define("v128", `(i32x4.splat (i32.const ${value}))`);
  }

  apply(instruction: string, ...operands: Operand[]): string {
    const expressions = operands.map((operand) => (typeof operand === "number" ? this.formatFloat(operand) : operand));
    return this.#writer.define("v128", `(${instruction} ${expressions.join(" ")})`);
  }

  #applyFloat(name: string, ...operands: Operand[]): string {
    return this.apply(`f32x4.${name}`, ...operands);
  }

  #shift(direction: "shl" | "shr_u" | "shr_s", x: string, bitCount: number): string {
    return this.apply(`i32x4.${direction}`, x, `(i32.const ${bitCount})`);
  }

  /** `coefficients` start with the constant term. */
  #evaluatePolynomial(x: string, coefficients: number[]): string {
    return coefficients
      .map((coefficient) => this.formatFloat(coefficient))
      .reduceRight((sum, coefficient) => this.#applyFloat("relaxed_madd", sum, x, coefficient));
  }

  /** With these operand orders, a NaN in `x` is kept. */
  #clamp(x: string, min: number, max: number): string {
    return this.#applyFloat("pmin", this.#applyFloat("pmax", x, min), max);
  }

  /** eˣ as scale · (1 + fraction), where scale is a power of 2. At x = -88 it is 0, and at x = 89 it is infinite. */
  #splitExp(x: string): { scale: string; fraction: string } {
    const shifted = this.#applyFloat("relaxed_madd", x, Math.LOG2E, ROUNDING_OFFSET);
    const exponent = this.#applyFloat("sub", shifted, ROUNDING_OFFSET);
    const coarse = this.#applyFloat("relaxed_madd", exponent, -LN2_HIGH, x);
    const reduced = this.#applyFloat("relaxed_madd", exponent, LN2_HIGH - Math.LN2, coarse);
    const series = this.#evaluatePolynomial(reduced, [1, 1 / 2, 1 / 6, 1 / 24, 1 / 120, 1 / 720]);
    return { scale: this.#shift("shl", shifted, 23), fraction: this.#applyFloat("mul", series, reduced) };
  }

  #exp(x: string): string {
    const { scale, fraction } = this.#splitExp(this.#clamp(x, -88, 89));
    return this.#applyFloat("relaxed_madd", scale, fraction, scale);
  }

  /** m / (m + 2) with m = e²ˣ - 1, which keeps its relative accuracy near 0. */
  #tanh(x: string): string {
    const { scale, fraction } = this.#splitExp(this.#clamp(this.#applyFloat("add", x, x), -20, 20));
    const numerator = this.#applyFloat("relaxed_madd", scale, fraction, this.#applyFloat("sub", scale, 1));
    return this.#applyFloat("div", numerator, this.#applyFloat("add", numerator, 2));
  }

  #erf(x: string): string {
    const clamped = this.#clamp(x, -ERF_LIMIT, ERF_LIMIT);
    const square = this.#applyFloat("mul", clamped, clamped);
    const numerator = this.#applyFloat("mul", this.#evaluatePolynomial(square, ERF_NUMERATOR), clamped);
    return this.#applyFloat("div", numerator, this.#evaluatePolynomial(square, ERF_DENOMINATOR));
  }

  /** exponent · ln 2 + 2 artanh((m - 1) / (m + 1)), with the mantissa m in [√½, √2). */
  #log(x: string): string {
    const exponent = this.#shift("shr_s", this.apply("i32x4.sub", x, Math.SQRT1_2), 23);
    const mantissa = this.apply("i32x4.sub", x, this.#shift("shl", exponent, 23));
    const ratio = this.#applyFloat("div", this.#applyFloat("sub", mantissa, 1), this.#applyFloat("add", mantissa, 1));
    const series = this.#evaluatePolynomial(this.#applyFloat("mul", ratio, ratio), [2, 2 / 3, 2 / 5, 2 / 7, 2 / 9]);
    const scaledExponent = this.#applyFloat("mul", this.#applyFloat("convert_i32x4_s", exponent), Math.LN2);
    // √x - 1/√x equals the logarithm at 0, at infinity and below 0.
    const root = this.#applyFloat("sqrt", x);
    return this.apply(
      "v128.bitselect",
      this.#applyFloat("relaxed_madd", series, ratio, scaledExponent),
      this.#applyFloat("sub", root, this.#applyFloat("div", 1, root)),
      this.apply("v128.and", this.#applyFloat("gt", x, 0), this.#applyFloat("lt", x, Infinity)),
    );
  }

  /** A function of float32 operands. */
  compute(name: Exclude<MapFunction, "Convert">, ...operands: string[]): string {
    const x = operands[0]!;
    switch (name) {
      case "Exp":
        return this.#exp(x);
      case "Log":
        return this.#log(x);
      case "Tanh":
        return this.#tanh(x);
      case "Erf":
        return this.#erf(x);
      case "Sigmoid": {
        const odds = this.#exp(this.#applyFloat("neg", x));
        return this.#applyFloat("div", 1, this.#applyFloat("add", odds, 1));
      }
      case "Square":
        return this.#applyFloat("mul", x, x);
      case "Relu":
        return this.#applyFloat("pmax", x, 0);
      case "Step":
        return this.apply("v128.and", this.#applyFloat("gt", x, 0), 1);
      default:
        return this.#applyFloat(name.toLowerCase(), ...operands);
    }
  }

  /** Rounds to nearest, ties to even, as `readInitialValues` does. */
  roundToBfloat16(x: string): string {
    const parity = this.apply("v128.and", this.#shift("shr_u", x, 16), this.formatInteger(1));
    const sum = this.apply("i32x4.add", this.apply("i32x4.add", x, this.formatInteger(0x7fff)), parity);
    return this.apply("v128.and", sum, this.formatInteger(-0x10000));
  }

  #mixBits(value: string): string {
    const fold = (x: string, bitCount: number): string => this.apply("v128.xor", x, this.#shift("shr_u", x, bitCount));
    const first = this.apply("i32x4.mul", fold(value, 16), this.formatInteger(0x85ebca6b));
    return fold(this.apply("i32x4.mul", fold(first, 13), this.formatInteger(0xc2b2ae35)), 16);
  }

  /** The elements of a `RandomMask`, by comparing the 23 bits from which `uniform` in @lectkit/random makes a float. */
  drawMask(seed: string, counters: string, rate: number): string {
    const bits = this.#shift("shr_u", this.#mixBits(this.apply("v128.xor", this.#mixBits(counters), seed)), 9);
    const isKept = this.apply("i32x4.gt_s", bits, this.formatInteger(Math.floor(Math.fround(rate) * 2 ** 23 - 0.5)));
    return this.apply("v128.and", isKept, 1 / (1 - rate));
  }
}
