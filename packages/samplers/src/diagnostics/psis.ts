/** Pareto smoothed importance sampling (Vehtari, Simpson, Gelman, Yao and Gabry 2024). */

import { Sorter } from "./sorting.ts";

const SHORTEST_TAIL = 5;
/** Log ratios this close are equal for every purpose, and what tail they have may be rounding. */
const NEGLIGIBLE_SPREAD = 1e-4;

/** The sum of log(1 − θx), with one logarithm for each run of factors that can be multiplied safely. */
function sumLog(theta: number, x: Float64Array): number {
  const n = x.length;
  // x is sorted, so the last factor is the furthest from 1.
  const run = Math.max(1, Math.floor(600 / (Math.abs(Math.log(1 - theta * x[n - 1])) || 1)));
  let total = 0;
  for (let i = 0; i < n; ) {
    const end = Math.min(n, i + run);
    let product = 1;
    for (; i + 3 < end; i += 4)
      product *= (1 - theta * x[i]) * (1 - theta * x[i + 1]) * ((1 - theta * x[i + 2]) * (1 - theta * x[i + 3]));
    for (; i < end; i++) product *= 1 - theta * x[i];
    total += Math.log(product);
  }
  return total;
}

/** The generalised Pareto distribution of sorted exceedances, by the posterior mean of θ = −k/σ (Zhang and Stephens 2009). */
function fitTail(x: Float64Array): { k: number; sigma: number } {
  const n = x.length;
  const points = 30 + Math.floor(Math.sqrt(n));
  const quartile = x[Math.floor(n / 4 + 0.5) - 1];
  const [grid, profile]: number[][] = [[], []];
  for (let j = 0; j < points; j++) {
    grid[j] = 1 / x[n - 1] + (1 - Math.sqrt(points / (j + 0.5))) / (3 * quartile);
    const k = sumLog(grid[j], x) / n;
    profile[j] = n * (Math.log(-grid[j] / k) - k - 1);
  }
  const best = Math.max(...profile);
  const weights = profile.map((value) => Math.exp(value - best));
  const theta = weights.reduce((total, weight, j) => total + weight * grid[j], 0) / weights.reduce((a, b) => a + b);
  const k = sumLog(theta, x) / n;
  // Ten imagined observations with k = ½ steady the estimate.
  return { k: (n * k + 5) / (n + 10), sigma: -k / theta };
}

/** How many of the largest ratios are smoothed. */
export const tailLength = (drawCount: number): number => Math.ceil(Math.min(0.2 * drawCount, 3 * Math.sqrt(drawCount)));

/** log(1 − p) at the middle of each rank, for the last length of tail. */
let logSurvivals = new Float64Array(0);

/**
 * Takes the largest ratios in increasing order, after the one just below them. Replaces them by the quantiles of a
 * Pareto tail, and returns its shape k. If no tail can be fitted, k is infinite and they stay.
 */
export function smoothTail(ratios: Float64Array): number {
  const length = ratios.length - 1;
  if (length < SHORTEST_TAIL) return Infinity;
  const [cutoff, largest] = [ratios[0], ratios[length]];
  const excesses = ratios.slice(1);
  for (let rank = 0; rank < length; rank++) excesses[rank] = (excesses[rank] - cutoff) / largest;
  const { k, sigma } = fitTail(excesses);
  if (!Number.isFinite(k)) return Infinity;
  if (logSurvivals.length !== length) logSurvivals = excesses.map((_, rank) => Math.log1p(-(rank + 0.5) / length));
  for (let rank = 0; rank < length; rank++)
    ratios[rank + 1] = Math.min(largest, cutoff + (largest * sigma * Math.expm1(-k * logSurvivals[rank])) / k);
  return k;
}

/**
 * Replaces the largest log ratios, in place, by the quantiles of a Pareto tail fitted to them, and returns that tail's
 * shape k. Under 0.7, estimates weighted by the ratios are reliable. It is 0 if the ratios are all equal, and
 * infinite if no tail can be fitted.
 */
export function paretoSmooth(logRatios: Float64Array): number {
  if (logRatios.every((ratio) => Math.abs(ratio - logRatios[0]) < NEGLIGIBLE_SPREAD)) return 0;
  if (logRatios.includes(Number.NaN)) return Infinity;
  const [sorter, sorted] = [new Sorter(logRatios.length), logRatios.slice()];
  sorter.sort(sorted);
  const [count, largest] = [tailLength(sorted.length) + 1, sorted[sorted.length - 1]];
  const ratios = sorted.subarray(-count).map((ratio) => Math.exp(ratio - largest));
  const k = smoothTail(ratios);
  if (k < Infinity)
    for (const [rank, place] of sorter.order.subarray(1 - count).entries())
      logRatios[place] = largest + Math.log(ratios[rank + 1]);
  return k;
}
