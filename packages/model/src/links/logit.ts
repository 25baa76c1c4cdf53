/** The logit link: F(z) = 1/(1 + e⁻ᶻ). */

import { add, type Expr, log1mexp, neg, softplus } from "@ordinalia/autodiff";
import * as portable from "@ordinalia/portable";
import type { Link } from "./link.ts";

const logCdf = (z: Expr): Expr => neg(softplus(neg(z)));
const logSurvival = (z: Expr): Expr => neg(softplus(z));

export const logit: Link = {
  logCdf,
  logSurvival,
  logOdds: (z) => z,
  logPdf: (z) => add(logCdf(z), logSurvival(z)),
  // F(a) − F(b) = F(a)·(1 − F(b))·(1 − e^(b − a)), which has no subtraction to lose digits in.
  logInterval: (lower, upper, width) => add(logCdf(upper), logSurvival(lower), log1mexp(width)),
  quantile: (p) => portable.log(p / (1 - p)),
  variance: Math.PI ** 2 / 3,
};
