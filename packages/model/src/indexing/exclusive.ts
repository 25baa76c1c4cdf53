/** Stretches of a design's columns of which each row has one at most, as a factor's indicators do. */

import { add, concat, type Expr, gather, matvec, mul, slice } from "@ordinalia/autodiff";
import { range } from "./indices.ts";

export interface ExclusiveColumns {
  first: number;
  count: number;
  /** Each row's column, counted from `first`, or `count` if it has none. */
  codes: Int32Array;
  /** Each row's value in that column, or 1. */
  values: Float64Array;
}

/** Fewer columns are as quick to multiply as they are. */
const FEWEST_COLUMNS = 12;

function encode(columns: readonly Float64Array[], first: number, count: number): ExclusiveColumns {
  const [codes, values] = [new Int32Array(columns[0].length).fill(count), new Float64Array(columns[0].length).fill(1)];
  for (let code = 0; code < count; code++) {
    const column = columns[first + code];
    for (let i = 0; i < column.length; i++) {
      if (column[i] === 0) continue;
      codes[i] = code;
      values[i] = column[i];
    }
  }
  return { first, count, codes, values };
}

/** Marks column j's rows as its own, and gives the latest column that had any of them. */
function claim(owners: Int32Array, column: Float64Array, j: number): number {
  let latest = -1;
  for (let i = 0; i < column.length; i++) {
    if (column[i] === 0) continue;
    if (owners[i] > latest) latest = owners[i];
    owners[i] = j;
  }
  return latest;
}

const found = new WeakMap<readonly Float64Array[], ExclusiveColumns[]>();

/** The long stretches, the longest first. */
export function exclusiveColumns(columns: readonly Float64Array[]): ExclusiveColumns[] {
  if (columns.length < FEWEST_COLUMNS) return [];
  return found.getOrInsertComputed(columns, () => {
    const owners = new Int32Array(columns[0].length).fill(-1);
    const stretches: ExclusiveColumns[] = [];
    for (let first = 0, j = 0; j <= columns.length; j++) {
      if (j < columns.length && claim(owners, columns[j], j) < first) continue;
      if (j - first >= FEWEST_COLUMNS) stretches.push(encode(columns, first, j - first));
      first = j;
    }
    return stretches.sort((a, b) => b.count - a.count);
  });
}

/** X·slopes, where each stretch of exclusive columns is a gather. */
export function designProduct(columns: readonly Float64Array[], slopes: Expr): Expr {
  const stretches = exclusiveColumns(columns);
  if (stretches.length === 0) return matvec(columns, slopes);
  const dense = range(columns.length).filter((j) =>
    stretches.every(({ first, count }) => j < first || j >= first + count),
  );
  return add(
    matvec(
      Array.from(dense, (j) => columns[j]),
      gather(slopes, dense),
    ),
    ...stretches.map(({ first, count, codes, values }) =>
      mul(values, gather(concat([slice(slopes, first, count), 0]), codes)),
    ),
  );
}
