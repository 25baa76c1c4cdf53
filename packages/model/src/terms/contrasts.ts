/**
 * The density of priors on contrasts. Along a dimension of L levels, an effect less the mean has (L − 1)/2L of a
 * difference's variance, and L of them have L − 1 degrees of freedom. So each cell gets the prior at that share of its
 * variance, raised to the power (L − 1)/L. For a normal prior, or two levels, a difference then has exactly the prior.
 */

import type { Expr } from "@ordinalia/autodiff";
import { gather, mul, scatter, sub, toExpr } from "@ordinalia/autodiff";
import { sparseProduct } from "../indexing/sparse.ts";
import type { ContrastPrior } from "../spec/spec.ts";
import { logPriorOf } from "../transforms/independent.ts";

/** The tables, end to end, less their means along their dimension `axis`, if they have one. */
function centredAlong(tables: readonly ContrastPrior[], axis: number, cells: Expr): Expr {
  const [lines, shares] = [new Int32Array(cells.size), new Float64Array(cells.size)];
  let first = 0;
  for (const { shape, cells: own } of tables) {
    const stride = shape.slice(0, axis).reduce((a, b) => a * b, 1);
    const length = shape[axis] ?? 1;
    for (let cell = 0; cell < own.length; cell++) {
      lines[first + cell] = first + cell - stride * (Math.floor(cell / stride) % length);
      shares[first + cell] = axis < shape.length ? 1 / length : 0;
    }
    first += own.length;
  }
  return sub(cells, gather(scatter(mul(shares, cells), lines, cells.size), lines));
}

export function logContrastPrior(tables: readonly ContrastPrior[], coefficients: Expr): Expr {
  if (tables.length === 0) return toExpr(0);
  const centres = Float64Array.from(tables.flatMap(({ cells, centres }) => centres ?? cells.map(() => 0)));
  let effects = sub(
    sparseProduct(
      tables.flatMap(({ cells }) => cells),
      coefficients,
    ),
    centres,
  );
  for (let axis = 0; tables.some(({ shape }) => axis < shape.length); axis++)
    effects = centredAlong(tables, axis, effects);

  const each = tables.flatMap(({ prior: { distribution, args }, shape, cells }) => {
    const power = shape.reduce((share, length) => (share * (length - 1)) / length, 1);
    const scale = (args.at(-1) as number) * Math.sqrt(power / 2 ** shape.length);
    return cells.map(() => ({ power, prior: { distribution, args: args.with(-1, scale) } }));
  });
  return logPriorOf(
    each.map(({ prior }) => prior),
    effects,
    Float64Array.from(each, ({ power }) => power),
  );
}
