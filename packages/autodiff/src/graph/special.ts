/** Special functions, composed from the primitives so that every back end has them. */

import * as portable from "@ordinalia/portable";
import {
  abs,
  add,
  div,
  elementwise,
  exp,
  expm1,
  ifLess,
  log,
  log1p,
  max,
  mul,
  neg,
  sqrt,
  square,
  sub,
  toExpr,
} from "./elementwise.ts";
import type { Composite, Expr, Operand } from "./expr.ts";

export const LOG_SQRT_2PI: number = 0.5 * portable.log(2 * Math.PI);

/** c₀ + c₁x + c₂x² + …, summed in pairs (Estrin's scheme) so that the processor can overlap the steps. */
function polynomial(coefficients: readonly Operand[], x: Expr): Expr {
  if (coefficients.length === 1) return toExpr(coefficients[0]);
  const pairs: Operand[] = [];
  for (let i = 0; i < coefficients.length; i += 2) pairs.push(add(coefficients[i], mul(coefficients[i + 1] ?? 0, x)));
  return polynomial(pairs, square(x));
}

/** (x + 5) times the Mills ratio, in t = (x − 5)/(x + 5): a Chebyshev fit, from ../mills-coefficients.py. */
const MILLS = [
  1.9280810471531566, -1.6678665951889602, 1.241547061574112, -0.785911075546513, 0.41364471572283257,
  -0.17325473408858127, 0.052125502566804774, -0.00750328279751953, -0.001999963221976319, 0.0013658589724606022,
  -0.0001488271585810802, -0.00012473477062429047, 4.1797125108612834e-5, 9.9721850477847e-6, -6.9115408717165276e-6,
  -8.312058543805336e-7, 1.051840536453858e-6, 9.084093631993089e-8, -1.4317350442875408e-7, -1.3040741682828627e-8,
  1.240113398045516e-8, 1.3515990755322629e-9,
];

/** 4 arctan(x)/x, in x². */
const ARCTANGENT = Array.from({ length: 11 }, (_, k) => (4 * (-1) ** k) / (2 * k + 1));

/** exp(−|x|), written alike for x and −x so that they share it. Expansions are never differentiated, so 0 is no trap. */
const smallerOdds = (x: Expr): Expr => exp(neg(abs(x.op === "neg" ? x.args[0] : x)));

export const EXPANSIONS: Record<Composite, (x: Expr) => Expr> = {
  softplus: (x) => add(max(x, 0), log1p(smallerOdds(x))),
  logistic: (x) => {
    const odds = smallerOdds(x);
    return div(ifLess(x, 0, odds, 1), add(1, odds));
  },
  // Two halvings of the angle, tan(θ/2) = tan θ/(1 + √(1 + tan²θ)), bring it within the reach of Taylor's series.
  atanUnit: (x) => {
    const halve = (tangent: Expr): Expr => div(tangent, add(1, sqrt(add(1, square(tangent)))));
    const quarter = halve(halve(x));
    return mul(quarter, polynomial(ARCTANGENT, square(quarter)));
  },
  mills: (x) => {
    const inverse = div(1, add(x, 5));
    return mul(inverse, polynomial(MILLS, sub(1, mul(10, inverse))));
  },
};

function composite(op: Composite, x: Operand): Expr {
  const node = toExpr(x);
  return node.op === "constant" ? EXPANSIONS[op](node) : elementwise(op, node);
}

/** log(1 + eˣ), without overflow. */
export const softplus = (x: Operand): Expr => composite("softplus", x);

/** 1/(1 + e⁻ˣ). */
export const logistic = (x: Operand): Expr => composite("logistic", x);

/** The Mills ratio (1 − Φ(x))/φ(x) of the standard normal, for x ≥ 0. It never underflows. */
export const mills = (x: Operand): Expr => composite("mills", x);

/** The angle of the point (x, y) for y > 0, in (0, π), to full relative precision however small it is. */
export function angle(y: Operand, x: Operand): Expr {
  const run = abs(x);
  const nearest = composite("atanUnit", div(ifLess(run, y, run, y), ifLess(run, y, y, run)));
  const acute = ifLess(run, y, sub(Math.PI / 2, nearest), nearest);
  return ifLess(x, 0, sub(Math.PI, acute), acute);
}

/** log(1 − e⁻ˣ), for x > 0. */
export const log1mexp = (x: Operand): Expr => log(neg(expm1(neg(x))));

/** log Σ exp(term), element by element. The largest term is taken out first, as a constant, since it cancels. */
export function logSumExp(terms: readonly Operand[]): Expr {
  const largest = elementwise("detach", terms.reduce(max));
  return add(largest, log(add(0, ...terms.map((term) => exp(sub(term, largest))))));
}

/** B₂ₙ/(2n(2n − 1)): Stirling's series, in 1/x². */
const STIRLING = [1 / 12, -1 / 360, 1 / 1260, -1 / 1680, 1 / 1188, -691 / 360360, 1 / 156];

/** log Γ(z) less Stirling's approximation to it, given 1/z for z ≥ 8. */
export const stirlingError = (inverse: Expr): Expr => mul(inverse, polynomial(STIRLING, square(inverse)));

/** log Γ(x), for x > 0: Stirling's series at z = x + 8, brought back by Γ(x + 1) = xΓ(x). */
export function lgamma(x: Operand): Expr {
  const z = add(x, 8);
  const inverse = div(1, z);
  // x(x + 1)…(x + 7)/z⁸, which cannot overflow.
  const rising = mul(1, ...Array.from({ length: 8 }, (_, k) => mul(add(x, k), inverse)));
  return add(mul(sub(x, 0.5), log(z)), neg(z), LOG_SQRT_2PI, stirlingError(inverse), neg(log(rising)));
}
