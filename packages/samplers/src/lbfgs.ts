/** Maximises a log density by L-BFGS (Nocedal and Wright, Numerical Optimization, algorithm 7.5). */

import { addScaled, dot } from "./algebra/linear-algebra.ts";
import { CountedDensity, type Density } from "./density.ts";
import { Hamiltonian, PhasePoint } from "./hamiltonian.ts";
import type { Metric } from "./metric.ts";

const MEMORY = 20;
const MOST_TRIALS = 40;
/** The constants of the two Wolfe conditions. */
const SUFFICIENT_INCREASE = 1e-4;
const CURVATURE_CONDITION = 0.9;

interface CurvaturePair {
  step: Float64Array;
  /** The fall in the gradient over the step. */
  fall: Float64Array;
  curvature: number;
}

export interface LbfgsOptions {
  /** The preconditioner. */
  metric: Metric;
  iterations: number;
  /** Stop when the next step promises to add less than this to the log density. */
  tolerance: number;
  /** Stop early at a point that passes this test. */
  shouldStop?: ((point: PhasePoint) => boolean) | undefined;
}

/** The highest point reached from `initial`. */
export function lbfgs(density: CountedDensity, initial: Float64Array, options: LbfgsOptions): PhasePoint {
  const hamiltonian = new Hamiltonian(density, options.metric);
  const point = new PhasePoint(density.dimension);
  const trial = new PhasePoint(density.dimension);
  point.position.set(initial);
  hamiltonian.setMetric(options.metric, point);
  if (point.logDensity === -Infinity) return point;

  const pairs: CurvaturePair[] = [];
  for (let iteration = 0; iteration < options.iterations && !options.shouldStop?.(point); iteration++) {
    const direction = ascentDirection(point.gradient, pairs);
    const slope = dot(direction, point.gradient);
    if (!(slope > (pairs.length > 0 ? 2 * options.tolerance : 0))) break;
    if (!lineSearch(hamiltonian, point, direction, trial)) break;
    const step = trial.whitened.map((z, i) => z - point.whitened[i]);
    const fall = point.gradient.map((g, i) => g - trial.gradient[i]);
    const curvature = dot(step, fall);
    if (curvature > 0 && pairs.push({ step, fall, curvature }) > MEMORY) pairs.shift();
    point.copy(trial);
  }
  return point;
}

/** The way uphill from a metric's centre, for a density that the metric nearly whitens. No Hessian is formed. */
export function ascend(density: Density, metric: Metric): { position?: Float64Array | undefined; gradients: number } {
  const counted = new CountedDensity(density);
  const top = lbfgs(counted, metric.centre, { metric, iterations: 40, tolerance: 1e-3 });
  return { position: top.logDensity > -Infinity ? top.position.slice() : undefined, gradients: counted.gradients };
}

/** The two-loop recursion. With no curvature known yet, a step of at most unit length. */
function ascentDirection(gradient: Float64Array, pairs: CurvaturePair[]): Float64Array {
  const direction = gradient.slice();
  const shares = new Float64Array(pairs.length);
  for (let k = pairs.length - 1; k >= 0; k--) {
    shares[k] = dot(pairs[k].step, direction) / pairs[k].curvature;
    addScaled(direction, -shares[k], pairs[k].fall);
  }
  const last = pairs.at(-1);
  const scale = last ? last.curvature / dot(last.fall, last.fall) : 1 / Math.max(1, Math.sqrt(dot(gradient, gradient)));
  for (let i = 0; i < direction.length; i++) direction[i] *= scale;
  for (const [k, { step, fall, curvature }] of pairs.entries()) {
    addScaled(direction, shares[k] - dot(fall, direction) / curvature, step);
  }
  return direction;
}

/** Leaves in `trial` a higher point along `direction`, meeting both Wolfe conditions if it can. False if none is. */
function lineSearch(hamiltonian: Hamiltonian, from: PhasePoint, direction: Float64Array, trial: PhasePoint): boolean {
  const slope = dot(direction, from.gradient);
  const riseAt = (length: number): number => {
    for (let i = 0; i < direction.length; i++) trial.whitened[i] = from.whitened[i] + length * direction[i];
    hamiltonian.evaluate(trial);
    return trial.logDensity - from.logDensity;
  };
  let short = 0;
  let long = Infinity;
  for (let k = 0, length = 1; k < MOST_TRIALS; k++) {
    const rise = riseAt(length);
    if (!(rise > SUFFICIENT_INCREASE * length * slope)) long = length;
    else if (dot(direction, trial.gradient) > CURVATURE_CONDITION * slope) short = length;
    else return true;

    if (long === Infinity) length *= 8;
    else if (short > 0) length = (short + long) / 2;
    // The top of the parabola through what is known, unless that is a drastic cut.
    else length *= Math.max(0.1, (0.5 * slope * length) / (slope * length - rise));
  }
  return short > 0 && riseAt(short) > 0;
}
