/** The order of the passes, from a graph as written to the outputs that a kernel computes. */

import { mul } from "../graph/elementwise.ts";
import { type Composite, type Expr, rewrite, withArgs } from "../graph/expr.ts";
import { gradient } from "../graph/gradient.ts";
import { EXPANSIONS } from "../graph/special.ts";
import { input, sum } from "../graph/structural.ts";
import { collect } from "./collect.ts";
import { factor } from "./factor.ts";
import { hoist } from "./hoist.ts";
import { share } from "./share.ts";
import { split } from "./split.ts";

function expand(outputs: readonly Expr[]): Expr[] {
  return rewrite(outputs, (node, args) => EXPANSIONS[node.op as Composite]?.(args[0]) ?? withArgs(node, args));
}

function simplify(outputs: readonly Expr[]): Expr[] {
  return share(hoist(split(share(outputs))));
}

function simplifyScalar(output: Expr): Expr {
  return share([collect(simplify([output])[0], "kept")])[0];
}

/** A `logDensity` follows the outputs, with its terms collected. */
export function lowerValues(outputs: readonly Expr[], logDensity?: Expr): Expr[] {
  const total = logDensity ? [collect(expand([simplifyScalar(logDensity)])[0], "merged")] : [];
  return share([...expand(simplify(outputs)), ...total]);
}

/** A scalar and its gradient, in variants to be tried in turn until the value is finite. */
export function lowerGradient(output: Expr, dimension: number, mayFactor = true): Expr[][] {
  const withGradient = (scalar: Expr, logs: "merged" | "paired"): Expr[] => {
    const [value, slope] = expand([scalar, gradient(scalar, dimension)]);
    return share([collect(value, logs), slope]);
  };
  const exact = simplifyScalar(output);
  const fast = mayFactor ? factor(exact) : exact;
  return [...(fast === exact ? [] : [withGradient(simplifyScalar(fast), "paired")]), withGradient(exact, "merged")];
}

/** The Hessian times input slot 1, as the gradient of the derivative in that direction. */
export function lowerHessianVector(output: Expr, dimension: number): Expr[] {
  const [along] = share([sum(mul(gradient(simplifyScalar(output), dimension), input(dimension, 1)))]);
  return share(expand([gradient(along, dimension)]));
}
