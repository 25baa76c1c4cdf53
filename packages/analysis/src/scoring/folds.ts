/** Deals rows into folds. */

import { counted, OrdinaliaError, quote } from "@ordinalia/errors";
import type { FactorColumn, Label } from "@ordinalia/formula";
import { range, tally } from "@ordinalia/model";
import type { Random } from "@ordinalia/samplers";

/** Rows in increasing order, each with how much of its weight is here. */
export interface WeightedRows {
  rows: Int32Array;
  weights: Float64Array;
}

export interface Fold extends WeightedRows {
  label: Label;
}

/** Counts are dealt one observation at a time, or in larger pieces if there would be more than this many. */
const MOST_PIECES = 2 ** 21;

function shuffled(count: number, random: Random): Int32Array {
  const order = range(count);
  for (let i = count - 1; i > 0; i--) {
    const j = Math.floor(random.uniform() * (i + 1));
    [order[i], order[j]] = [order[j], order[i]];
  }
  return order;
}

/** Gathers pieces of rows into the fold that each was dealt. A fold that got none is left out. */
function gather(pieces: WeightedRows, foldOf: (piece: number) => number, labels: readonly Label[]): Fold[] {
  const held = labels.map(() => new Map<number, number>());
  for (const [piece, row] of pieces.rows.entries()) {
    const own = held[foldOf(piece)];
    if (pieces.weights[piece] > 0) own.set(row, (own.get(row) ?? 0) + pieces.weights[piece]);
  }
  return held
    .map((own, k) => ({
      label: labels[k],
      rows: Int32Array.from(own.keys()),
      weights: Float64Array.from(own.values()),
    }))
    .filter(({ rows }) => rows.length > 0);
}

const wholeRows = (weights: Float64Array): WeightedRows => ({ rows: range(weights.length), weights });

/**
 * A row that stands for five observations is five pieces, which may go to different folds: holding out a whole cell
 * of a table of counts would test on what training never saw. Fractional weights count nothing, so rows stay whole.
 */
function piecesOf(weights: Float64Array): WeightedRows {
  const size = weights.every(Number.isInteger) ? Math.ceil(weights.reduce((a, b) => a + b) / MOST_PIECES) : Infinity;
  const [rows, shares]: number[][] = [[], []];
  for (const [row, weight] of weights.entries()) {
    for (let left = weight; left > 0; left -= size) {
      rows.push(row);
      shares.push(Math.min(left, size));
    }
  }
  return { rows: Int32Array.from(rows), weights: Float64Array.from(shares) };
}

function numbered(count: number, available: number, noun: string): number[] {
  if (count <= available) return Array.from({ length: count }, (_, k) => k + 1);
  const message = `${counted(available, noun)} cannot fill ${count} folds. Set "folds" to ${available} or fewer.`;
  throw new OrdinaliaError("invalid-option", message);
}

/** Shuffles, sorts by stratum, and deals in turn, so that folds differ by at most one in size and in each stratum. */
export function randomFolds(count: number, weights: Float64Array, random: Random, strata?: Float64Array): Fold[] {
  const pieces = piecesOf(weights);
  const labels = numbered(count, pieces.rows.length, "row");
  const order = shuffled(pieces.rows.length, random);
  if (strata) order.sort((a, b) => strata[pieces.rows[a]] - strata[pieces.rows[b]]);
  const dealt = new Int32Array(order.length);
  for (let turn = 0; turn < order.length; turn++) dealt[order[turn]] = turn % count;
  return gather(pieces, (piece) => dealt[piece], labels);
}

/** Keeps each group in one fold. The largest go first, each to the fold that is then lightest. */
export function groupedFolds(count: number, weights: Float64Array, random: Random, groups: FactorColumn): Fold[] {
  const sizes = tally(groups.codes, groups.levels.length, weights);
  const order = shuffled(sizes.length, random).filter((group) => sizes[group] > 0);
  const labels = numbered(count, order.length, "group");
  const [loads, dealt] = [new Float64Array(count), new Int32Array(sizes.length)];
  for (const group of order.sort((a, b) => sizes[b] - sizes[a])) {
    dealt[group] = loads.reduce((lightest, load, k) => (load < loads[lightest] ? k : lightest), 0);
    loads[dealt[group]] += sizes[group];
  }
  return gather(wholeRows(weights), (row) => dealt[groups.codes[row]], labels);
}

export function columnFolds(name: string, weights: Float64Array, { codes, levels }: FactorColumn): Fold[] {
  const folds = gather(wholeRows(weights), (row) => codes[row], levels);
  if (folds.length > 1) return folds;
  throw new OrdinaliaError(
    "invalid-data",
    `The column ${quote(name)} has one value, and there must be two folds or more.`,
  );
}

/** All that a fold does not hold. */
export function complement(fold: WeightedRows, weights: Float64Array): WeightedRows {
  const left = weights.slice();
  for (const [i, row] of fold.rows.entries()) left[row] -= fold.weights[i];
  return { rows: range(left.length).filter((row) => left[row] > 0), weights: left.filter((weight) => weight > 0) };
}
