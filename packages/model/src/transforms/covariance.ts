/**
 * The covariance of one group's effects, as spreads times the Cholesky factor of a correlation matrix.
 *
 * The correlations are built from partial ones, z = tanh(y). Under LKJ(η) those are independent, and the one in column
 * j of q has the density (1 − z²)^(η − 1 + (q − 2 − j)/2) (Lewandowski, Kurowicka and Joe 2009).
 */

import { add, exp, logistic, mul, slice, softplus, sub, toExpr } from "@ordinalia/autodiff";
import * as portable from "@ordinalia/portable";
import { deserializer } from "../indexing/deserializer.ts";
import type { Block, Constrained } from "./block.ts";
import type { Member } from "./independent.ts";
import { independentBlock } from "./independent.ts";
import type { Matrix } from "./matrices.ts";
import { matrixOf } from "./matrices.ts";

export interface Covariance extends Constrained {
  /** The Cholesky factor of the correlations. `values` are the spreads. */
  correlation: Matrix;
}

/** The places (i, j) below the diagonal, in the order in which correlations are reported. */
export function pairsOf(size: number): [i: number, j: number][] {
  return Array.from({ length: size }, (_, j) =>
    Array.from({ length: size - 1 - j }, (_, k): [number, number] => [j + 1 + k, j]),
  ).flat();
}

/** Without `eta`, the effects are independent. */
export function covarianceBlock(spreads: readonly Member[], eta?: number): Block<void, Covariance> {
  const size = spreads.length;
  const block = independentBlock(spreads);
  const pairs = eta === undefined ? [] : pairsOf(size);
  return {
    dimension: block.dimension + pairs.length,
    constrain(free) {
      let { values, logPrior, logJacobian } = block.constrain(deserializer(free)(block.dimension), 0);
      const correlation = matrixOf(size, () => 0);
      // What is left of each row's unit length.
      const left = spreads.map(() => toExpr(1));
      for (const [k, [i, j]] of pairs.entries()) {
        const twice = mul(2, slice(free, block.dimension + k, 1));
        const logComplement = sub(portable.log(4), add(softplus(twice), softplus(mul(-1, twice))));
        correlation[i][j] = mul(left[i], sub(mul(2, logistic(twice)), 1));
        left[i] = mul(left[i], exp(mul(0.5, logComplement)));
        logPrior = add(logPrior, mul(Number(eta) - 1, logComplement));
        logJacobian = add(logJacobian, mul((size - j) / 2, logComplement));
      }
      for (const [i, rest] of left.entries()) correlation[i][i] = rest;
      return { values, correlation, logPrior, logJacobian };
    },
  };
}
