/** A density's mode and the normal approximation about it. */

import { compileValues } from "@ordinalia/autodiff";
import { changeOfVariables, type Density, type Random } from "@ordinalia/samplers";
import type { Target } from "../target/target.ts";

export interface Mode {
  density: Density;
  position: Float64Array;
  logDensity: number;
  /** The lower-triangular root of the covariance, row-major. */
  factor: Float64Array;
  gradients: number;
}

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
