/**
 * Finds a maximum to rounding error, or that there is none. L-BFGS takes the long steps, and the Hessian both
 * preconditions it and gives the verdict: at a true maximum Newton's steps collapse, and towards an asymptote they
 * never do, however level the density has become.
 */

import type { Differentiable } from "@ordinalia/autodiff";
import {
  addScaled,
  ascend,
  changeOfVariables,
  type Density,
  diagonalMetric,
  dot,
  hessian,
  inverseCholesky,
  type Metric,
} from "@ordinalia/samplers";

export interface Optimum {
  position: Float64Array;
  logDensity: number;
  /** Minus the Hessian, row-major. */
  precision: Float64Array;
  /** The lower-triangular root of its inverse, if the position is a maximum. */
  factor?: Float64Array | undefined;
  gradients: number;
}

const MOST_ROUNDS = 60;
/** Past this many dimensions, compiling costs less than a wasted Hessian would. */
const FEW = 100;
/** Rounds that add nothing to the density, and still find no maximum, before giving up. */
const PATIENCE = 3;
/** The squared distance in standard errors within which the Hessian is as good as the one at the maximum. */
const NEAR = 1e-8;
/** `ascend` stops at a gain of 0.001, which is then 1e-9 of the density itself. */
const OBJECTIVE_SCALE = 1e6;

/** L-BFGS from the metric's centre. Nothing, if the density is not finite there. */
export function ascendFinely(
  density: Density,
  metric: Metric,
): { position?: Float64Array | undefined; gradients: number } {
  const logDensity = (position: Float64Array, gradient: Float64Array): number => {
    const value = density.logDensity(position, gradient);
    for (let i = 0; i < gradient.length; i++) gradient[i] *= OBJECTIVE_SCALE;
    return OBJECTIVE_SCALE * value;
  };
  return ascend({ dimension: density.dimension, logDensity }, metric);
}

/** Minus the Hessian, and the root of its inverse if it is positive definite. */
export function curvatureAt(
  density: Differentiable,
  position: Float64Array,
  mayDifference: boolean,
): Pick<Optimum, "precision" | "factor"> {
  const n = density.dimension;
  if (mayDifference) {
    // Differences spare compiling a second kernel. They are good to 8 digits when no direction is very wide or narrow.
    const precision = hessian(density, position).map((entry) => -entry);
    const factor = inverseCholesky(precision, n);
    if (factor?.every((entry, at) => Math.abs(entry) < 10 && precision[at] < 1e8)) return { precision, factor };
  }
  const [precision, direction] = [new Float64Array(n * n), new Float64Array(n)];
  for (let j = 0; j < n; j++)
    density.hessianVector(position, direction.fill(0).fill(-1, j, j + 1), precision.subarray(j * n, (j + 1) * n));
  return { precision, factor: inverseCholesky(precision, n) };
}

/** The root of (precision + ridge)⁻¹, for about the least ridge from `floor` up that leaves it positive definite. */
export function dampedFactor(precision: Float64Array, floor: number): Float64Array | undefined {
  const n = Math.sqrt(precision.length);
  for (let share = 1e-12; share < 1e9; share *= 100) {
    const damped = precision.slice();
    for (let at = 0; at < damped.length; at += n + 1) damped[at] += floor + share * (Math.abs(damped[at]) + floor);
    const factor = inverseCholesky(damped, n);
    if (factor) return factor;
  }
  return undefined;
}

/** Up to four of Newton's steps with the Hessian held fixed. The last is settled if it moves nothing. */
function newtonSteps(
  density: Density,
  from: Float64Array,
  factor: Float64Array,
): { position: Float64Array; distance: number; settled: boolean } {
  const change = changeOfVariables({ kind: "dense", centre: from.map(() => 0), factor });
  const [position, gradient, whitened, step] = [0, 1, 2, 3].map(() => from.slice());
  let distance = 0;
  for (let k = 0; k < 4; k++) {
    density.logDensity(position, gradient);
    change.pullBack(gradient, whitened);
    change.toPosition(whitened, step);
    addScaled(position, 1, step);
    distance = Math.max(distance, dot(whitened, whitened));
    if (step.every((move, i) => Math.abs(move) <= 1e-9 * Math.max(1, Math.abs(position[i]))))
      return { position, distance, settled: true };
  }
  return { position, distance, settled: false };
}

/** Whether a double can tell the position from its neighbours a standard error away. An exact fit fails this. */
export function isResolved(position: Float64Array, precision: Float64Array): boolean {
  return position.every((x, i) => precision[i * (position.length + 1)] * Math.max(1, x * x) < 1e26);
}

/**
 * Whether the density bends as the Hessian says along each column of `factor`. Along a narrow ridge, or on a plateau,
 * the Hessian's curvature is what rounding left of far larger terms, and can be positive where the true one is 0.
 */
function isCurvatureReal(
  density: Density,
  position: Float64Array,
  precision: Float64Array,
  factor: Float64Array,
): boolean {
  const n = position.length;
  const gradient = new Float64Array(n);
  return position.every((_, k) => {
    const direction = position.map((_, i) => factor[i * n + k]);
    if (direction.every((move, i) => move ** 2 * Math.max(1, precision[i * (n + 1)]) < 1e4)) return true;
    const reach = direction.reduce(
      (most, move, i) => Math.max(most, Math.abs(move) / Math.max(1, Math.abs(position[i]))),
      1,
    );
    // The direction is one standard error long, so the slope h of them away is −h, if h is small enough.
    const agreesAt = (h: number): boolean => {
      density.logDensity(
        position.map((x, i) => x + h * direction[i]),
        gradient,
      );
      return Math.abs(dot(gradient, direction) / h + 1) < 0.2;
    };
    return [1e-2, 1e-3, 1e-4, 1e-5].some((share) => agreesAt(share / reach) && agreesAt(-share / reach));
  });
}

/** Nothing, if the start is outside the support. */
export function findMaximum(density: Differentiable, start: Float64Array): Optimum | undefined {
  const n = density.dimension;
  const gradient = new Float64Array(n);
  const valueAt = (position: Float64Array): number => density.logDensity(position, gradient);
  if (!Number.isFinite(valueAt(start)) || !gradient.every(Number.isFinite)) return undefined;

  let metric: Metric = diagonalMetric(start);
  let [gradients, idle, before] = [0, 0, -Infinity];
  for (let round = 1; ; round++) {
    const ascent = ascendFinely(density, metric);
    const position: Float64Array = ascent.position ?? metric.centre;
    const logDensity = valueAt(position);
    const { precision, factor } = curvatureAt(density, position, round === 1 && n <= FEW);
    gradients += ascent.gradients + n;
    const noise = 1e-9 + 1e-12 * Math.abs(logDensity);
    idle = logDensity > before + noise ? 0 : idle + 1;
    before = logDensity;

    const newton = factor && newtonSteps(density, position, factor);
    const polished = newton ? valueAt(newton.position) : -Infinity;
    // With huge counts, rounding alone keeps the steps from collapsing; but then there is no flat direction to doubt.
    const isSharp = idle > 0 && factor?.every((entry) => Math.abs(entry) < 1);
    const isNear = newton && newton.distance < (idle > 0 ? 1e-4 : NEAR);
    if (
      isNear &&
      (newton.settled || isSharp) &&
      isResolved(position, precision) &&
      isCurvatureReal(density, newton.position, precision, factor)
    )
      return { position: newton.position, logDensity: polished, precision, factor, gradients };

    const preconditioner = factor ?? dampedFactor(precision, 1e-12);
    if (!preconditioner || idle === PATIENCE || round === MOST_ROUNDS)
      return { position, logDensity, precision, gradients };
    const centre = newton && polished > logDensity - noise ? newton.position : position;
    metric = { kind: "dense", centre, factor: preconditioner };
  }
}
