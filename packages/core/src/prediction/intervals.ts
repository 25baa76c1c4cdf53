/** Tidy predictions: a quantity's mean and interval in each row. */

import type { Frame } from "@ordinalia/formula";
import { forEachCell } from "./cell-draws.ts";
import type { Rows } from "./rows.ts";
import type { Quantity } from "./stream.ts";
import type { Uncertainty } from "./uncertainty.ts";

/** A prediction for one row, counted from 0, with its highest density interval, or an estimate's Wald interval. */
export interface IntervalRow {
  /** The row's index in the data, from 0. */
  row: number;
  mean: number;
  lower: number;
  upper: number;
}

/** Each is patterns × numbers, row-major. */
export type Intervals = Record<"mean" | "lower" | "upper", Float64Array>;

export function emptyIntervals(size: number): Intervals {
  return { mean: new Float64Array(size), lower: new Float64Array(size), upper: new Float64Array(size) };
}

export function intervalsOf(uncertainty: Uncertainty, patterns: Frame, quantity: Quantity, prob: number): Intervals {
  const { width, scales } = quantity;
  const { mean, lower, upper } = emptyIntervals(patterns.rowCount * width);
  forEachCell(uncertainty.points, patterns, quantity, (values, pattern, k) => {
    const at = pattern * width + k;
    ({ estimate: mean[at], lower: lower[at], upper: upper[at] } = uncertainty.interval(values, prob, scales?.[k]));
  });
  return { mean, lower, upper };
}

/** `keys` tell a row's numbers apart. */
export function tidyIntervals<Key extends object>(
  rows: Rows,
  { mean, lower, upper }: Intervals,
  keys: readonly Key[],
): (IntervalRow & Key)[] {
  const tidy: (IntervalRow & Key)[] = [];
  for (const [i, row] of rows.frame.sourceRows.entries()) {
    for (let k = 0, at = rows.patternOfRow[i] * keys.length; k < keys.length; k++, at++) {
      tidy.push({ row, ...keys[k], mean: mean[at], lower: lower[at], upper: upper[at] });
    }
  }
  return tidy;
}
