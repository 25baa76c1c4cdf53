/**
 * The regularised horseshoe (Piironen and Vehtari 2017): βⱼ = zⱼ·(1/(τλⱼ)² + 1/c²)^(−½), with zⱼ standard normal,
 * λⱼ half Cauchy(1), τ half Cauchy(global scale) and c² inverse gamma(ν/2, ν·slab scale²/2).
 */

import { add, type Expr, exp, log1p, logSumExp, mul, neg, slice, sum } from "@ordinalia/autodiff";
import * as portable from "@ordinalia/portable";
import { DISTRIBUTIONS } from "../priors/distributions.ts";
import type { Block } from "./block.ts";

const { normal, halfCauchy, gamma } = DISTRIBUTIONS;

/**
 * `scales` turn standardised effects into slopes. Where a slope's prior is wide, the data hold its z
 * tightly, so z is sampled in units of the width that `information` would leave it: that takes out the funnel.
 */
export function horseshoeBlock(
  scales: Float64Array,
  [globalScale, slabScale, slabDf]: number[],
  information: Float64Array,
): Block<Expr> {
  const count = scales.length;
  return {
    dimension: 2 * count + 2,
    constrain(free) {
      // log λ and log(τ/global scale) lie together, since both are standard half Cauchy.
      const logScales = slice(free, count, count + 1);
      const logSlabPrecision = slice(free, 2 * count + 1, 1);
      const logSpread = add(slice(logScales, 0, count), slice(logScales, count, 1), portable.log(globalScale));
      const logPrecision = logSumExp([mul(-2, logSpread), add(logSlabPrecision, -2 * portable.log(slabScale))]);
      const logWidths = mul(-0.5, log1p(mul(information, exp(neg(logPrecision)))));
      const z = mul(slice(free, 0, count), exp(logWidths));
      return {
        values: mul(scales, z, exp(mul(-0.5, logPrecision))),
        logPrior: add(
          sum(normal.logDensity(z, 0, 1)),
          sum(halfCauchy.logDensity(exp(logScales), 1)),
          gamma.logDensity(exp(logSlabPrecision), slabDf / 2, slabDf / 2),
        ),
        logJacobian: add(sum(logScales), logSlabPrecision, sum(logWidths)),
      };
    },
  };
}
