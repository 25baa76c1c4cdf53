/** What a link provides: the distribution F of the latent error, on the log scale and exact in both tails. */

import { type Expr, ifLess, log, max, neg, sub } from "@ordinalia/autodiff";

export interface Link {
  /** log F(z). */
  logCdf(z: Expr): Expr;
  /** log(1 − F(z)). */
  logSurvival(z: Expr): Expr;
  /** log(F(z)/(1 − F(z))), where that is simpler than the difference of the two. */
  logOdds?(z: Expr): Expr;
  /** log F′(z). */
  logPdf(z: Expr): Expr;
  /** log(F(upper) − F(lower)). `width` is upper − lower, known to more digits than that subtraction would keep. */
  logInterval(lower: Expr, upper: Expr, width: Expr): Expr;
  /** F(z) and 1 − F(z), each to full relative precision, where they are quicker than their logarithms. */
  tails?(z: Expr): [below: Expr, above: Expr];
  /** F⁻¹(p), for p at least 1e-11 from 0 and from 1. */
  quantile(p: number): number;
  /** The variance of the latent error. */
  variance: number;
}

/** The link of the negated error: 1 − F(−z). */
export function reflected(link: Link): Link {
  const { tails } = link;
  return {
    logCdf: (z) => link.logSurvival(neg(z)),
    logSurvival: (z) => link.logCdf(neg(z)),
    logPdf: (z) => link.logPdf(neg(z)),
    logInterval: (lower, upper, width) => link.logInterval(neg(upper), neg(lower), width),
    tails: tails && ((z) => tails(neg(z)).reverse() as [Expr, Expr]),
    quantile: (p) => -link.quantile(1 - p),
    variance: link.variance,
  };
}

/**
 * The link for logarithms that are about to be undone. Neighbouring levels share the tails at the cut between them, and
 * subtract the smaller ones. Those may underflow, and an interval of width 10⁻ᵏ loses k digits.
 */
export function byTails(link: Link): Link {
  const { tails } = link;
  if (!tails) return link;
  return {
    ...link,
    logCdf: (z) => log(tails(z)[0]),
    logSurvival: (z) => log(tails(z)[1]),
    logInterval(lower, upper) {
      const [from, to] = [tails(lower), tails(upper)];
      return log(max(ifLess(lower, 0, sub(to[0], from[0]), sub(from[1], to[1])), 0));
    },
  };
}
