/**
 * Wald intervals for any function of an estimate, by the delta method. Passing draws of the normal approximation
 * through the function instead would add a bias for each curved coordinate, and with hundreds of thresholds those add
 * up to more than the standard error.
 */

import type { Sampled } from "@ordinalia/model";
import { addScaled, createRandom, normalQuantile } from "@ordinalia/samplers";
import { PLAIN, type Scale } from "../prediction/scales.ts";
import type { Uncertainty } from "../prediction/uncertainty.ts";
import { chiSquaredTail } from "./chi-squared.ts";

/** How far the neighbours lie, in standard errors. It is also about the relative error of each derivative. */
const STEP = 1e-4;

/** A relative change this small is rounding, which the scale of a probability near 1 would blow up. */
const ROUNDING = 1e-12;

function standardError(values: Float64Array): number {
  let size = 0;
  for (let k = 1; k < values.length; k++) size = Math.max(size, Math.abs(values[k] - values[0]));
  if (size <= ROUNDING * Math.abs(values[0])) return 0;
  // Dividing first keeps the squares of a tiny probability's changes from underflowing.
  let total = 0;
  for (let k = 1; k < values.length; k++) total += ((values[k] - values[0]) / size) ** 2;
  return (size * Math.sqrt(total)) / STEP;
}

/** A value that has rounded to the end of its range has no place on its scale. */
const usable = (value: number, scale = PLAIN): Scale =>
  Number.isFinite(scale.to(value) + scale.slope(value)) ? scale : { ...PLAIN, from: () => value };

/**
 * The points are the estimate, and a neighbour along each of `steps`, whose outer products sum to its covariance.
 * `drawCount` is the size of each sample.
 */
export function deltaMethod(central: Sampled, steps: readonly Float64Array[], drawCount: number): Uncertainty {
  const width = central.values.length;
  const values = new Float64Array((steps.length + 1) * width);
  for (let k = 0; k <= steps.length; k++) values.set(central.values, k * width);
  for (const [k, step] of steps.entries()) addScaled(values.subarray((k + 1) * width, (k + 2) * width), STEP, step);
  let normals: Float64Array[] | undefined;

  return {
    points: { ...central, values, drawCount: steps.length + 1 },
    isSample: false,
    sd: standardError,
    interval(own, prob, given) {
      const [estimate] = own;
      const { to, from, slope } = usable(estimate, given);
      const reach = normalQuantile((1 + prob) / 2) * standardError(own) * slope(estimate);
      if (!Number.isFinite(estimate)) return { estimate, lower: Number.NaN, upper: Number.NaN };
      if (reach === 0) return { estimate, lower: estimate, upper: estimate };
      const [lower, upper] = [from(to(estimate) - reach), from(to(estimate) + reach)];
      // The way to the scale and back may round past the estimate.
      return { estimate, lower: Math.min(lower, estimate), upper: Math.max(upper, estimate) };
    },
    below(own, limit, { orAt, scale }) {
      const [estimate] = own;
      const { to, slope } = usable(estimate, scale);
      const z = (to(limit) - to(estimate)) / (standardError(own) * slope(estimate));
      if (!Number.isFinite(z)) return Number(estimate < limit || (orAt && estimate === limit));
      const tail = chiSquaredTail(z * z, 1) / 2;
      return z > 0 ? 1 - tail : tail;
    },
    draws(own, given) {
      normals ??= steps.map((_, k) => {
        const random = createRandom(0, `direction ${k}`);
        return new Float64Array(drawCount).map(() => random.normal());
      });
      const [estimate] = own;
      const { to, from, slope } = usable(estimate, given);
      const scaled = new Float64Array(drawCount).fill(to(estimate));
      for (const [k, normal] of normals.entries())
        addScaled(scaled, (slope(estimate) * (own[k + 1] - estimate)) / STEP, normal);
      return scaled.map(from);
    },
  };
}
