/**
 * The sparse Cholesky factor of a hierarchy's precision, Q = I + ΛᵀHΛ, as a function of the spreads.
 *
 * H is the data's information about the effects, and Λ their prior's factor, both relative to a reference point. A
 * group's effects meet only each other and those of the groups that it lies in. So eliminating from the finest level
 * up fills in nothing, and is a few operations on vectors over groups.
 */

import { add, broadcast, div, type Expr, log, max, mul, sqrt, sub, sum } from "@ordinalia/autodiff";
import type { Matrix } from "@ordinalia/model";
import { apply, inner, matrixOf, transposed } from "@ordinalia/model";
import type { Hierarchy } from "./hierarchy.ts";

/** Each takes and gives a vector over groups for each component. With GGᵀ = Q: */
export interface Elimination {
  /** G⁻¹Λᵀr, for a gradient r with respect to the effects. */
  whiten(r: readonly Expr[]): Expr[];
  /** G⁻ᵀy: standardised effects. */
  colour(y: readonly Expr[]): Expr[];
  logJacobian: Expr;
}

/** A true pivot is at least 1. One from information that is not definite is held up, and the map stays valid. */
const LEAST_PIVOT = 0.5;

/** `information[a][b]` lies over the groups of the finer of the two components. */
export function eliminate({ components, lift, lower }: Hierarchy, information: Matrix, relative: Matrix): Elimination {
  const size = components.length;
  const columns = transposed(relative);
  const precision = matrixOf(size, (a, b) => {
    if (b < a) return 0;
    // Λ is block diagonal, so every entry that it weighs here lies over the groups of a.
    const weighed = information.map((row, i) =>
      components[i].feature === components[a].feature ? inner(columns[b], row) : 0,
    );
    return broadcast(add(Number(a === b), inner(columns[a], weighed)), components[a].places.length);
  });

  const inverses: Expr[] = [];
  const logPivots: Expr[] = [];
  for (const [a, row] of precision.entries()) {
    const pivot = max(row[a], LEAST_PIVOT);
    logPivots.push(sum(log(pivot)));
    inverses.push(div(1, sqrt(pivot)));
    for (let b = a + 1; b < size; b++) row[b] = mul(row[b], inverses[a]);
    for (let b = a + 1; b < size; b++) {
      for (let c = b; c < size; c++)
        precision[b][c] = sub(precision[b][c], lift(mul(row[b], row[c]), components[a], components[b]));
    }
  }

  return {
    whiten(r) {
      const y = apply(columns, r);
      for (let a = 0; a < size; a++) {
        y[a] = mul(y[a], inverses[a]);
        for (let b = a + 1; b < size; b++)
          y[b] = sub(y[b], lift(mul(precision[a][b], y[a]), components[a], components[b]));
      }
      return y;
    },
    colour(y) {
      const u = [...y];
      for (let a = size - 1; a >= 0; a--) {
        for (let b = a + 1; b < size; b++)
          u[a] = sub(u[a], mul(precision[a][b], lower(u[b], components[b], components[a])));
        u[a] = mul(u[a], inverses[a]);
      }
      return u;
    },
    logJacobian: mul(-0.5, add(0, ...logPivots)),
  };
}
