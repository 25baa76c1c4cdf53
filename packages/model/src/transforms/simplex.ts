/** Shares that sum to 1, under a Dirichlet prior. */

import { add, div, exp, log, mul, square, sub, sum, toExpr } from "@ordinalia/autodiff";
import type { Prior } from "../priors/prior.ts";
import type { Block } from "./block.ts";
import { sumTerms } from "./block.ts";
import { halvedShares } from "./halving.ts";

/** In coordinates that the prior makes close to standard normal. */
function sampledShares(alphas: Float64Array): Block {
  const shares = halvedShares(
    Int32Array.of(alphas.length),
    alphas,
    alphas.map(() => 1),
  );
  return {
    dimension: alphas.length - 1,
    constrain(free) {
      const { logShares, logJacobian } = shares(free);
      return { values: exp(logShares), logPrior: sum(mul(sub(alphas, 1), logShares)), logJacobian };
    },
  };
}

/**
 * The best share of a step is often exactly 0, which those coordinates never reach. As wₖ²/Σw², that is an ordinary maximum
 * at wₖ = 0. The length of w is held by a penalty that is 0 at any maximum.
 */
function maximisedShares(alphas: Float64Array): Block {
  return {
    dimension: alphas.length,
    constrain(free) {
      const squares = square(add(1, free));
      const values = div(squares, sum(squares));
      const penalty = square(sub(sum(squares), alphas.length));
      return { values, logPrior: sub(sum(mul(sub(alphas, 1), log(values))), penalty), logJacobian: toExpr(0) };
    },
  };
}

/** `priors` are all `dirichlet` or all `constant`, one for each share. */
export function simplexBlock(priors: readonly Prior[], seeksMode: boolean): Block {
  const numbers = Float64Array.from(priors, ({ args }) => args[0] as number);
  if (priors[0].distribution === "dirichlet" && numbers.length > 1)
    return seeksMode ? maximisedShares(numbers) : sampledShares(numbers);
  const values = toExpr(numbers.length > 1 ? numbers : 1);
  return { dimension: 0, constrain: () => ({ values, ...sumTerms([]) }) };
}
