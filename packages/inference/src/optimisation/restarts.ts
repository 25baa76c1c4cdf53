/**
 * A likelihood with a discrimination for each group is not concave. In a small sample it can have a local maximum below
 * another one, or below a limit that it never reaches, so the search starts again from each side.
 *
 * A discrimination that follows a measurement gets no restarts, nor does a continuous response's spread. As in a
 * mixture, their highest points are often spikes that fit the few most extreme rows, and the estimate is the maximum
 * that is uphill from equal spreads.
 *
 * Nor is a likelihood with ordered scores concave, and it too is searched again.
 */

import { compileValues, type Differentiable, type Expr } from "@ordinalia/autodiff";
import type { Parameter } from "@ordinalia/model";
import type { Target } from "../target/target.ts";
import { reportedSteps } from "./mode.ts";
import { findMaximum, isResolved, type Optimum } from "./newton.ts";
import { settleTies, shareStarts } from "./shares.ts";

/** A coordinate with a smaller standard error than this is held firmly enough to have one maximum. */
const WIDE = 0.3;
const MOST_COORDINATES = 4;
const STARTS = [-2, 2, 4];

/** Whether a parameter is an effect on the log of something other than the mean, such as `disc` or `sigma`. */
export const isDistributional = ({ models, role, term }: Parameter): boolean =>
  models !== "mu" && term !== models && (role === "slope" || role === "intercept");

/** Whether a predictor with so many effects takes one value for each group of rows, as that of one factor does. */
function isByGroup(predictor: Expr, effects: number, dimension: number): boolean {
  const kernel = compileValues([predictor]);
  kernel.run(Float64Array.from({ length: dimension }, (_, k) => Math.sqrt(k + 1)));
  return new Set(kernel.outputs[0]).size <= effects + 1;
}

type Searched = Target & { logDisc?: Expr | undefined };

function discriminationStarts(target: Searched, parameters: readonly Parameter[], first: Optimum): Float64Array[] {
  const effects = parameters.filter(isDistributional).length;
  if (effects === 0 || !target.logDisc || !isByGroup(target.logDisc, effects, target.dimension)) return [];
  const { position, factor } = first;
  const n = position.length;
  return reportedSteps(target, position)
    .map((step, k) => ({ step, k, width: factor ? Math.hypot(...factor.subarray(k * n, (k + 1) * n)) : Infinity }))
    .filter(({ step, width }) => width > WIDE && parameters.some((each, j) => isDistributional(each) && step[j] !== 0))
    .sort((a, b) => b.width - a.width)
    .slice(0, MOST_COORDINATES)
    .flatMap(({ k }) => STARTS.map((start) => new Float64Array(n).fill(-1e-6).with(k, start)));
}

/** The highest end of the searches, which is the first unless another is clearly higher. */
export function bestOfRestarts(
  density: Differentiable,
  target: Searched,
  parameters: readonly Parameter[],
  first: Optimum,
): Optimum {
  let best = first;
  for (const start of [discriminationStarts, shareStarts].flatMap((starts) => starts(target, parameters, first))) {
    const other = findMaximum(density, start);
    // Where the density is too steep to resolve, its value is rounding error, and may be as high as it likes.
    if (other && other.logDensity > best.logDensity + 1e-6 && isResolved(other.position, other.precision)) best = other;
  }
  return settleTies(density, target, parameters, best);
}
