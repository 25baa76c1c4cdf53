/** The probit link: F = Φ. Tails go through the Mills ratio R(x) = (1 − Φ(x))/φ(x), which never underflows. */

import {
  abs,
  add,
  type Expr,
  exp,
  ifLess,
  LOG_SQRT_2PI,
  log,
  mills,
  min,
  mul,
  neg,
  square,
  sub,
} from "@ordinalia/autodiff";
import * as portable from "@ordinalia/portable";
import { normalQuantile } from "@ordinalia/samplers";
import type { Link } from "./link.ts";

const logPdf = (z: Expr): Expr => sub(mul(-0.5, square(z)), LOG_SQRT_2PI);

/** log(Φ(z) − φ(z)·less). Below zero φ(z) is factored out, and stays on the log scale. */
function logCdfLess(z: Expr, less: Expr | 0): Expr {
  const ratio = mills(abs(z));
  const rest = ifLess(z, 0, sub(ratio, less), sub(1, mul(exp(logPdf(z)), add(ratio, less))));
  return add(ifLess(z, 0, logPdf(z), 0), log(rest));
}

/** An interval narrower than this would lose over three digits in a subtraction, and takes a series instead. */
const NARROW = 1e-3;

function logInterval(lower: Expr, upper: Expr, width: Expr): Expr {
  // By symmetry the interval may be mirrored so that its middle is not above zero.
  const top = min(upper, neg(lower));
  // A narrow interval is widened to NARROW here, and scaled back down below.
  const wide = ifLess(width, NARROW, NARROW, width);
  const middle = sub(top, mul(0.5, width));
  const bottom = sub(middle, mul(0.5, wide));
  // Φ(bottom) = φ(bottom)·R(−bottom), and φ(bottom)/φ(top) = exp(width·middle).
  const mass = logCdfLess(add(bottom, wide), mul(mills(neg(bottom)), exp(mul(wide, middle))));
  // About its middle m, an interval of width w has log mass log φ(m) + log w + (m² − 1)w²/24 − m⁴w⁴/2880 + ….
  const [w2, m2] = [square(min(width, NARROW)), min(square(middle), portable.power(NARROW, -2))];
  const curvature = sub(
    mul(1 / 24, sub(m2, 1), sub(w2, NARROW ** 2)),
    mul(1 / 2880, square(m2), sub(square(w2), portable.power(NARROW, 4))),
  );
  return add(mass, log(mul(1 / NARROW, min(width, NARROW))), curvature);
}

export const probit: Link = {
  logCdf: (z) => logCdfLess(z, 0),
  logSurvival: (z) => logCdfLess(neg(z), 0),
  logPdf,
  logInterval,
  tails(z) {
    const smaller = mul(exp(logPdf(z)), mills(abs(z)));
    return [ifLess(z, 0, smaller, sub(1, smaller)), ifLess(z, 0, sub(1, smaller), smaller)];
  },
  quantile: normalQuantile,
  variance: 1,
};
