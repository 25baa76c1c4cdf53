/** The search for a density's mode. */

import { type Differentiable, wasmDensity } from "@ordinalia/autodiff";
import { counted, OrdinaliaError } from "@ordinalia/errors";
import type { Target } from "../target/target.ts";
import { findMaximum, type Optimum } from "./newton.ts";

/** The Hessian is dense, and factoring it takes time with the cube of this. */
const MOST_PARAMETERS = 4000;

/** The mode; or else, without a `factor`, where the search ended. `otherStart` is tried if zero is out of range. */
export function findMode(
  call: string,
  target: Target,
  otherStart?: () => Float64Array | undefined,
): Optimum & { density: Differentiable } {
  const { dimension, logDensity } = target;
  if (dimension > MOST_PARAMETERS) {
    const message = `${call} takes at most ${counted(MOST_PARAMETERS, "parameter")}, and this model has ${dimension}. Use fit() with its default sampler.`;
    throw new OrdinaliaError("limit-exceeded", message);
  }
  const density = target.density ?? wasmDensity(logDensity, dimension);
  const fromOther = (start = otherStart?.()): Optimum | undefined => start && findMaximum(density, start);
  // The start is just off zero, where functions that are defined in pieces have their joins.
  const optimum = findMaximum(density, new Float64Array(dimension).fill(-1e-6)) ?? fromOther();
  if (optimum) return { ...optimum, density };
  const message = `${call} found no start at which the log density and its gradient are finite. Add an intercept, or use a link that keeps the mean in range.`;
  throw new OrdinaliaError("invalid-density", message);
}
