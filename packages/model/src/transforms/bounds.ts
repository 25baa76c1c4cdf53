/** Constraining transforms: from the whole real line, where samplers move, onto an interval. */

import { add, type Expr, exp, log, logistic, mul, neg, type Operand, softplus, sub, toExpr } from "@ordinalia/autodiff";

export type Bounds = readonly [lower: number, upper: number];

export const UNBOUNDED: Bounds = [-Infinity, Infinity];
export const POSITIVE: Bounds = [0, Infinity];

/**
 * An increasing map onto the bounds, and the log of its slope up to a constant. `scale` is the size that the values
 * are expected to have, so that free coordinates are near 1 in any unit.
 */
export function onto([lower, upper]: Bounds, free: Expr, scale: Operand): { values: Expr; logJacobian: Expr } {
  if (lower === -Infinity) return { values: mul(scale, free), logJacobian: toExpr(0) };
  if (upper === Infinity) return { values: add(lower, exp(add(free, log(scale)))), logJacobian: free };
  return {
    values: add(lower, mul(upper - lower, logistic(free))),
    logJacobian: sub(neg(softplus(free)), softplus(neg(free))),
  };
}
