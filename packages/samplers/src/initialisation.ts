/** Where chains start: about the mode and whitened by its Hessian, if the density has a mode that describes it. */

import { OrdinaliaError } from "@ordinalia/errors";
import * as portable from "@ordinalia/portable";
import { dot, inverseCholesky } from "./algebra/linear-algebra.ts";
import { CountedDensity, type Density } from "./density.ts";
import { Hamiltonian, PhasePoint } from "./hamiltonian.ts";
import { hessian } from "./hessian.ts";
import { lbfgs } from "./lbfgs.ts";
import { changeOfVariables, type DenseMetric, diagonalMetric, LARGEST_DENSE_DIMENSION, type Metric } from "./metric.ts";
import { createRandom, type Random } from "./random.ts";

/** Plain data, shared by every chain of a run. */
export interface Initialisation {
  /** Chains take these in turn, each starting about its metric's centre, which must be in the support. */
  metrics: Metric[];
  /** Whether the metrics already whiten the density. If not, warm-up learns one from nothing. */
  whitened: boolean;
  /** Whether the optimiser found several modes that each hold a share of the mass. */
  modesDisagree: boolean;
  /** Set by a pilot sample that found the whitened density so close to a standard normal that the metric can stay. */
  closeness?: Closeness | undefined;
  gradients: number;
}

export interface Closeness {
  /** The largest standard deviation in whitened coordinates. */
  largestSd: number;
  /** Whether the standard normal covers the density well enough, tails included, to propose from. */
  mayPropose: boolean;
}

export interface InitialisationOptions {
  seed: number;
  /** The middle of the search. Zeros by default. */
  initial?: Float64Array | undefined;
}

interface Mode {
  metric: DenseMetric;
  logDensity: number;
}

interface Approach {
  position: Float64Array;
  logDensity: number;
  laplace?: DenseMetric;
}

/** A step of a hundredth of a standard deviation rises above the rounding error of float32 gradients. */
const HESSIAN_STEP = 0.01;
/** How near to a mode is near enough, in standard deviations. */
const NEAR_MODE = 0.3;
const MOST_ROUNDS = 4;
const DISPERSION = 2;
const PROBES = 9;
/** A mode with less than e⁻¹⁰ of the best one's mass is ignored. */
const NEGLIGIBLE_LOG_MASS = 10;

export function initialise(density: Density, { seed, initial }: InitialisationOptions): Initialisation {
  const counted = new CountedDensity(density);
  const random = createRandom(seed, "start");
  const anchor = pointInSupport(counted, initial ?? new Float64Array(density.dimension), random);
  const modes = density.dimension <= LARGEST_DENSE_DIMENSION ? findModes(counted, anchor, random) : [];
  const whitened = modes.length > 0 && describesDensity(counted, modes[0], random);
  return {
    metrics: whitened ? modes.map(({ metric }) => metric) : [diagonalMetric(anchor)],
    whitened,
    modesDisagree: modes.length > 1,
    gradients: counted.gradients,
  };
}

function pointInSupport(density: CountedDensity, initial: Float64Array, random: Random): Float64Array {
  const gradient = new Float64Array(density.dimension);
  for (let attempt = 0; attempt < 100; attempt++) {
    // Every other try moves all coordinates upwards, since most bounded supports are positive.
    const reach = attempt === 0 ? 0 : portable.power(10, ((attempt >> 1) % 5) - 2);
    const position = initial.map((x) => x + reach * (attempt % 2 ? random.uniform() : random.normal()));
    if (density.logDensity(position, gradient) > -Infinity) return position;
  }
  throw new OrdinaliaError(
    "invalid-density",
    "The log density or its gradient was not finite at the initial point, nor at 99 random points around it. " +
      "Check that it returns a number and fills the gradient, or give an initial point inside its support.",
  );
}

/** The modes that matter, heaviest first, from the anchor and from two opposite pairs of points around it. */
function findModes(density: CountedDensity, anchor: Float64Array, random: Random): Mode[] {
  const offsets = [0, 1].map(() => anchor.map(() => DISPERSION * (2 * random.uniform() - 1)));
  const around = offsets.flatMap((offset) => [1, -1].map((sign) => anchor.map((x, i) => x + sign * offset[i])));
  const modes: Mode[] = [];
  const known = ({ position }: { position: Float64Array }): boolean =>
    modes.some(({ metric }) => squaredDistance(metric, position) < 1);

  let failures = 0;
  for (let origin of [anchor, ...around]) {
    if (modes.length > 0) {
      const iterations = 40 + density.dimension;
      const top = lbfgs(density, origin, { metric: modes[0].metric, iterations, tolerance: 1e-3, shouldStop: known });
      if (known(top)) continue;
      origin = top.position;
    }
    const reached = approachMode(density, origin);
    if (reached.laplace && !known(reached)) modes.push({ metric: reached.laplace, logDensity: reached.logDensity });
    else if (!reached.laplace && reached.logDensity > -Infinity && ++failures === 2) break;
  }
  modes.sort((a, b) => logMass(b) - logMass(a));
  return modes.filter((mode) => logMass(mode) > logMass(modes[0]) - NEGLIGIBLE_LOG_MASS);
}

/**
 * Rounds of L-BFGS, each preconditioned by the Hessian where the last one stopped, until a mode is near enough to start
 * from. `laplace` is then the normal approximation about it.
 */
function approachMode(density: CountedDensity, initial: Float64Array): Approach {
  const n = density.dimension;
  let reached: Approach = { position: initial, logDensity: -Infinity };
  let metric: Metric = diagonalMetric(initial);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const point = lbfgs(density, reached.position, { metric, iterations: 40 + n, tolerance: NEAR_MODE ** 2 / 200 });
    if (!(point.logDensity > reached.logDensity)) break;
    const centre = point.position.slice();
    reached = { position: centre, logDensity: point.logDensity };
    const precision = hessian(density, centre, HESSIAN_STEP).map((entry) => -entry);
    const factor = inverseCholesky(precision, n);
    if (factor) {
      metric = { kind: "dense", centre, factor };
      new Hamiltonian(density, metric).setMetric(metric, point);
      // Whitened, the gradient is the Newton step, in standard deviations.
      if (dot(point.gradient, point.gradient) < NEAR_MODE ** 2) return { ...reached, laplace: metric };
    } else {
      const scales = centre.map((_, i) => 1 / Math.sqrt(Math.abs(precision[i * n + i]) || 1));
      metric = diagonalMetric(centre, scales);
    }
  }
  return reached;
}

function squaredDistance(metric: Metric, position: Float64Array): number {
  const whitened = new Float64Array(position.length);
  changeOfVariables(metric).toWhitened(position, whitened);
  return dot(whitened, whitened);
}

/** Laplace's approximation, up to a constant. */
function logMass({ metric: { centre, factor }, logDensity }: Mode): number {
  return centre.reduce((sum, _, i) => sum + portable.log(factor[i * centre.length + i]), logDensity);
}

/**
 * Whether most draws from the normal approximation lie as far below the mode as it predicts, to a factor of two.
 * A funnel's mode fails: it is real, but sits deep in the neck, far from the mass.
 */
function describesDensity(density: Density, { metric, logDensity }: Mode, random: Random): boolean {
  const hamiltonian = new Hamiltonian(density, metric);
  const probe = new PhasePoint(density.dimension);
  let agreeing = 0;
  for (let k = 0; k < PROBES; k++) {
    probe.whitened.set(probe.whitened.map(() => random.normal()));
    hamiltonian.evaluate(probe);
    const ratio = (2 * (logDensity - probe.logDensity)) / dot(probe.whitened, probe.whitened);
    if (ratio > 0.5 && ratio < 2) agreeing++;
  }
  return agreeing > PROBES / 2;
}
