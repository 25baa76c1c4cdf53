/**
 * A likelihood with a modelled discrimination is not concave. In a small sample it can have a local maximum below
 * another one, or below a limit that it never reaches, so the search starts again from each side.
 */

import type { Differentiable } from "@ordinalia/autodiff";
import type { Target } from "../sampling/sample.ts";
import type { Parameter } from "../terms/term.ts";
import { reportedSteps } from "./mode.ts";
import { findMaximum, type Optimum } from "./newton.ts";

/** A coordinate with a smaller standard error than this is held firmly enough to have one maximum. */
const WIDE = 0.3;
const MOST_COORDINATES = 4;
const STARTS = [-2, 2, 4];

/** Whether a parameter is an effect on the log of something other than the mean, such as `disc` or `sigma`. */
export const isDistributional = ({ models, role }: Parameter): boolean =>
  models !== "mu" && (role === "slope" || role === "intercept");

/** The highest end of the searches, which is the first unless another is clearly higher. */
export function bestOfRestarts(
  density: Differentiable,
  target: Target,
  parameters: readonly Parameter[],
  first: Optimum,
): Optimum {
  if (!parameters.some(isDistributional)) return first;
  const { position, factor } = first;
  const n = position.length;
  const widest = reportedSteps(target, position)
    .map((step, k) => ({ step, k, width: factor ? Math.hypot(...factor.subarray(k * n, (k + 1) * n)) : Infinity }))
    .filter(({ step, width }) => width > WIDE && parameters.some((each, j) => isDistributional(each) && step[j] !== 0))
    .sort((a, b) => b.width - a.width)
    .slice(0, MOST_COORDINATES);
  let best = first;
  for (const { k } of widest) {
    for (const start of STARTS) {
      const other = findMaximum(density, new Float64Array(n).fill(-1e-6).with(k, start));
      if (other && other.logDensity > best.logDensity + 1e-6) best = other;
    }
  }
  return best;
}
