/** Each primitive as WebAssembly SIMD instructions on a pair of doubles. */

import type { Primitive } from "../graph/expr.ts";

/** What a rule needs from the function that it is written into. Values are WebAssembly text. */
export interface Emitter {
  /** A constant in both lanes: a double, or a bit pattern. */
  literal(value: number | bigint): string;
  /** Computes a value now, and names it for use any number of times. */
  keep(value: string): string;
}

const simd =
  (instruction: string) =>
  (...operands: string[]): string =>
    `${operands.join(" ")} ${instruction}`;

const [add, sub, mul, div, less, lower, higher] = ["add", "sub", "mul", "div", "lt", "pmin", "pmax"].map((name) =>
  simd(`f64x2.${name}`),
);
const [select, and, or, addBits] = ["v128.bitselect", "v128.and", "v128.or", "i64x2.add"].map(simd);

/** ln 2 in two parts. The first has few enough bits that its multiples are exact. */
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;
const SMALLEST_NORMAL = 2 ** -1022;
const SQRT_HALF_BITS = 0x3fe6a09e667f3bcdn;
const ONE_BITS = 0x3ff0000000000000n;

function horner(e: Emitter, coefficients: readonly number[], x: string): string {
  const [first, ...rest] = coefficients;
  return rest.length === 0 ? e.literal(first) : add(mul(horner(e, rest, x), x), e.literal(first));
}

/**
 * eˣ = scale·(1 + fraction), where scale = 2ⁿ and fraction = eʳ − 1 for r = x − n ln 2, by the (6, 6) Padé
 * approximant. The clamp makes the scale 0 or infinity where eˣ leaves the range of normal doubles.
 */
function reduceExp(e: Emitter, x: string): { scale: string; fraction: string } {
  const clamped = e.keep(lower(higher(x, e.literal(-709.1)), e.literal(709.5)));
  // Adding 1.5·2⁵² rounds to a whole number, and leaves n + 1023 in the low bits.
  const rounder = e.literal(1.5 * 2 ** 52 + 1023);
  const shifted = e.keep(add(mul(clamped, e.literal(Math.LOG2E)), rounder));
  const n = e.keep(sub(shifted, rounder));
  const r = e.keep(sub(sub(clamped, mul(n, e.literal(LN2_HIGH))), mul(n, e.literal(LN2_LOW))));
  const r2 = e.keep(mul(r, r));
  const even = horner(e, [332640, 37800, 420, 0.5], r2);
  const odd = e.keep(mul(r, horner(e, [166320, 5040, 21], r2)));
  return { scale: e.keep(`${shifted} i32.const 52 i64x2.shl`), fraction: e.keep(div(add(odd, odd), sub(even, odd))) };
}

/** x = 2ᵏ·m with m in [√½, √2), and log m = 2 artanh s for s = (m − 1)/(m + 1). */
function log(e: Emitter, x: string): string {
  const bits = e.keep(addBits(x, e.literal(ONE_BITS - SQRT_HALF_BITS)));
  const k = sub(or(`${bits} i32.const 52 i64x2.shr_u`, e.literal(2 ** 52)), e.literal(2 ** 52 + 1023));
  const m = e.keep(addBits(and(bits, e.literal(2n ** 52n - 1n)), e.literal(SQRT_HALF_BITS)));
  const s = e.keep(div(sub(m, e.literal(1)), add(m, e.literal(1))));
  const s2 = e.keep(mul(s, s));
  const s4 = e.keep(mul(s2, s2));
  const terms = (denominators: number[]): string =>
    horner(
      e,
      denominators.map((d) => 2 / d),
      s4,
    );
  const series = add(terms([1, 5, 9, 13, 17]), mul(s2, terms([3, 7, 11, 15, 19])));
  const regular = add(mul(k, e.literal(Math.LN2)), mul(s, series));
  const belowRange = or(e.literal(-Infinity), less(x, e.literal(0)));
  return select(belowRange, select(regular, x, less(x, e.literal(Infinity))), less(x, e.literal(SMALLEST_NORMAL)));
}

/** Every operand is a kept value. */
export const PRIMITIVES: Record<Primitive, (e: Emitter, ...operands: string[]) => string> = {
  copy: (_, x) => x,
  detach: (_, x) => x,
  neg: (_, x) => `${x} f64x2.neg`,
  abs: (_, x) => `${x} f64x2.abs`,
  sqrt: (_, x) => `${x} f64x2.sqrt`,
  add: (_, a, b) => add(a, b),
  sub: (_, a, b) => sub(a, b),
  mul: (_, a, b) => mul(a, b),
  div: (_, a, b) => div(a, b),
  max: (_, a, b) => higher(a, b),
  min: (_, a, b) => lower(a, b),
  ifLess: (_, a, b, x, y) => select(x, y, less(a, b)),
  exp: (e, x) => {
    const { scale, fraction } = reduceExp(e, x);
    return mul(scale, add(fraction, e.literal(1)));
  },
  expm1: (e, x) => {
    const { scale, fraction } = reduceExp(e, x);
    // Capping the scale in the product keeps an overflow infinite, where ∞ − ∞ would be NaN.
    return add(mul(lower(scale, e.literal(2 ** 1023)), fraction), sub(scale, e.literal(1)));
  },
  log,
  log1p: (e, x) => {
    // The second term restores what rounding 1 + x lost, which only matters near 0.
    const u = e.keep(add(x, e.literal(1)));
    const lost = div(sub(x, sub(u, e.literal(1))), u);
    return add(log(e, u), and(lost, less(`${x} f64x2.abs`, e.literal(1))));
  },
};
