/**
 * Where a column's information lies. Skew or one far value inflates a standard deviation, and a rare value shrinks it.
 * None of those moves the close pairs: the tenth of the pairs of unequal values whose gaps are smallest.
 */

import { distributionOf } from "@ordinalia/formula";
import { normalQuantile } from "@ordinalia/samplers";
import { pick, range } from "../indexing/indices.ts";

export interface Bulk {
  /** The mean of the close pairs. */
  centre: number;
  /** The standard deviation of normal values with such close pairs and as many ties; at least the gap of those pairs. */
  scale: number;
}

const CLOSE = 0.1;
/** Larger columns are read at this many evenly spaced rows. */
const MOST_ROWS = 2048;
/** One figure, such as a column's scale, needs fewer. */
export const MOST_VALUES = 512;

interface Sample {
  rows: Int32Array;
  weights: Float64Array;
}

/** Every column asks for the same sample. */
const samples = new WeakMap<Float64Array, Map<number, Sample>>();

/** All the rows with their weights, or an even sample of `most` of them. */
export function sampleRows(weights: Float64Array, most = MOST_ROWS): Sample {
  if (weights.length <= most) return { rows: range(weights.length), weights };
  return samples.getOrInsert(weights, new Map()).getOrInsertComputed(most, () => {
    const step = weights.reduce((a, b) => a + b) / most;
    let [row, through] = [0, weights[0]];
    const rows = range(most).map((k) => {
      while (through < (k + 0.5) * step) through += weights[++row];
      return row;
    });
    return { rows, weights: new Float64Array(most).fill(1) };
  });
}

/** The distinct values in order, measured from the middle one, with their shares. Values that differ by rounding are one. */
function distinctValues(
  column: Float64Array,
  rowWeights?: Float64Array,
): { middle: number; values: number[]; shares: number[] } {
  const all = distributionOf(column, rowWeights);
  const [middle, total] = [all.values[all.values.length >> 1], all.weights.reduce((a, b) => a + b)];
  const [values, shares]: number[][] = [[], []];
  for (let i = 0; i < all.values.length; i++) {
    const value = all.values[i] - middle;
    const rounding = Math.max(1e-15 * Math.abs(all.values[i]), 1e-9 * Math.abs(value));
    if (i > 0 && value - values[values.length - 1] <= rounding) shares[shares.length - 1] += all.weights[i] / total;
    else {
      values.push(value);
      shares.push(all.weights[i] / total);
    }
  }
  return { middle, values, shares };
}

/** Of the pairs at most `limit` apart: their share, the sum of their midpoints, their widest gap, and the next gap up. */
function pairsWithin(
  values: readonly number[],
  shares: readonly number[],
  limit: number,
): Record<"share" | "midpoints" | "widest" | "next", number> {
  const found = { share: 0, midpoints: 0, widest: 0, next: Infinity };
  for (let i = 1, first = 0, share = 0, moment = 0; i < values.length; i++) {
    share += shares[i - 1];
    moment += shares[i - 1] * values[i - 1];
    for (; values[i] - values[first] > limit; first++) {
      share -= shares[first];
      moment -= shares[first] * values[first];
    }
    if (first > 0) found.next = Math.min(found.next, values[i] - values[first - 1]);
    if (first === i) share = moment = 0;
    found.share += 2 * shares[i] * share;
    found.midpoints += shares[i] * (share * values[i] + moment);
    found.widest = Math.max(found.widest, values[i] - values[first]);
  }
  return found;
}

const sumOfSquares = (shares: readonly number[]): number => shares.reduce((total, share) => total + share * share, 0);

export function bulkOf(column: Float64Array, weights: Float64Array = column.map(() => 1)): Bulk {
  const sample = sampleRows(weights, MOST_VALUES);
  let { middle, values, shares } = distinctValues(pick(column, sample.rows), sample.weights);
  // A sample could miss the few rows that differ.
  if (sample.rows.length < column.length && sumOfSquares(shares) > 0.9)
    ({ middle, values, shares } = distinctValues(column, weights));
  if (values.length === 1) return { centre: middle, scale: 1 };

  const tied = sumOfSquares(shares);
  const wanted = CLOSE * (1 - tied) * (1 - 1e-9);
  // Bisection on the log scale, with both ends kept on gaps that occur.
  let [low, high] = [pairsWithin(values, shares, 0).next, values[values.length - 1] - values[0]];
  while (low < high * (1 - 1e-12)) {
    const { share, widest, next } = pairsWithin(values, shares, Math.sqrt(low) * Math.sqrt(high));
    if (share >= wanted) high = widest;
    else low = next;
  }
  const { share, midpoints } = pairsWithin(values, shares, high * (1 + 1e-6));
  const normalGap = Math.SQRT2 * normalQuantile(Math.min(0.9, (1 + tied + wanted) / 2));
  return { centre: middle + midpoints / share, scale: high / Math.min(1, normalGap) };
}
