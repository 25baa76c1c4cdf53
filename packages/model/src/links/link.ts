/** What a link provides: the distribution F of the latent error, on the log scale and exact in both tails. */

import { type Expr, neg } from "@ordinalia/autodiff";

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
  /** F⁻¹(p), for p at least 1e-11 from 0 and from 1. */
  quantile(p: number): number;
  /** The variance of the latent error. */
  variance: number;
}

/** The link of the negated error: 1 − F(−z). */
export function reflected(link: Link): Link {
  return {
    logCdf: (z) => link.logSurvival(neg(z)),
    logSurvival: (z) => link.logCdf(neg(z)),
    logPdf: (z) => link.logPdf(neg(z)),
    logInterval: (lower, upper, width) => link.logInterval(neg(upper), neg(lower), width),
    quantile: (p) => -link.quantile(1 - p),
    variance: link.variance,
  };
}
