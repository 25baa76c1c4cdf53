/** Pareto smoothed importance sampling (Vehtari, Simpson, Gelman, Yao and Gabry 2024). */

import { Sorter } from "./sorting.ts";

const SHORTEST_TAIL = 5;
/** Log ratios this close are equal for every purpose, and what tail they have may be rounding. */
const NEGLIGIBLE_SPREAD = 1e-4;

/** The mean of log(1 − θx), with one logarithm for each run of factors that can be multiplied safely. */
function meanLog(theta: number, x: Float64Array): number {
  let total = 0;
  let product = 1;
  for (let i = 0; i < x.length; i++) {
    product *= 1 - theta * x[i];
    if (product > 1e-100 && product < 1e100) continue;
    total += Math.log(product);
    product = 1;
  }
  return (total + Math.log(product)) / x.length;
}

/** The generalised Pareto distribution of sorted exceedances, by the posterior mean of θ = −k/σ (Zhang and Stephens 2009). */
function fitTail(x: Float64Array): { k: number; sigma: number } {
  const n = x.length;
  const points = 30 + Math.floor(Math.sqrt(n));
  const quartile = x[Math.floor(n / 4 + 0.5) - 1];
  const grid = new Float64Array(points).map(
    (_, j) => 1 / x[n - 1] + (1 - Math.sqrt(points / (j + 0.5))) / (3 * quartile),
  );
  const profile = grid.map((theta) => {
    const k = meanLog(theta, x);
    return n * (Math.log(-theta / k) - k - 1);
  });
  const best = Math.max(...profile);
  const weights = profile.map((value) => Math.exp(value - best));
  const theta = weights.reduce((total, weight, j) => total + weight * grid[j], 0) / weights.reduce((a, b) => a + b);
  const k = meanLog(theta, x);
  // Ten imagined observations with k = ½ steady the estimate.
  return { k: (n * k + 5) / (n + 10), sigma: -k / theta };
}

/** The places of the `count` largest values, in increasing order of value. */
function largestPlaces(values: Float64Array, count: number): Int32Array {
  // Most values are ruled out by a bound from a small sample, which is lowered if too few pass it.
  const sample = new Float64Array(Math.ceil(values.length / 16)).map((_, i) => values[16 * i]).sort();
  for (let rank = Math.ceil(count / 12) + 4; ; rank *= 2) {
    const bound = sample[sample.length - rank] ?? -Infinity;
    const places: number[] = [];
    for (let i = 0; i < values.length; i++) if (!(values[i] < bound)) places.push(i);
    if (places.length < count) continue;
    const [sorter, passed] = [new Sorter(places.length), new Float64Array(places.length)];
    for (let i = 0; i < passed.length; i++) passed[i] = values[places[i]];
    sorter.sort(passed);
    return sorter.order.subarray(-count).map((i) => places[i]);
  }
}

/**
 * Replaces the largest log ratios, in place, by the quantiles of a Pareto tail fitted to them, and returns that tail's
 * shape k. Under 0.7, estimates weighted by the ratios are reliable. It is 0 if the ratios are all equal, and
 * infinite if no tail can be fitted.
 */
export function paretoSmooth(logRatios: Float64Array): number {
  if (logRatios.every((ratio) => Math.abs(ratio - logRatios[0]) < NEGLIGIBLE_SPREAD)) return 0;
  const length = Math.ceil(Math.min(0.2 * logRatios.length, 3 * Math.sqrt(logRatios.length)));
  if (length < SHORTEST_TAIL || logRatios.includes(Number.NaN)) return Infinity;
  const top = largestPlaces(logRatios, length + 1);
  const [below, places] = [top[0], top.subarray(1)];
  const largest = logRatios[places[length - 1]];
  const cutoff = Math.exp(logRatios[below] - largest);
  const { k, sigma } = fitTail(new Float64Array(places).map((i) => Math.exp(logRatios[i] - largest) - cutoff));
  if (!Number.isFinite(k)) return Infinity;
  for (let rank = 0; rank < length; rank++) {
    const quantile = (sigma * Math.expm1(-k * Math.log1p(-(rank + 0.5) / length))) / k;
    logRatios[places[rank]] = largest + Math.min(0, Math.log(cutoff + quantile));
  }
  return k;
}
