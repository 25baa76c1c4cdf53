/**
 * The sparse Cholesky factor of a hierarchy's precision, Q = H + (ΛΛᵀ)⁻¹, as a function of the spreads.
 *
 * H is the data's information about the effects, and Λ their prior's factor, both relative to a reference point. A
 * group's effects meet only each other and those of the groups that it lies in. So eliminating from the finest level
 * up fills in nothing, and is a few operations on vectors over groups. What lies between two branches is left out.
 */

import { add, broadcast, concat, div, type Expr, log, max, mul, sqrt, square, sub, sum } from "@ordinalia/autodiff";
import type { Matrix } from "@ordinalia/model";
import { inner, matrixOf, pick, transposed } from "@ordinalia/model";
import type { Expansion } from "./expansion.ts";
import { byComponent, type Hierarchy, isNested } from "./hierarchy.ts";

/** Vectors hold the hierarchy's components end to end. With GGᵀ = Q: */
export interface Elimination {
  /** G⁻¹r, for a gradient r with respect to the effects. */
  whiten(r: Expr): Expr;
  /** G⁻ᵀy: effects. */
  colour(y: Expr): Expr;
  /** Of the map from y to the standardised effects, Λ⁻¹G⁻ᵀy. */
  logJacobian: Expr;
}

/**
 * H: the precision of the effects, less the identity that their prior adds. Entry (a, b), for a ≤ b, lies over the
 * groups of a.
 */
export function informationOf({ components }: Hierarchy, { precisionTimes }: Expansion): Matrix {
  // No row is in two groups of a level, so one product reads an entry for all of them. A smooth's are read one by one.
  const products = components.map(({ places, feature }) => {
    if (feature.codes) return precisionTimes(places, new Float64Array(places.length).fill(1));
    const diagonal = new Float64Array(places[places.length - 1] + 1);
    for (const place of places) diagonal[place] = precisionTimes(Int32Array.of(place), Float64Array.of(1))[place];
    return diagonal;
  });
  return matrixOf(components.length, (a, b) =>
    b < a ? 0 : sub(pick(products[b], components[a].places), Number(a === b)),
  );
}

/** A true pivot is at least the prior's. One from information that is not definite is held up to this share of that. */
const LEAST_PIVOT = 0.5;

/** `inverse` is Λ⁻¹. */
export function eliminate(hierarchy: Hierarchy, information: Matrix, inverse: Matrix): Elimination {
  const { components, lift, lower } = hierarchy;
  const columns = transposed(inverse);
  const above = components.map((fine, a) =>
    [...components.keys()].filter((b) => b > a && isNested(fine, components[b])),
  );
  const precision = matrixOf(components.length, (a, b) =>
    b < a ? 0 : broadcast(add(information[a][b], inner(columns[a], columns[b])), components[a].places.length),
  );

  const inverses: Expr[] = [];
  const logPivots: Expr[] = [];
  for (const [a, row] of precision.entries()) {
    const prior = square(inverse[a][a]);
    const pivot = max(row[a], mul(LEAST_PIVOT, prior));
    logPivots.push(sub(sum(log(pivot)), mul(pivot.size, log(prior))));
    inverses.push(div(1, sqrt(pivot)));
    for (const b of above[a]) row[b] = mul(row[b], inverses[a]);
    for (const b of above[a]) {
      for (const c of [b, ...above[b]])
        precision[b][c] = sub(precision[b][c], lift(mul(row[b], row[c]), components[a], components[b]));
    }
  }

  return {
    whiten(r) {
      const y = byComponent(hierarchy, r);
      for (const [a, fine] of components.entries()) {
        y[a] = mul(y[a], inverses[a]);
        for (const b of above[a]) y[b] = sub(y[b], lift(mul(precision[a][b], y[a]), fine, components[b]));
      }
      return concat(y);
    },
    colour(y) {
      const u = byComponent(hierarchy, y);
      for (let a = components.length - 1; a >= 0; a--) {
        for (const b of above[a]) u[a] = sub(u[a], mul(precision[a][b], lower(u[b], components[b], components[a])));
        u[a] = mul(u[a], inverses[a]);
      }
      return concat(u);
    },
    logJacobian: mul(-0.5, add(0, ...logPivots)),
  };
}
