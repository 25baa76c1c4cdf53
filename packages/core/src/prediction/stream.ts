/** Evaluates a quantity for every draw at every distinct row, a batch of rows at a time, so that all are never held. */

import type { Expr } from "@ordinalia/autodiff";
import type { Frame } from "@ordinalia/formula";
import type { Sampled, State } from "@ordinalia/model";
import { columnRuns, evaluator, range, selectRows } from "@ordinalia/model";
import type { Scale } from "./scales.ts";

/** A function from a draw to some numbers, the first of its outputs. It gives nothing where it cannot find them. */
export type AtDraw = (draw: number) => readonly Float64Array[] | undefined;

/** `width` numbers for each row. `cells` lays them out as all rows' first numbers, then all rows' second, and so on. */
export interface Quantity {
  width: number;
  /** How many numbers a row needs on the way, if more than `width`. */
  cost?: number;
  /** One for each number. Default: the plain one. */
  scales?: readonly Scale[] | undefined;
  /** A quicker way to the cells of some rows, if there is one there. */
  shortcut?(sampled: Sampled, rows: Frame): AtDraw | undefined;
  cells(state: State, firstRow: number): Expr;
}

const CELLS_A_BATCH = 8192;

/** Consecutive rows, as many at a time as `size` then says, and the place of the first. */
export function* batches(frame: Frame, size: () => number): Generator<[rows: Frame, first: number]> {
  for (let first = 0; first < frame.rowCount; ) {
    const places = range(Math.min(Math.max(1, Math.floor(size())), frame.rowCount - first)).map((i) => first + i);
    yield [selectRows(frame, places), first];
    first += places.length;
  }
}

/** How many rows make a batch whose working space stays in the cache. */
export const batchSize = ({ width, cost = width }: Quantity): number => CELLS_A_BATCH / cost;

/** The quantity's mean over draws: patterns × width, row-major. */
export function meanOver(sampled: Sampled, patterns: Frame, quantity: Quantity): Float64Array {
  const { width } = quantity;
  const { drawCount } = sampled;
  const means = new Float64Array(patterns.rowCount * width);
  for (const [frame, first] of batches(patterns, () => batchSize(quantity))) {
    const runs = columnRuns(frame.rowCount, width);
    const inRuns = (state: State): Expr[] => {
      const cells = quantity.cells(state, first);
      return runs.map((run) => run.of(cells));
    };
    const addDraw = evaluator(sampled, frame, inRuns, true);
    for (let draw = 1; draw < drawCount; draw++) addDraw(draw);
    for (const [r, totals] of addDraw(0).entries()) {
      const { rows, columns } = runs[r];
      for (let i = 0; i < totals.length; i++) means[(first + rows[i]) * width + columns[i]] = totals[i] / drawCount;
    }
  }
  return means;
}
