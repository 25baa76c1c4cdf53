/** Quantiles and highest density intervals of a set of draws. */

import { OrdinaliaError, quote } from "@ordinalia/errors";
import { Sorter } from "./sorting.ts";

export const DEFAULT_PROB = 0.94;
const SAMPLE_SIZE = 160;

export interface Interval {
  lower: number;
  upper: number;
}

/** Draws as one array, or as an array for each chain. */
export type Draws = ArrayLike<number> | readonly ArrayLike<number>[];

/**
 * The narrowest interval that holds a share `prob` of the draws, as ArviZ defines it. The default is 0.94.
 *
 * @example
 * const { lower, upper } = hdi(fit.draws("action"), 0.9);
 */
export function hdi(draws: Draws, prob = DEFAULT_PROB): Interval {
  return hdiInPlace(pooled(draws), prob);
}

/** As `hdi`, shuffling `values` instead of copying them. Only the two tails that could hold an end are sorted. */
export function hdiInPlace(values: Float64Array, prob = DEFAULT_PROB): Interval {
  checkProb(prob, "an interval");
  const n = values.length;
  if (n === 0 || hasNaN(values)) return { lower: Number.NaN, upper: Number.NaN };
  const tail = n - spanOf(n, prob);
  const [low, high] = gatherTails(values, tail / n);
  if (low < tail || high < tail) new Sorter(n).sort(values);
  else {
    const sorter = new Sorter(Math.max(low, high));
    sorter.sort(values.subarray(0, low));
    sorter.sort(values.subarray(n - high));
  }
  return hdiOfSorted(values, prob);
}

/**
 * Moves the smallest values to the front and the largest to the back, and counts each. The two cuts come from a
 * sample, and aim about two standard errors beyond `share`, so that the tails are seldom short.
 */
function gatherTails(values: Float64Array, share: number): [number, number] {
  const n = values.length;
  const rank = Math.ceil(share * SAMPLE_SIZE + 2 * Math.sqrt(share * SAMPLE_SIZE));
  if (n < 4 * SAMPLE_SIZE || 3 * rank > SAMPLE_SIZE) return [0, 0];
  const least = sampleExtreme(values, rank, 1);
  const most = -sampleExtreme(values, rank, -1);
  let low = 0;
  let high = n;
  for (let i = 0; i < high; ) {
    const value = values[i];
    if (value <= least) {
      values[i++] = values[low];
      values[low++] = value;
    } else if (value >= most) {
      values[i] = values[--high];
      values[high] = value;
    } else i++;
  }
  return [low, n - high];
}

/** The `rank`th smallest of sign × value, over evenly spaced values. */
function sampleExtreme(values: Float64Array, rank: number, sign: number): number {
  const smallest: number[] = new Array(rank).fill(Infinity);
  const stride = Math.floor(values.length / SAMPLE_SIZE);
  for (let i = 0; i < SAMPLE_SIZE; i++) {
    const value = sign * values[i * stride];
    let place = rank - 1;
    if (value >= smallest[place]) continue;
    for (; place > 0 && smallest[place - 1] > value; place--) smallest[place] = smallest[place - 1];
    smallest[place] = value;
  }
  return smallest[rank - 1];
}

export function hdiOfSorted(sorted: Float64Array, prob: number): Interval {
  const span = spanOf(sorted.length, prob);
  let best = 0;
  for (let i = 1; i + span < sorted.length; i++) {
    if (sorted[i + span] - sorted[i] < sorted[best + span] - sorted[best]) best = i;
  }
  return { lower: sorted[best], upper: sorted[best + span] };
}

/**
 * The value below which a share `prob` of the draws lie, interpolated as by default in R and NumPy.
 *
 * @example
 * const median = quantile(fit.draws("action"), 0.5);
 */
export function quantile(draws: Draws, prob: number): number {
  checkProb(prob, "a quantile");
  const values = pooled(draws);
  if (values.length === 0 || hasNaN(values)) return Number.NaN;
  new Sorter(values.length).sort(values);
  return quantileOfSorted(values, prob);
}

/** The arithmetic is R's to the last bit, since tail ESS counts the draws at or below the result. */
export function quantileOfSorted(sorted: Float64Array, prob: number): number {
  const place = 1 + (sorted.length - 1) * prob;
  const below = sorted[Math.floor(place) - 1];
  const above = sorted[Math.ceil(place) - 1];
  const share = place - Math.floor(place);
  return below === above ? below : (1 - share) * below + share * above;
}

export function checkProb(prob: number, of: string): void {
  if (typeof prob === "number" && prob >= 0 && prob <= 1) return;
  throw new OrdinaliaError("invalid-option", `The probability of ${of} must be from 0 to 1, not ${quote(prob)}.`);
}

function spanOf(n: number, prob: number): number {
  return Math.min(Math.floor(prob * n), n - 1);
}

function hasNaN(values: Float64Array): boolean {
  for (let i = 0; i < values.length; i++) if (Number.isNaN(values[i])) return true;
  return false;
}

/** A copy of all the chains, end to end. */
export function pooled(draws: Draws): Float64Array {
  const chains = (typeof draws[0] === "object" ? draws : [draws]) as readonly ArrayLike<number>[];
  const values = new Float64Array(chains.reduce((count, chain) => count + chain.length, 0));
  let filled = 0;
  for (const chain of chains) {
    values.set(chain, filled);
    filled += chain.length;
  }
  return values;
}
