/** Tables that lie column after column in one vector: all rows' first numbers, then all rows' second, and so on. */

import { type Expr, slice } from "@ordinalia/autodiff";
import { range } from "./indices.ts";

/** Whole columns that are computed together, with each cell's row and column. */
export interface ColumnRun {
  rows: Int32Array;
  columns: Int32Array;
  /** These columns of a table. */
  of(table: Expr): Expr;
}

/** Code for each column pays where they are few and long. */
export const hasSeparateColumns = (rowCount: number, width: number): boolean => width <= 24 && rowCount >= 16;

/**
 * Separate columns fuse into one loop over the rows, which shares what they have in common and looks nothing up.
 * Otherwise all columns make one run.
 */
export function columnRuns(rowCount: number, width: number): ColumnRun[] {
  const run = (first: number, count: number): ColumnRun => {
    const cells = range(rowCount * count);
    return {
      rows: cells.map((cell) => cell % rowCount),
      columns: cells.map((cell) => first + cell / rowCount),
      of: (table) => slice(table, first * rowCount, cells.length),
    };
  };
  return hasSeparateColumns(rowCount, width) ? Array.from(range(width), (k) => run(k, 1)) : [run(0, width)];
}
