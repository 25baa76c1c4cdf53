/** How sure a function of the parameters is, from its values at some points: a posterior's draws, or an estimate's neighbours. */

import { standardDeviation } from "@ordinalia/formula";
import type { Sampled } from "@ordinalia/model";
import { hdiInPlace } from "@ordinalia/samplers";
import { PLAIN, type Scale } from "./scales.ts";

export interface Interval {
  estimate: number;
  lower: number;
  upper: number;
}

/** Each method takes a function's `values` at the `points`. */
export interface Uncertainty {
  points: Sampled;
  /** Whether the points are a sample, so that some of them can stand for all. */
  isSample: boolean;
  /** It may reorder the values. */
  interval(values: Float64Array, prob: number, scale?: Scale): Interval;
  sd(values: Float64Array): number;
  /** The probability that the function is under `limit`, or `orAt` it. */
  below(values: Float64Array, limit: number, options: { orAt: boolean; scale?: Scale | undefined }): number;
  /** A sample of the function, in a new array. Those of two functions are paired. */
  draws(values: Float64Array, scale?: Scale): Float64Array;
}

/** Four values to a step, so that each addition need not wait for the last. */
function total(values: Float64Array): number {
  let sum = 0;
  let i = 0;
  for (; i < values.length % 4; i++) sum += values[i];
  for (; i < values.length; i += 4) sum += values[i] + values[i + 1] + (values[i + 2] + values[i + 3]);
  return sum;
}

export const average = (values: Float64Array): number => total(values) / values.length;

/** The mean, and the highest density interval. */
function intervalOfDraws(draws: Float64Array, prob: number, scale = PLAIN): Interval {
  const scaled = scale.isRatio ? draws.map(scale.to) : undefined;
  if (scaled?.every(Number.isFinite)) {
    const { estimate, lower, upper } = intervalOfDraws(scaled, prob);
    return { estimate: scale.from(estimate), lower: scale.from(lower), upper: scale.from(upper) };
  }
  const estimate = average(draws);
  if (!Number.isFinite(estimate)) return { estimate, lower: Number.NaN, upper: Number.NaN };
  const { lower, upper } = hdiInPlace(draws, prob);
  return { estimate, lower, upper };
}

export function overDraws(points: Sampled): Uncertainty {
  return {
    points,
    isSample: true,
    interval: intervalOfDraws,
    sd: (draws) => standardDeviation(draws, average(draws)),
    below(draws, limit, { orAt }) {
      let count = 0;
      for (let i = 0; i < draws.length; i++) if (!(draws[i] > limit) && (orAt || draws[i] !== limit)) count++;
      return count / draws.length;
    },
    draws: (draws) => draws.slice(),
  };
}
