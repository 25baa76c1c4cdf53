/**
 * Neyman's (1937) smooth test that ranks are uniform. Under uniformity, the scaled means of the orthonormal polynomials
 * of the ranks are nearly independent standard normals. The first measures a shift and the second a wrong spread.
 */

import { chiSquaredTail } from "@ordinalia/core";

export interface Uniformity {
  /** A z score: positive when the ranks are too high. */
  shift: number;
  /** A z score: positive when too many ranks are at the two ends. */
  spread: number;
  p: number;
}

const DEGREE = 4;

/** The ranks are whole numbers from 0 to `size` − 1. */
export function uniformity(ranks: readonly number[], size: number): Uniformity {
  // Gram's polynomials, orthonormal on these points exactly: bₖ₊₁·hₖ₊₁(x) = x·hₖ(x) − bₖ·hₖ₋₁(x), with x centred.
  const b = (k: number): number => (k / 2) * Math.sqrt((size * size - k * k) / Math.abs(4 * k * k - 1));
  const totals = new Float64Array(DEGREE);
  for (const rank of ranks) {
    let [before, value] = [0, 1];
    for (let k = 0; k < DEGREE; k++) {
      [before, value] = [value, ((rank - (size - 1) / 2) * value - b(k) * before) / b(k + 1)];
      totals[k] += value;
    }
  }
  const scores = totals.map((total) => total / Math.sqrt(ranks.length));
  return { shift: scores[0], spread: scores[1], p: chiSquaredTail(Math.hypot(...scores) ** 2, DEGREE) };
}
