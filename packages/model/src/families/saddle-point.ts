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
  ifLess,
  LOG_SQRT_2PI,
  lgamma,
  log,
  max,
  min,
  mul,
  neg,
  type Operand,
  square,
  sub,
} from "@ordinalia/autodiff";

/** From here up, four terms of Stirling's series are exact. */
const LARGE = 30;

/**
 * The compiler adds up each linear term of a log density on its own, which would bring the cancellation back. It cannot
 * see through this bound, which the deviance's terms never reach.
 */
const whole = (terms: Expr): Expr => min(terms, 2);

/** The log probability of x when the mean is x. */
export function logPeak(x: Operand): Expr {
  const [small, large] = [min(x, LARGE), max(x, LARGE)];
  const direct = sub(mul(small, log(ifLess(0, small, small, 1))), add(small, lgamma(add(small, 1))));
  const inverse = div(1, large);
  const series = [1 / 1260, -1 / 360, 1 / 12].reduce<Operand>(
    (sum, term) => add(term, mul(sum, square(inverse))),
    -1 / 1680,
  );
  return ifLess(x, LARGE, direct, neg(add(LOG_SQRT_2PI, mul(0.5, log(large)), mul(inverse, series))));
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
