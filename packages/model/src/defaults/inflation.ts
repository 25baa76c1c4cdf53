/**
 * Variance inflation factors. Where columns are nearly collinear only their differences matter, and effects of ordinary
 * size need slopes that are larger by the root of this factor.
 */

import { dot } from "@ordinalia/samplers";
import { distinctRows } from "../indexing/distinct.ts";
import { pick } from "../indexing/indices.ts";
import { sampleRows } from "./close-pairs.ts";
import { columnMoments } from "./rules.ts";

/** A column with less of its variance left than this follows exactly from those before it. */
const EXACT = 1e-12;
/** Factoring the covariance takes the cube of this. Past it, the factors with most levels are left out, or else all. */
const MOST_COLUMNS = 600;

/** The covariance, by rows, of the factors' indicators and then the numbers. Each row of data has few of the indicators. */
function covarianceOf(
  places: readonly Int32Array[],
  numbers: readonly Float64Array[],
  size: number,
  shares: Float64Array,
): Float64Array[] {
  const first = size - numbers.length;
  const matrix = Array.from({ length: size }, () => new Float64Array(size));
  const means = new Float64Array(size);
  for (const [j, column] of numbers.entries()) {
    const weighed = column.map((value, i) => value * shares[i]);
    for (let k = 0; k <= j; k++) matrix[first + j][first + k] = dot(weighed, numbers[k]);
    for (const own of places) for (let i = 0; i < own.length; i++) matrix[first + j][own[i]] += weighed[i];
  }
  for (const [f, own] of places.entries()) {
    for (let i = 0; i < own.length; i++) means[own[i]] += shares[i];
    for (const other of places.slice(0, f + 1))
      for (let i = 0; i < own.length; i++) matrix[own[i]][other[i]] += shares[i];
  }
  for (let a = 0; a < first; a++) for (let b = 0; b <= a; b++) matrix[b][a] = matrix[a][b] -= means[a] * means[b];
  return matrix;
}

/** The Cholesky factor by rows. A column that follows from earlier ones has 0 on the diagonal, and no part in later rows. */
function pivotedFactor(matrix: readonly Float64Array[]): Float64Array[] {
  const lower: Float64Array[] = [];
  for (const [i, entries] of matrix.entries()) {
    const row = new Float64Array(i + 1);
    for (let j = 0; j < i; j++) if (lower[j][j] > 0) row[j] = (entries[j] - dot(lower[j], row)) / lower[j][j];
    const rest = entries[i] - dot(row, row);
    row[i] = rest > EXACT ? Math.sqrt(rest) : 0;
    lower.push(row);
  }
  return lower;
}

/** Column i less its regression on the earlier ones, as a combination of the columns. */
function residualOf(lower: readonly Float64Array[], i: number): Float64Array {
  const weights = lower[i].map((entry) => -entry).fill(1, i);
  for (let j = i - 1; j >= 0; j--) {
    weights[j] = lower[j][j] > 0 ? weights[j] / lower[j][j] : 0;
    for (let k = 0; k < j; k++) weights[k] -= weights[j] * lower[j][k];
  }
  return weights;
}

/**
 * A number's inflation by all the rest, and a factor's by the numbers: the mean over its contrasts. Both are adjusted for
 * what chance alone gives with so many columns, and are 1 for what is in an exact relation, where no slope is large enough.
 */
export function inflations(
  numbers: readonly Float64Array[],
  factors: readonly Int32Array[],
  allWeights: Float64Array,
): { numbers: number[]; factors: number[] } {
  const none = { numbers: numbers.map(() => 1), factors: factors.map(() => 1) };
  if (numbers.length === 0 || numbers.length > MOST_COLUMNS || numbers.length + factors.length < 2) return none;
  const { rows, weights } = sampleRows(allWeights);
  const total = weights.reduce((a, b) => a + b);
  const standardised = numbers.map((all) => {
    const column = pick(all, rows);
    const [{ mean: centre, sd }] = columnMoments([column], weights);
    return column.map((value) => (value - centre) / sd);
  });
  const levels = factors.map((codes) => distinctRows([pick(codes, rows)], rows.length));
  const blocks: { factor: number; from: number; count: number }[] = [];
  let first = 0;
  for (const factor of [...factors.keys()].sort((a, b) => levels[a].firsts.length - levels[b].firsts.length)) {
    const count = levels[factor].firsts.length;
    if (first + count + numbers.length > MOST_COLUMNS) break;
    blocks.push({ factor, from: first, count });
    first += count;
  }
  const places = blocks.map(({ factor, from }) => levels[factor].ids.map((id) => from + id));
  const matrix = covarianceOf(
    places,
    standardised,
    first + numbers.length,
    weights.map((weight) => weight / total),
  );
  const lower = pivotedFactor(matrix);

  // The diagonal of the inverse is a sum over the residuals, of which only the numbers' are needed.
  const [ofNumbers, ofBlocks] = [numbers.map(() => 0), blocks.map(() => 1)];
  for (let i = first; i < lower.length; i++) {
    const residual = residualOf(lower, i);
    const share = (variance: number): number =>
      lower[i][i] > 0 ? variance / lower[i][i] ** 2 : variance > 1e-8 ? Infinity : 0;
    for (let j = first; j <= i; j++) ofNumbers[j - first] += share(residual[j] ** 2);
    for (const [b, { from, count }] of blocks.entries()) {
      const own = residual.subarray(from, from + count);
      const variance = own.reduce((sum, weight, k) => sum + weight * dot(own, matrix[from + k].subarray(from)), 0);
      ofBlocks[b] += share(variance) / Math.max(1, count - 1);
    }
  }
  const size = Math.max(total, rows.length) - 1;
  const chance = Math.min(1, (size + 1 - lower.filter((row, i) => row[i] > 0).length) / size);
  const adjusted = (factor = 1): number => (Number.isFinite(factor) ? Math.max(1, factor * chance) : 1);
  return {
    numbers: ofNumbers.map((factor) => adjusted(factor)),
    factors: factors.map((_, f) => adjusted(ofBlocks[blocks.findIndex(({ factor }) => factor === f)])),
  };
}
