/** Stacking (Yao, Vehtari, Simpson and Gelman 2018): the mixture of models that best predicts left-out observations. */

import { range } from "@ordinalia/model";
import { addScaled } from "@ordinalia/samplers";

const MOST_MOVES = 2000;
/** The objective is concave, so slopes this near to equal put it within as much of its maximum, per observation. */
const TOLERANCE = 1e-9;

/** The t in [0, most] that maximises Σ w·log(mixture + t·direction), by Newton's method inside a shrinking bracket. */
function bestStep(mixture: Float64Array, direction: Float64Array, weights: Float64Array, most: number): number {
  let [low, high, t] = [0, most, most];
  for (let round = 0; round < 60; round++) {
    let [slope, curvature] = [0, 0];
    for (let i = 0; i < mixture.length; i++) {
      const ratio = direction[i] / Math.max(0, mixture[i] + t * direction[i]);
      slope += weights[i] * ratio;
      curvature += weights[i] * ratio * ratio;
    }
    if (slope >= 0) low = t;
    else high = t;
    const newton = t + slope / curvature;
    // At the far end a density may be near 0, where Newton's steps are short however far there is to go.
    if (low === high || (round > 0 && Math.abs(newton - t) < 1e-13)) break;
    t = round > 0 && newton > low && newton < high ? newton : (low + high) / 2;
  }
  return t;
}

/**
 * The shares a, on the simplex, that maximise Σᵢ wᵢ·log Σₖ aₖ·exp(elpdₖᵢ). Each move hands the best amount from the model
 * with the least slope to that with the greatest, so a useless model reaches exactly 0.
 */
export function stackingWeights(elpds: readonly Float64Array[], weights: Float64Array): number[] {
  const tops = weights.map((_, i) => Math.max(...elpds.map((elpd) => elpd[i])));
  const densities = elpds.map((elpd) => elpd.map((value, i) => Math.exp(value - tops[i])));
  const count = weights.reduce((a, b) => a + b);
  const shares = elpds.map(() => 1 / elpds.length);
  const [mixture, direction] = [new Float64Array(weights.length), new Float64Array(weights.length)];
  for (let move = 0; move < MOST_MOVES; move++) {
    mixture.fill(0);
    for (const [k, own] of densities.entries()) addScaled(mixture, shares[k], own);
    const slopes = densities.map((own) => {
      let slope = 0;
      for (let i = 0; i < own.length; i++) slope += (weights[i] * own[i]) / mixture[i];
      return slope / count;
    });
    const order = range(shares.length).sort((a, b) => slopes[a] - slopes[b]);
    const [from, to] = [order.find((k) => shares[k] > 0) as number, order[order.length - 1]];
    if (!(slopes[to] - slopes[from] > TOLERANCE)) break;
    direction.set(densities[to]);
    addScaled(direction, -1, densities[from]);
    const step = bestStep(mixture, direction, weights, shares[from]);
    shares[from] -= step;
    shares[to] += step;
  }
  return shares;
}
