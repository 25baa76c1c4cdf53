/** A density's mode and the normal approximation about it. */

import { compileValues, type Differentiable, wasmDensity } from "@ordinalia/autodiff";
import { counted, OrdinaliaError } from "@ordinalia/errors";
import { changeOfVariables, type Density, type Random } from "@ordinalia/samplers";
import type { Target } from "../target/target.ts";
import { findMaximum, type Optimum } from "./newton.ts";

export interface Mode {
  density: Density;
  position: Float64Array;
  logDensity: number;
  /** The lower-triangular root of the covariance, row-major. */
  factor: Float64Array;
  gradients: number;
}

/** The Hessian is dense, and factoring it takes time with the cube of this. */
const MOST_PARAMETERS = 4000;

/**
 * Column k of the result is how the reported values move for one step along column k of `factor`, or else along axis k.
 */
export function reportedSteps(
  { dimension, values }: Target,
  position: Float64Array,
  factor?: Float64Array,
): Float64Array[] {
  const kernel = compileValues([values]);
  return Array.from({ length: dimension }, (_, k) => {
    const direction = position.map((_, i) => (factor ? factor[i * dimension + k] : Number(i === k)));
    // The fastest coordinate moves by a small part of its own size.
    const h =
      1e-5 /
      direction.reduce((most, move, i) => Math.max(most, Math.abs(move) / Math.max(1, Math.abs(position[i]))), 0);
    const [ahead, behind] = [h, -h].map((step) => {
      kernel.run(position.map((x, i) => x + step * direction[i]));
      return kernel.outputs[0].slice();
    });
    return ahead.map((value, j) => (value - behind[j]) / (2 * h));
  });
}

export function standardErrors(steps: readonly Float64Array[]): Float64Array {
  return steps[0].map((_, j) => steps.reduce((total, step) => Math.hypot(total, step[j]), 0));
}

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

/** Positions drawn from the normal approximation, end to end, and the log density of each up to a constant. */
export function drawAbout(
  { position, factor }: Mode,
  count: number,
  random: Random,
): { positions: Float64Array; logDensities: Float64Array } {
  const change = changeOfVariables({ kind: "dense", centre: position, factor });
  const [positions, logDensities, z] = [count * position.length, count, position.length].map(
    (size) => new Float64Array(size),
  );
  for (let draw = 0; draw < count; draw++) {
    for (let i = 0; i < z.length; i++) {
      z[i] = random.normal();
      logDensities[draw] -= 0.5 * z[i] ** 2;
    }
    change.toPosition(z, positions.subarray(draw * z.length, (draw + 1) * z.length));
  }
  return { positions, logDensities };
}
