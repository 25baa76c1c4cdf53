/** What blocks of parameters tell a preconditioner about the Hessian's sparsity. Coordinates are slices of the free vector. */

import type { Expr } from "@ordinalia/autodiff";
import type { Matrix } from "./matrices.ts";

/** Effects b = L·u for each of `count` groups, where u is standard normal under the prior. */
export interface GroupBlock {
  kind: "group";
  /** Blocks of one name have the same groups. */
  name: string;
  count: number;
  /** Each training row's group. A smooth's basis functions have none, since every row touches them all. */
  codes?: Int32Array;
  /** The u: every group's first effect, then every group's second, and so on. */
  effects: Expr;
  /** The coordinates of the spreads, and then of the correlations. */
  hyper: Expr;
  /** The lower-triangular L at any such coordinates. */
  factor(hyper: Expr): Matrix;
}

/** A parameter such as `sigma`, or its formula's intercept, which may scale the information about the main predictor. */
export interface DispersionBlock {
  kind: "dispersion";
  /** Its one coordinate. */
  hyper: Expr;
  /** All the coordinates of the main predictor. */
  scaled: Expr;
}

/** Thresholds of which each row touches two neighbours at most, so that their Hessian is tridiagonal. */
export interface TridiagonalBlock {
  kind: "tridiagonal";
  coordinates: Expr;
  /** Near the coordinates `at`, the change in them that makes a given change in the thresholds. */
  pull(at: Float64Array): (change: Expr) => Expr;
}

/**
 * A factor's slopes, of which each row touches one at most. Their Hessian is diagonal, but for a term of rank one that
 * comes from measuring them from their mean.
 */
export interface DiagonalBlock {
  kind: "diagonal";
  coordinates: Expr;
}

/** Coordinates that are close to standard normal as they are, and to independent of all others. */
export interface StandardBlock {
  kind: "standard";
  coordinates: Expr;
}

export type Sparsity = GroupBlock | DispersionBlock | TridiagonalBlock | DiagonalBlock | StandardBlock;
