/** The complementary log-log link: F(z) = 1 − exp(−eᶻ). */

import { add, type Expr, exp, ifLess, log1mexp, max, min, mul, neg, sub, toExpr } from "@ordinalia/autodiff";
import * as portable from "@ordinalia/portable";
import type { Link } from "./link.ts";

/** To double precision, log F(z) is z below −EDGE and 0 above EDGE. */
const EDGE = 40;

function logCdf(z: Expr): Expr {
  const raised = max(z, -EDGE);
  return add(log1mexp(exp(min(raised, EDGE))), sub(z, raised));
}

const logSurvival = (z: Expr): Expr => neg(exp(z));

export const cloglog: Link = {
  logCdf,
  logSurvival,
  logPdf: (z) => sub(z, exp(z)),
  // Survive to the lower end, then fail under the hazard e^upper − e^lower = e^upper·(1 − e^−width).
  logInterval: (lower, upper, width) => add(logSurvival(lower), logCdf(add(upper, log1mexp(width)))),
  tails(z) {
    const hazard = exp(z);
    const above = exp(neg(hazard));
    // 1 − e⁻ʰ = h(1 − h/2·(1 − h/3·(…))), which costs less than a third exponential.
    const series = [6, 5, 4, 3, 2].reduce((rest, k) => sub(1, mul(1 / k, hazard, rest)), toExpr(1));
    return [ifLess(hazard, 0.01, mul(hazard, series), sub(1, above)), above];
  },
  quantile: (p) => portable.log(-portable.log1p(-p)),
  variance: Math.PI ** 2 / 6,
};
