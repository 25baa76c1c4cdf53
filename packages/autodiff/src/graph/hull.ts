/**
 * A few rows of a matrix that include every corner of the rows' convex hull. A linear function whose slopes have given
 * signs is largest on the Pareto front of those signs, and a front of n scattered rows has about (log n)^(d − 1) of them.
 */

/** With more columns, or a longer front, too few rows are left out to repay the search. */
const MOST_COLUMNS = 4;
const LONGEST_FRONT = 512;

/** The rows that no other equals or beats in every column, where bit j of `signs` says that less of column j is better. */
function paretoFront(columns: readonly Float64Array[], rows: readonly number[], signs: number): number[] | undefined {
  const covers = (a: number, b: number): boolean => {
    for (let j = 0; j < columns.length; j++)
      if ((signs >> j) & 1 ? columns[j][a] > columns[j][b] : columns[j][a] < columns[j][b]) return false;
    return true;
  };
  let front: number[] = [];
  for (const row of rows) {
    let k = 0;
    while (k < front.length && !covers(front[k], row)) k++;
    // A row that covers one is likely to cover the next.
    if (k < front.length) [front[k >> 1], front[k]] = [front[k], front[k >> 1]];
    else front = [...front.filter((other) => !covers(row, other)), row];
    if (front.length > LONGEST_FRONT) return undefined;
  }
  return front;
}

function isBinary(column: Float64Array): boolean {
  const other = column.find((value) => value !== column[0]);
  return column.every((value) => value === column[0] || value === other);
}

/** In increasing order. Rows that differ in a binary column, such as a factor's, are not compared. */
export function outerRows(columns: readonly Float64Array[]): Int32Array {
  const { binary = [], graded = [] } = Object.groupBy(columns, (column) => (isBinary(column) ? "binary" : "graded"));
  if (graded.length > MOST_COLUMNS) return Int32Array.from(columns[0].keys());
  const cells = Map.groupBy(columns[0].keys(), (row) => binary.reduce((key, column) => `${key} ${column[row]}`, ""));
  const outer = [...cells.values()].flatMap((rows) => {
    const fronts: number[] = [];
    for (let signs = 0; signs < 1 << graded.length; signs++) {
      const front = paretoFront(graded, rows, signs);
      if (!front) return rows;
      fronts.push(...front);
    }
    return fronts;
  });
  return Int32Array.from(new Set(outer)).sort();
}
