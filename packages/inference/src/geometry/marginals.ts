/**
 * Makes the hyperparameters close to standard normal. A spread's posterior is skewed when groups are few, and its
 * logarithm has a long tail wherever the data allow a spread of 0. So each is mapped from a normal variable by its own
 * quantiles, and those variables are correlated: a Gaussian copula.
 */

import { add, type Expr, gather, log, logistic, matvec, mul, scatter, softplus, sub, sum } from "@ordinalia/autodiff";
import { range } from "@ordinalia/model";
import * as portable from "@ordinalia/portable";
import type { Density } from "@ordinalia/samplers";
import { denseRoot } from "./whitening.ts";

/** Φ(−4), Φ(−3) and so on up to Φ(4). */
const PROBABILITIES = [3.1671e-5, 0.0013499, 0.02275, 0.158655, 0.5, 0.841345, 0.97725, 0.9986501, 0.99996833];
const MEDIAN = 4;
const KNOTS = [-3, -2, -1, 0, 1, 2, 3];
/** The corners of the broken line through the quantiles are rounded over about 1/SHARPNESS of a standard deviation. */
const SHARPNESS = 2.5;
/** A walk down from the mode ends this far below it, in log density. */
const DEEPEST = 12;
const MOST_STEPS = 40;

/** The quantiles of a density of one variable, taken as log-linear between the points of a walk each way from its mode. */
function quantilesOf(logDensity: (x: number) => number, mode: number, width: number): number[] {
  const top = logDensity(mode);
  const [left, right] = [-1, 1].map((sign) => {
    const points: [x: number, height: number][] = [];
    for (let [x, height, step] = [mode, 0, width / 2]; height > -DEEPEST && points.length < MOST_STEPS; ) {
      x += sign * step;
      const previous = height;
      const reached = logDensity(x) - top;
      // Outside the support, and on the way up to another mode, the density is taken to go on falling.
      height = reached > -Infinity && reached < 1 ? reached : previous - DEEPEST;
      points.push([x, height]);
      if (Math.abs(height - previous) < 1) step *= 1.3;
    }
    return points;
  });
  const points = [...left.reverse(), [mode, 0], ...right];
  const cells = points.slice(1).map(([end, last], k) => {
    const [start, first] = points[k];
    const rate = Math.max(-DEEPEST, Math.min(DEEPEST, last - first || 1e-9)) / (end - start);
    const peak = portable.exp(Math.max(first, last));
    const density = rate > 0 ? peak * portable.exp(-rate * (end - start)) : peak;
    return { start, rate, density, mass: (density * portable.expm1(rate * (end - start))) / rate };
  });
  const total = cells.reduce((sum, { mass }) => sum + mass, 0);
  return PROBABILITIES.map((probability) => {
    let [left, k] = [probability * total, 0];
    while (left > cells[k].mass) left -= cells[k++].mass;
    const { start, rate, density } = cells[k];
    return start + portable.log1p((left * rate) / density) / rate;
  });
}

export type Marginals = (z: Expr) => { values: Expr; logJacobian: Expr };

/** A smooth increasing map for each variable, from −4, −3 and so on to its quantiles. It is linear beyond those. */
function throughQuantiles(quantiles: readonly number[][]): Marginals {
  const owners = range(quantiles.length * KNOTS.length).map((k) => Math.floor(k / KNOTS.length));
  const knots = Float64Array.from(quantiles.flatMap(() => KNOTS));
  const bends = Float64Array.from(quantiles.flatMap((q) => KNOTS.map((_, k) => q[k + 2] - 2 * q[k + 1] + q[k])));
  const slopes = Float64Array.from(quantiles, (q) => q[1] - q[0]);
  const intercepts = Float64Array.from(quantiles, (q, k) => q[0] + MEDIAN * slopes[k]);
  return (z) => {
    const past = mul(SHARPNESS, sub(gather(z, owners), knots));
    const bent = (shape: Expr): Expr => scatter(mul(bends, shape), owners, quantiles.length);
    return {
      values: add(intercepts, mul(slopes, z), mul(1 / SHARPNESS, bent(softplus(past)))),
      logJacobian: sum(log(add(slopes, bent(logistic(past))))),
    };
  };
}

/**
 * For the coordinates `places` of a transported density, whose `mode` and `widths` are known. The transport makes the
 * other coordinates nearly independent of these, so holding them at the mode stands in for integrating them out.
 */
export function marginalsOf(density: Density, places: Int32Array, mode: Float64Array, widths: Float64Array): Marginals {
  const count = places.length;
  const gradient = new Float64Array(mode.length);
  const heightAt = (place: number, x: number): number => density.logDensity(mode.with(place, x), gradient);
  const quantiles = Array.from(places, (place) => quantilesOf((x) => heightAt(place, x), mode[place], widths[place]));

  // The copula's precision: how each gradient falls across the middle two thirds of each other variable.
  const falls = quantiles.map((q, k) => {
    const [below, above] = [q[MEDIAN - 1], q[MEDIAN + 1]].map((x) => {
      heightAt(places[k], x);
      return Float64Array.from(places, (place) => gradient[place]);
    });
    return below.map((slope, j) => (slope - above[j]) / (q[MEDIAN + 1] - q[MEDIAN - 1]));
  });
  const precision = new Float64Array(count * count).map((_, at) => {
    const [i, j] = [Math.floor(at / count), at % count];
    return i === j ? 1 : (falls[i][j] + falls[j][i]) / (2 * Math.sqrt(falls[i][i] * falls[j][j])) || 0;
  });
  const [root, each] = [denseRoot(precision, count), throughQuantiles(quantiles)];
  return (z) => each(matvec(root, z));
}
