/**
 * One observation's log predictive density, from the draws ℓ of its log likelihood (Vehtari, Gelman and Gabry 2017).
 * The sums over draws are compiled, since they take hundreds of millions of exponentials in a large model.
 */

import { add, compileValues, div, type Expr, exp, input, largest, log, square, sub, sum } from "@ordinalia/autodiff";
import { paretoSmooth } from "@ordinalia/samplers";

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

/** The Pareto k past which so many draws give no reliable estimate: 0.7 from about 2,200 draws up. */
export function largestReliableK(drawCount: number): number {
  return Math.min(0.7, 1 - 1 / Math.log10(drawCount));
}
