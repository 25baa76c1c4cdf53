/** Small matrices whose entries are expressions. */

import {
  add,
  div,
  type Expr,
  max,
  mul,
  type Operand,
  sqrt,
  square,
  sub,
  toExpr,
  uniformValue,
} from "@ordinalia/autodiff";

/** A small matrix of expressions, by rows. */
export type Matrix = Expr[][];

export function matrixOf(size: number, entry: (i: number, j: number) => Operand): Matrix {
  return Array.from({ length: size }, (_, i) => Array.from({ length: size }, (_, j) => toExpr(entry(i, j))));
}

/** Σ aₖbₖ. Where aₖ is 0, bₖ is not looked at, so it may be a vector of another size. */
export function inner(a: readonly Operand[], b: readonly Operand[]): Expr {
  return add(0, ...a.map((entry, k) => (uniformValue(toExpr(entry)) === 0 ? 0 : mul(entry, b[k]))));
}

export function transposed(a: Matrix): Matrix {
  return matrixOf(a.length, (i, j) => a[j][i]);
}

export function apply(a: Matrix, x: readonly Operand[]): Expr[] {
  return a.map((row) => inner(row, x));
}

export function product(a: Matrix, b: Matrix): Matrix {
  const columns = transposed(b);
  return a.map((row) => apply(columns, row));
}

/** The lower-triangular L with LLᵀ = A. Rounding may not take a pivot below zero. */
export function cholesky(a: Matrix): Matrix {
  const lower = matrixOf(a.length, () => 0);
  for (const [i, row] of lower.entries()) {
    for (let j = 0; j < i; j++) row[j] = div(sub(a[i][j], inner(row, lower[j])), lower[j][j]);
    row[i] = sqrt(max(sub(a[i][i], add(0, ...row.map(square))), mul(Number.EPSILON, a[i][i])));
  }
  return lower;
}

/** L⁻¹B, for a lower-triangular L. */
export function solveLower(lower: Matrix, b: Matrix): Matrix {
  const solved = matrixOf(lower.length, () => 0);
  for (const [i, row] of lower.entries()) {
    solved[i] = b[i].map((entry, j) =>
      div(
        sub(
          entry,
          inner(
            row,
            solved.map((known) => known[j]),
          ),
        ),
        row[i],
      ),
    );
  }
  return solved;
}
