/**
 * One observation's log predictive density, from the draws ℓ of its log likelihood (Vehtari, Gelman and Gabry 2017).
 * The sums over draws are compiled, since they take hundreds of millions of exponentials in a large model.
 */

import {
  add,
  compileValues,
  div,
  type Expr,
  exp,
  input,
  largest,
  log,
  max,
  square,
  sub,
  sum,
} from "@ordinalia/autodiff";
import { paretoSmooth, smallest, smoothTail, tailLength } from "@ordinalia/samplers";

function logTotal(logs: Expr): Expr {
  const top = largest(logs);
  return add(top, log(sum(exp(sub(logs, top)))));
}

/** Gives log mean exp(ℓ), the density given all the data; and the variance of ℓ, which is WAIC's penalty. */
export function withinSample(drawCount: number): (draws: Float64Array) => { lpd: number; variance: number } {
  const draws = input(drawCount);
  const kernel = compileValues([logTotal(draws), sum(square(sub(draws, div(sum(draws), drawCount))))]);
  return (own) => {
    kernel.run(own);
    const [[total], [squares]] = kernel.outputs;
    return { lpd: total - Math.log(drawCount), variance: squares / (drawCount - 1) };
  };
}

/**
 * Gives the density had the observation been left out: the mean of exp(ℓ) under the smoothed importance ratios
 * exp(−share·ℓ), where `share` is how much of ℓ is taken out of the posterior.
 */
export function leftOut(drawCount: number): (draws: Float64Array, share: number) => { elpd: number; paretoK: number } {
  const [draws, logWeights] = [input(drawCount), input(drawCount, 1)];
  const kernel = compileValues([sub(logTotal(add(draws, logWeights)), logTotal(logWeights))]);
  const logRatios = new Float64Array(drawCount);
  return (own, share) => {
    for (let draw = 0; draw < drawCount; draw++) logRatios[draw] = -share * own[draw];
    const paretoK = paretoSmooth(logRatios);
    kernel.run(own, logRatios);
    return { elpd: kernel.outputs[0][0], paretoK };
  };
}

/** Beyond these, likelihoods need their logarithms. */
const LIKELIHOODS = { least: 1e-100, most: 1e100 };

/**
 * Both densities from the likelihoods p themselves, for an observation that is taken out whole. The ratios are 1/p, so
 * outside their tail each weighted p is 1, and nothing needs an exponential. It gives nothing where p is extreme, or has
 * no tail to fit.
 */
export function leftOutWhole(
  drawCount: number,
): (p: Float64Array) => { elpd: number; lpd: number; paretoK: number } | undefined {
  const [draws, length] = [input(drawCount), tailLength(drawCount)];
  const kernel = compileValues([sum(draws), sum(div(1, max(draws, input(1, 1))))]);
  const ratios = new Float64Array(length + 1);
  return (p) => {
    const tail = smallest(p, length + 1);
    if (!tail || !(tail[0] > LIKELIHOODS.least && tail[length] > 1.001 * tail[0])) return undefined;
    kernel.run(p, tail.subarray(length));
    const [[total], [clipped]] = kernel.outputs;
    for (let rank = 0; rank <= length; rank++) ratios[rank] = 1 / tail[length - rank];
    const paretoK = smoothTail(ratios);
    let [weighted, weights] = [drawCount - length, clipped];
    for (let rank = 1; rank <= length; rank++) {
      weighted += ratios[rank] * tail[length - rank];
      weights += ratios[rank] - ratios[0];
    }
    return total < LIKELIHOODS.most
      ? { elpd: Math.log(weighted / weights), lpd: Math.log(total / drawCount), paretoK }
      : undefined;
  };
}

/** The Pareto k past which so many draws give no reliable estimate: 0.7 from about 2,200 draws up. */
export function largestReliableK(drawCount: number): number {
  return Math.min(0.7, 1 - 1 / Math.log10(drawCount));
}
