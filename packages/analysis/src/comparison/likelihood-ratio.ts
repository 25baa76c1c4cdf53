/** The likelihood-ratio test of two nested models. */

import type { Displayed } from "@ordinalia/core";
import { chiSquaredTail, displayed, Estimate, formatP } from "@ordinalia/core";
import { OrdinaliaError, quote } from "@ordinalia/errors";
import { predictedOf } from "@ordinalia/model";
import { strayColumn } from "./nesting.ts";
import { checkSameData } from "./same-data.ts";

/** The result of `likelihoodRatioTest()`. */
export interface LikelihoodRatio {
  /** Twice the difference in log likelihood. */
  statistic: number;
  df: number;
  p: number;
}

/** As the Poisson is of the negative binomial. */
function isLimitOf(small: Estimate, large: Estimate): boolean {
  return predictedOf(large.model.likelihood.family)
    .values()
    .some(({ limit }) => limit === small.model.family);
}

const outsideOf = ({ model: { levels, likelihood } }: Estimate): unknown => levels[likelihood.outside ?? -1];

/**
 * Tests whether the model with more parameters fits better than chance allows. The other must be a special case of it.
 *
 * @example
 * const { p } = likelihoodRatioTest(await small.mle(), await large.mle());
 */
export function likelihoodRatioTest(a: Estimate, b: Estimate): Displayed<LikelihoodRatio> {
  const refuse = (message: string): never => {
    throw new OrdinaliaError("unsupported-call", `likelihoodRatioTest() ${message}`);
  };
  if (![a, b].every((given) => given instanceof Estimate && given.method === "mle"))
    refuse("takes two results of mle(). To compare fits, use compare().");
  const isInOrder = checkSameData("likelihoodRatioTest()", { first: a.model, second: b.model });
  const [small, large] = a.df < b.df ? [a, b] : [b, a];
  const [statistic, df] = [2 * (large.logLik - small.logLik), large.df - small.df];
  const isLimit = isLimitOf(small, large);
  const isOther =
    (small.model.family !== large.model.family && !isLimit) ||
    small.model.link !== large.model.link ||
    outsideOf(small) !== outsideOf(large);
  if (df === 0 || isOther || statistic < -1e-6)
    refuse("needs one model to be a special case of the other, and these are not. Compare their aic instead.");
  const stray = isInOrder ? strayColumn(small.model, large.model) : undefined;
  if (stray !== undefined)
    refuse(
      `needs one model to be a special case of the other, but the larger cannot make the smaller's ${quote(stray)}. Add that term to it, or compare their aic instead.`,
    );
  // At the edge of a parameter's range, the statistic is an even mixture (Self and Liang 1987).
  const p = isLimit
    ? (chiSquaredTail(statistic, df) + chiSquaredTail(statistic, df - 1)) / 2
    : chiSquaredTail(statistic, df);
  return displayed({ statistic: Math.max(0, statistic), df, p }, { formats: { p: formatP } });
}
