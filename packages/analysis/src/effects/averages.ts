/**
 * The draws of a quantity's weighted average in each group of rows. Rows are summed inside the kernel and groups are
 * visited a few at a time, so memory does not grow with the number of either.
 */

import { mul, scatter } from "@ordinalia/autodiff";
import type { Quantity } from "@ordinalia/core";
import { batches } from "@ordinalia/core";
import type { Frame } from "@ordinalia/formula";
import type { Sampled } from "@ordinalia/model";
import { cellsOf, distinctRows, pick, range, selectRows, tally } from "@ordinalia/model";
import type { Population } from "./population.ts";

/** Distinct rows in order of their groups, with weights that sum to 1 in each group. */
export interface Merged {
  frame: Frame;
  groups: Int32Array;
  shares: Float64Array;
}

/** Rows that differ only in the `ignored` predictors, which are about to be overwritten, count as one. */
export function merge({ frame, weights, groupOfRow, groupCount }: Population, ignored: readonly string[]): Merged {
  const names = [...frame.columns.keys()].filter((name) => !ignored.includes(name));
  const { ids, firsts } = distinctRows([groupOfRow, ...names.map((name) => cellsOf(frame, name))], frame.rowCount);
  const [own, totals] = [tally(ids, firsts.length, weights), tally(groupOfRow, groupCount, weights)];
  const rows = firsts.filter((row) => own[ids[row]] > 0).sort((a, b) => groupOfRow[a] - groupOfRow[b]);
  return {
    frame: selectRows(frame, rows),
    groups: pick(groupOfRow, rows),
    shares: Float64Array.from(rows, (row) => own[ids[row]] / totals[groupOfRow[row]]),
  };
}

/** The merged rows under one supposition, and what each row's value is multiplied by before they are summed. */
export interface Supposed {
  frame: Frame;
  weights: Float64Array;
}

/** For each of `count` groups and each of the quantity's numbers, the draws of its sum. */
function sums(
  sampled: Sampled,
  quantity: Quantity,
  { frame, weights }: Supposed,
  groups: Int32Array,
  count: number,
): Float64Array[] {
  const { width } = quantity;
  const { drawCount } = sampled;
  const summed: Quantity = {
    ...quantity,
    cells(state, first) {
      const { rowCount } = state;
      const cells = range(rowCount * width);
      const rows = cells.map((cell) => first + (cell % rowCount));
      const places = cells.map((cell) => (groups[rows[cell]] - groups[first]) * width + Math.floor(cell / rowCount));
      return scatter(mul(pick(weights, rows), quantity.cells(state, first)), places, places[places.length - 1] + 1);
    },
  };
  const totals = Array.from({ length: count * width }, () => new Float64Array(drawCount));
  for (const { first, at } of batches(sampled, frame, summed)) {
    const start = groups[first] * width;
    for (let draw = 0; draw < drawCount; draw++) {
      const own = at(draw);
      for (let place = 0; place < own.length; place++) totals[start + place][draw] += own[place];
    }
  }
  return totals;
}

const HELD_VALUES = 2 ** 21;

/** Each group that has rows, with the draws under each supposition of each of the quantity's numbers. */
export function* groupAverages(
  sampled: Sampled,
  quantity: Quantity,
  groups: Int32Array,
  suppositions: readonly Supposed[],
): Generator<[group: number, draws: Float64Array[][]]> {
  const { width } = quantity;
  const atOnce = Math.max(1, Math.floor(HELD_VALUES / (sampled.drawCount * width * suppositions.length)));
  for (let start = 0, end = 0; start < groups.length; start = end) {
    while (end < groups.length && groups[end] < groups[start] + atOnce) end++;
    const rows = range(end - start).map((i) => start + i);
    const local = rows.map((row) => groups[row] - groups[start]);
    const count = local[local.length - 1] + 1;
    const totals = suppositions.map(({ frame, weights }) =>
      sums(sampled, quantity, { frame: selectRows(frame, rows), weights: pick(weights, rows) }, local, count),
    );
    for (const g of new Set(local))
      yield [groups[start] + g, totals.map((own) => own.slice(g * width, (g + 1) * width))];
  }
}
