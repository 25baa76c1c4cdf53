/** Evaluates a quantity for every draw at every distinct row, a batch of rows at a time, so that all are never held. */

import type { Expr } from "@ordinalia/autodiff";
import type { Frame } from "@ordinalia/formula";
import type { Sampled, State } from "@ordinalia/model";
import { evaluator, range, selectRows } from "@ordinalia/model";
import { addScaled } from "@ordinalia/samplers";
import type { Scale } from "./scales.ts";

/** `width` numbers for each row. `cells` lays them out as all rows' first numbers, then all rows' second, and so on. */
export interface Quantity {
  width: number;
  /** How many numbers a row needs on the way, if more than `width`. */
  cost?: number;
  /** One for each number. Default: the plain one. */
  scales?: readonly Scale[] | undefined;
  cells(state: State, firstRow: number): Expr;
}

export interface Batch {
  first: number;
  rowCount: number;
  /** The batch's cells under one draw. */
  at(draw: number): Float64Array;
}

const CELLS_A_BATCH = 8192;
const HELD_VALUES = 2 ** 21;

export function* batches(
  sampled: Sampled,
  patterns: Frame,
  quantity: Quantity,
  cells = CELLS_A_BATCH,
): Generator<Batch> {
  const size = Math.max(1, Math.floor(cells / (quantity.cost ?? quantity.width)));
  for (let first = 0; first < patterns.rowCount; first += size) {
    const rowCount = Math.min(size, patterns.rowCount - first);
    const rows = selectRows(
      patterns,
      range(rowCount).map((i) => first + i),
    );
    const run = evaluator(sampled, rows, (state) => [quantity.cells(state, first)]);
    yield { first, rowCount, at: (draw) => run(draw)[0] };
  }
}

/** The quantity's mean over draws: patterns × width, row-major. */
export function meanOver(sampled: Sampled, patterns: Frame, quantity: Quantity): Float64Array {
  const { width } = quantity;
  const means = new Float64Array(patterns.rowCount * width);
  for (const { first, rowCount, at } of batches(sampled, patterns, quantity)) {
    const totals = new Float64Array(rowCount * width);
    for (let draw = 0; draw < sampled.drawCount; draw++) addScaled(totals, 1, at(draw));
    for (const [cell, total] of totals.entries())
      means[(first + (cell % rowCount)) * width + Math.floor(cell / rowCount)] = total / sampled.drawCount;
  }
  return means;
}

/** Calls `visit` with all the draws of each of the quantity's numbers in turn. It may reorder them. */
export function forEachCell(
  sampled: Sampled,
  patterns: Frame,
  quantity: Quantity,
  visit: (draws: Float64Array, pattern: number, k: number) => void,
): void {
  const { drawCount } = sampled;
  const most = Math.min(CELLS_A_BATCH, HELD_VALUES / drawCount);
  let held: Float64Array | undefined;
  const draws = new Float64Array(drawCount);
  for (const { first, rowCount, at } of batches(sampled, patterns, quantity, most)) {
    const cells = rowCount * quantity.width;
    // An odd stride keeps a cell's draws from all landing in one set of the cache.
    const stride = 8 * (Math.ceil(cells / 8) | 1);
    held ??= new Float64Array(stride * drawCount);
    for (let draw = 0; draw < drawCount; draw++) held.set(at(draw), draw * stride);
    for (let cell = 0; cell < cells; cell++) {
      for (let draw = 0; draw < drawCount; draw++) draws[draw] = held[draw * stride + cell];
      visit(draws, first + (cell % rowCount), Math.floor(cell / rowCount));
    }
  }
}
