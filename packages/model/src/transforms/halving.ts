/**
 * Coordinates for shares that are close to Dirichlet: each whole is halved again and again. Every such division is a beta
 * variable that is independent of the others, and one coordinate makes it close to standard normal.
 */

import {
  add,
  cumsum,
  div,
  type Expr,
  gather,
  log,
  mul,
  neg,
  scatter,
  softplus,
  sqrt,
  square,
  sum,
} from "@ordinalia/autodiff";
import * as portable from "@ordinalia/portable";
import { pick, range } from "../indexing/indices.ts";

/** The maps for smaller shapes are those for this one. */
const LEAST_SHAPE = 0.6;

/** Parts `from` to `to` are divided before part `at`. */
function halvings(lengths: Int32Array): Record<"from" | "at" | "to", Int32Array> {
  const [from, at, to]: number[][] = [[], [], []];
  const halve = (first: number, end: number): void => {
    if (end - first < 2) return;
    const middle = (first + end) >> 1;
    halve(first, middle);
    from.push(first);
    at.push(middle);
    to.push(end);
    halve(middle, end);
  };
  let first = 0;
  for (const length of lengths) {
    halve(first, first + length);
    first += length;
  }
  return { from: Int32Array.from(from), at: Int32Array.from(at), to: Int32Array.from(to) };
}

/**
 * Close to the logit of the beta(a, b) quantile at Φ(z), less its median. It is A·h(z) − B·h(−z), where
 * h(z) = (z + √(z² + k))²/4 rises from 0 to z², so it increases and has a beta's tails. k matches the slope at 0, and
 * A ± B come near the least Fisher divergence from a normal for shapes from 1 to 16. Any increasing map would give the same posterior.
 */
function betaLogit(z: Expr, a: Float64Array, b: Float64Array): { logit: Expr; logSlopes: Expr } {
  const even = a.map((_, i) => ((1 / b[i] + 1 / a[i]) * (0.85 + 0.15 / Math.max(1, a[i] * b[i]))) / 4);
  const odd = a.map((_, i) => (1 / b[i] - 1 / a[i]) / 5);
  const k = a.map((_, i) => (1 / (a[i] - 0.215) + 1 / (b[i] - 0.215)) / (even[i] * even[i]));
  const root = sqrt(add(square(z), k));
  const secant = add(mul(even, root), mul(odd, z));
  return { logit: mul(z, secant), logSlopes: log(add(secant, mul(z, add(odd, div(mul(even, z), root))))) };
}

export interface Shares {
  logShares: Expr;
  /** Of all but one share of each whole. */
  logJacobian: Expr;
}

/**
 * The wholes have `lengths` parts, end to end, and there is a coordinate for each part but one of each. A part is about a
 * gamma variable of the given shape and scale, before it is divided by its whole's total.
 */
export function halvedShares(lengths: Int32Array, shapes: Float64Array, scales: Float64Array): (free: Expr) => Shares {
  const { from, at, to } = halvings(lengths);
  const halves = (values: Float64Array): Float64Array[] =>
    [
      [from, at],
      [at, to],
    ].map(([first, end]) => Float64Array.from(at, (_, i) => values.subarray(first[i], end[i]).reduce((x, y) => x + y)));
  const raised = shapes.map((shape) => Math.max(shape, LEAST_SHAPE));
  const [[a, b], [left, right]] = [halves(raised), halves(raised.map((shape, k) => shape * scales[k]))];
  // A gamma variable's median is about its mean times 1 − 0.3/shape.
  const medians = a.map((_, i) => portable.log((left[i] * (1 - 0.3 / a[i])) / (right[i] * (1 - 0.3 / b[i]))));
  const divided = new Set(at);
  const inner = range(at.length).filter((i) => divided.has(to[i]));

  return (free) => {
    const { logit, logSlopes } = betaLogit(free, a, b);
    const logOdds = add(medians, logit);
    const logRight = neg(softplus(logOdds));
    // A log share is the sum of those of the halves that it lies in: a running sum of steps at their ends.
    const steps = add(
      scatter(add(logRight, logOdds), from, shapes.length),
      scatter(neg(logOdds), at, shapes.length),
      scatter(neg(gather(logRight, inner)), pick(to, inner), shapes.length),
    );
    const logShares = cumsum(steps, { lengths });
    // Each halving gives the Jacobian left·right/whole, and the product of those telescopes.
    return { logShares, logJacobian: add(sum(logShares), sum(logSlopes)) };
  };
}
