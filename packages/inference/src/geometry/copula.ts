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
/** A walk ends this far below the highest point that it has met, in log density. */
const DEEPEST = 12;
const MOST_STEPS = 40;

/** The quantiles of a density of one variable, taken as log-linear between the points of a walk each way from `middle`. */
function quantilesOf(logDensity: (x: number) => number, middle: number, width: number): number[] {
  const first = logDensity(middle);
  let top = first;
  const [left, right] = [-1, 1].map((sign) => {
    const points: [x: number, height: number][] = [];
    for (let [x, height, step] = [middle, first, width / 2]; height > top - DEEPEST && points.length < MOST_STEPS; ) {
      x += sign * step;
      const previous = height;
      const reached = logDensity(x);
      // A wall, or the edge of the support, counts as a steep fall.
      height = Number.isFinite(reached) ? Math.max(reached, previous - DEEPEST) : previous - DEEPEST;
      top = Math.max(top, height);
      points.push([x, height]);
      if (Math.abs(height - previous) < 1) step *= 1.3;
    }
    return points;
  });
  const points = [...left.reverse(), [middle, first], ...right];
  const cells = points.slice(1).map(([end, last], k) => {
    const [start, height] = points[k];
    const [rise, density] = [last - height || 1e-9, portable.exp(height - top)];
    const rate = rise / (end - start);
    return { start, rate, density, mass: (density * portable.expm1(rise)) / rate };
  });
  const total = cells.reduce((sum, { mass }) => sum + mass, 0);
  if (!(total > 0 && total < Infinity)) return PROBABILITIES.map((_, k) => middle + (k - MEDIAN) * width);
  return PROBABILITIES.map((probability) => {
    let [left, k] = [probability * total, 0];
    while (left > cells[k].mass) left -= cells[k++].mass;
    const { start, rate, density } = cells[k];
    return start + portable.log1p((left * rate) / density) / rate;
  });
}

export type Warp = (z: Expr) => { values: Expr; logJacobian: Expr };

/** A smooth increasing map for each variable, from −4, −3 and so on to its quantiles. It is linear beyond those. */
function throughQuantiles(quantiles: readonly number[][]): Warp {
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

/** A map from standard normals to a density of few dimensions, from its slices through `centre`. */
export function fitCopula(density: Density, centre: Float64Array, widths: Float64Array): Warp {
  const count = density.dimension;
  const gradient = new Float64Array(count);
  const heightAt = (k: number, x: number): number => density.logDensity(centre.with(k, x), gradient);
  const quantiles = Array.from(centre, (middle, k) => quantilesOf((x) => heightAt(k, x), middle, widths[k]));

  // The copula's precision: how each gradient falls across the middle two thirds of each other variable.
  const falls = quantiles.map((q, k) => {
    const [below, above] = [q[MEDIAN - 1], q[MEDIAN + 1]].map((x) => {
      heightAt(k, x);
      return gradient.slice();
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
