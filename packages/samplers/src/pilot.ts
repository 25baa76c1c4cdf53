/**
 * A pilot sample from the normal approximation about the mode, which chains share. It moves the approximation from the
 * mode to the mean, and finds whether it is close enough for warm-up to keep it as the metric, or to propose from.
 */

import { addScaled, dot } from "./algebra/linear-algebra.ts";
import { CountedDensity, type Density } from "./density.ts";
import { Hamiltonian, PhasePoint } from "./hamiltonian.ts";
import type { Initialisation } from "./initialisation.ts";
import { changeOfVariables, type Metric } from "./metric.ts";
import { isNearGaussian, shapeOf, type Window } from "./metric-adaptation.ts";
import { createRandom, type Random } from "./random.ts";

/** Opposite draws come in pairs, which cancels the linear part of the gradient from its mean. */
const PAIRS = 24;
/** Log weights vary more with every dimension, and past this many they are never even enough. */
const LARGEST_DIMENSION = 500;
/**
 * Limits on the standard deviation of the log weights, log(density/approximation). Under the first, no direction can be
 * much wider than the metric says. A dense metric has seen every direction, so it is kept up to the second.
 */
const EVEN_WEIGHTS = 0.3;
const UNEVEN_WEIGHTS = 0.8;
/** A chain that proposes from the approximation sticks where the weight is high, so the tails are probed this far out. */
const TAIL = 4;
const LARGEST_TAIL_LOG_WEIGHT = 2.5;

/** The same start, with a better metric and its `closeness` if the density is close to Gaussian. */
export function runPilot(density: Density, start: Initialisation, seed: number): Initialisation {
  if (!start.whitened || start.modesDisagree || density.dimension > LARGEST_DIMENSION) return start;
  const counted = new CountedDensity(density);
  const found = approximate(counted, start.metrics[0], createRandom(seed, "pilot"));
  return { ...start, ...found, gradients: start.gradients + counted.gradients };
}

function approximate(
  density: Density,
  atMode: Metric,
  random: Random,
): Pick<Initialisation, "metrics" | "closeness"> | undefined {
  const { window, logDensities } = drawPairs(new Hamiltonian(density, atMode), random);
  const { mean, scales } = matchScores(window);
  const logWeights = window.draws.map((z, k) => {
    let square = 0;
    for (let i = 0; i < z.length; i++) square += ((z[i] - mean[i]) * (z[i] - mean[i])) / (scales[i] * scales[i]);
    return logDensities[k] + square / 2;
  });
  const typical = logWeights.reduce((sum, each) => sum + each) / logWeights.length;
  const spread = Math.sqrt(
    logWeights.reduce((sum, each) => sum + (each - typical) * (each - typical), 0) / logWeights.length,
  );
  const shape = shapeOf(window);
  if (
    !(spread < (atMode.kind === "dense" ? UNEVEN_WEIGHTS : EVEN_WEIGHTS)) ||
    !isNearGaussian(shape, density.dimension)
  )
    return undefined;

  const metric = adjusted(atMode, mean, scales);
  const hamiltonian = new Hamiltonian(density, metric);
  if (hamiltonian.value(metric.centre) === -Infinity) return undefined;
  const mayPropose = spread < EVEN_WEIGHTS && coversTails(hamiltonian, mean, typical, random);
  return { metrics: [metric], closeness: { largestSd: shape.largestSd, mayPropose } };
}

function drawPairs(hamiltonian: Hamiltonian, random: Random): { window: Window; logDensities: number[] } {
  const point = new PhasePoint(hamiltonian.dimension);
  const { whitened, gradient } = point;
  const window: Window = { draws: [], gradients: [] };
  const logDensities: number[] = [];
  for (let k = 0; k < 2 * PAIRS; k++) {
    for (let i = 0; i < whitened.length; i++) whitened[i] = k % 2 ? -whitened[i] : random.normal();
    hamiltonian.evaluate(point);
    window.draws.push(whitened.slice());
    window.gradients.push(gradient.slice());
    logDensities.push(point.logDensity);
  }
  return { window, logDensities };
}

/**
 * Regresses each coordinate of the gradient on that coordinate of the draws, whose mean is 0. A normal's gradient is
 * (mean − z)/scale², so this is one Newton step towards the normal with the least KL divergence from the density.
 */
function matchScores({ draws, gradients }: Window): { mean: Float64Array; scales: Float64Array } {
  const [mean, scales] = [draws[0].slice(), draws[0].slice()];
  for (let i = 0; i < mean.length; i++) {
    let total = 0;
    let squares = 0;
    let products = 0;
    for (let k = 0; k < draws.length; k++) {
      total += gradients[k][i];
      squares += draws[k][i] * draws[k][i];
      products -= draws[k][i] * gradients[k][i];
    }
    mean[i] = (total / draws.length) * (squares / products);
    scales[i] = Math.sqrt(squares / products);
  }
  return { mean, scales };
}

/** The metric whose whitened coordinates are (z − mean)/scales. A start's low-rank metric has no directions yet. */
function adjusted(metric: Metric, mean: Float64Array, scales: Float64Array): Metric {
  const centre = new Float64Array(mean.length);
  changeOfVariables(metric).toPosition(mean, centre);
  if (metric.kind === "lowRank") return { ...metric, centre, scales: metric.scales.map((old, i) => old * scales[i]) };
  return { ...metric, centre, factor: metric.factor.map((old, at) => old * scales[at % scales.length]) };
}

/** Probes both ends of each axis, and of the line from the mode to the mean, along which the density is most skewed. */
function coversTails(hamiltonian: Hamiltonian, skew: Float64Array, typical: number, random: Random): boolean {
  const n = hamiltonian.dimension;
  const point = new PhasePoint(n);
  const { whitened } = point;
  const length = Math.sqrt(dot(skew, skew));
  for (let probe = 0; probe < 2 * n + (length > 0 ? 2 : 0); probe++) {
    const [axis, reach] = [probe >> 1, probe % 2 ? TAIL : -TAIL];
    for (let i = 0; i < n; i++) whitened[i] = random.normal();
    if (axis < n) whitened[axis] = reach;
    else addScaled(whitened, (reach - dot(whitened, skew) / length) / length, skew);
    hamiltonian.evaluateValue(point);
    const excess = point.logDensity + dot(whitened, whitened) / 2 - typical;
    if (!(excess > -Infinity && excess < LARGEST_TAIL_LOG_WEIGHT)) return false;
  }
  return true;
}
