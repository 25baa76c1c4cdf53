/** The cauchit link: F(z) = ½ + arctan(z)/π. */

import { add, angle, type Expr, log, log1p, mul, neg, square, sub } from "@ordinalia/autodiff";
import * as portable from "@ordinalia/portable";
import type { Link } from "./link.ts";

const LOG_PI = portable.log(Math.PI);

/** πF(z) is the angle of the point (−z, 1). */
const logCdf = (z: Expr): Expr => sub(log(angle(1, neg(z))), LOG_PI);

export const cauchit: Link = {
  logCdf,
  logSurvival: (z) => logCdf(neg(z)),
  logPdf: (z) => neg(add(log1p(square(z)), LOG_PI)),
  // tan(arctan a − arctan b) = (a − b)/(1 + ab).
  logInterval: (lower, upper, width) => sub(log(angle(width, add(1, mul(lower, upper)))), LOG_PI),
  quantile: (p) => portable.tan(Math.PI * (p - 0.5)),
  variance: Infinity,
};
