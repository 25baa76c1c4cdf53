/** Quantiles and highest density intervals of a set of draws. */

import { OrdinaliaError, quote } from "@ordinalia/errors";
import { Sorter } from "./sorting.ts";
import { roughTails, settle } from "./tails.ts";

export const DEFAULT_PROB = 0.94;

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

/** As `hdi`, without a copy of `values`, which it may reorder. Only draws that could be an end are put in order. */
export function hdiInPlace(values: Float64Array, prob = DEFAULT_PROB): Interval {
  checkProb(prob, "an interval");
  const tail = values.length - spanOf(values.length, prob);
  const { rough, error } = roughTails(values, tail, tail);
  if (rough.length === 0 || Number.isNaN(error)) return { lower: Number.NaN, upper: Number.NaN };
  const span = rough.length - tail;
  const widthAt = (i: number): number => rough[i + span] - rough[i];
  // Each width is within twice the error of the true one, so few can be the narrowest.
  const limit = widthAt(narrowest(rough, span, 0, tail - 1)) + 4 * error;
  let [first, last] = [0, tail - 1];
  while (widthAt(first) > limit) first++;
  while (widthAt(last) > limit) last--;
  settle(rough, error, first, last);
  settle(rough, error, first + span, last + span);
  const best = narrowest(rough, span, first, last);
  return { lower: rough[best], upper: rough[best + span] };
}

/** Where the narrowest interval of `span` steps starts, among the places from `first` to `last`. */
function narrowest(sorted: Float64Array, span: number, first: number, last: number): number {
  let best = first;
  let least = sorted[first + span] - sorted[first];
  for (let i = first + 1; i <= last; i++) {
    if (!(sorted[i + span] - sorted[i] < least)) continue;
    best = i;
    least = sorted[i + span] - sorted[i];
  }
  return best;
}

export function hdiOfSorted(sorted: Float64Array, prob: number): Interval {
  const span = spanOf(sorted.length, prob);
  const best = narrowest(sorted, span, 0, sorted.length - span - 1);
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
