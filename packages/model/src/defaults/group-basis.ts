/** The basis of a group's correlated effects that has the default priors. No choice of a reference level changes it. */

import type { Label } from "@ordinalia/formula";
import { range } from "../indexing/indices.ts";
import type { Standardised } from "./standardised.ts";

/** By Gauss and Jordan, with partial pivoting. */
function inverted(matrix: readonly (readonly number[])[]): number[][] {
  const rows = matrix.map((row, i) => [...row, ...row.map((_, j) => Number(i === j))]);
  for (let j = 0; j < rows.length; j++) {
    const best = rows.reduce((at, row, i) => (i > j && Math.abs(row[j]) > Math.abs(rows[at][j]) ? i : at), j);
    [rows[best], rows[j]] = [rows[j], rows[best].map((entry) => entry / rows[best][j])];
    for (const [i, row] of rows.entries()) if (i !== j) rows[i] = row.map((entry, k) => entry - row[j] * rows[j][k]);
  }
  return rows.map((row) => row.slice(rows.length));
}

/** Helmert's contrasts of the levels in the order of their labels, each as long as a difference between two levels. */
function helmert(levels: readonly Label[]): number[][] {
  const sorted = levels.map(String).sort();
  const ranks = levels.map((level) => sorted.indexOf(String(level)));
  return Array.from(range(levels.length).subarray(1), (k) =>
    ranks.map((rank) => (rank === k ? k : -Number(rank < k)) * Math.sqrt(2 / (k * (k + 1)))),
  );
}

/** For a term with an intercept: its effect at a typical row, and then orthogonal contrasts in the place of each effect's columns. */
export function contrastBasis({ effects, typical }: Standardised): number[][] {
  const rows = [[1, ...typical]];
  const free = new Set(typical.keys());
  for (const { levels, cells, columns, gap } of effects) {
    const contrasts = levels
      .map(helmert)
      .reduce((before, own) => own.flatMap((b) => before.map((a) => b.flatMap((y) => a.map((x) => x * y)))), [[1]]);
    for (const weights of contrasts) {
      const row = rows[0].map(() => 0);
      for (const [c, cell] of cells.entries())
        for (const [k, column] of cell.columns.entries()) row[1 + column] += (weights[c] * cell.values[k]) / gap;
      const place = columns.find((column) => free.delete(column)) as number;
      // The sign of a contrast does not matter to its prior.
      rows[1 + place] = row[1 + place] < 0 ? row.map((entry) => -entry) : row;
    }
  }
  return inverted(rows);
}
