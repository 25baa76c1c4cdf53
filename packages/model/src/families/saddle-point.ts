/**
 * The Poisson probability mˣe⁻ᵐ/Γ(x + 1), for any real x, as its peak less a deviance (Loader 2000). The textbook form
 * subtracts terms of size x·log x, and has no digits left for a count or a shape of 10¹². The binomial, negative
 * binomial, gamma and beta densities are products and ratios of this one.
 */

import {
  add,
  div,
  type Expr,
  expm1,
  LOG_SQRT_2PI,
  log,
  log1p,
  max,
  min,
  mul,
  type Operand,
  sqrt,
  stirlingError,
  sub,
} from "@ordinalia/autodiff";

/** Keeps 0·log 0 at 0. */
const TINY = 1e-300;

/**
 * The compiler adds up each linear term of a log density on its own, which would bring the cancellation back. It cannot
 * see through this bound, which the deviance's terms never reach.
 */
const whole = (terms: Expr): Expr => min(terms, 2);

/**
 * The log probability of x when the mean is x. Stirling's series at z = x + 8, brought back by Γ(x + 1) = xΓ(x), makes it
 * 8 − x·log(z/x) + log((x + 1)…(x + 8)/z⁸) − ½·log 2πz less the series, in which no term grows with x.
 */
export function logPeak(x: Operand): Expr {
  const inverse = div(1, add(x, 8));
  const rising = mul(1, ...Array.from({ length: 7 }, (_, k) => mul(add(x, k + 1), inverse)));
  const rest = add(mul(x, log1p(div(8, max(x, TINY)))), stirlingError(inverse));
  return add(sub(8 - LOG_SQRT_2PI, rest), log(mul(rising, sqrt(inverse))));
}

/** The log probability of x > 0, given the log of the mean over x. */
export function logPoissonAt(x: Operand, logRatio: Expr): Expr {
  return add(logPeak(x), whole(mul(x, sub(logRatio, expm1(logRatio)))));
}

/** The log probability of a whole number, which may be 0, given the log of the mean. */
export function logPoisson(count: Operand, logMean: Expr): Expr {
  const base = max(count, 1);
  const logRatio = sub(logMean, log(base));
  return add(sub(logPeak(count), sub(base, count)), whole(sub(mul(count, logRatio), mul(base, expm1(logRatio)))));
}
