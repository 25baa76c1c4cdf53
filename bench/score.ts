/** Turns any sampler's timed draws into effective draws a second, and compares two samplers' posteriors. */

import { essBulk, essTail, mcseMean, rHat } from "ordinalia/samplers";
import type { TimedFit } from "./contestants.ts";

export interface Score {
  processes: number;
  /** This and the next two are medians over the processes. */
  seconds: number;
  /** The smaller of bulk and tail ESS, over all parameters. */
  ess: number;
  essPerSecond: number;
  /** The largest of any parameter in any fit. */
  rHat: number;
  divergences: number;
  /** Each parameter's posterior mean and its Monte Carlo standard error, from all the fits' chains together. */
  means: Map<string, { mean: number; error: number }>;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function score(fits: TimedFit[]): Score {
  const ofEachParameter = (fit: TimedFit, statistic: (chains: number[][]) => number) =>
    Object.values(fit.draws).map((chains) => statistic(chains));
  const ess = fits.map((fit) => Math.min(...ofEachParameter(fit, essBulk), ...ofEachParameter(fit, essTail)));
  const means: Score["means"] = new Map();
  for (const name of Object.keys(fits[0].draws)) {
    const chains = fits.flatMap((fit) => fit.draws[name]);
    const draws = chains.flat();
    means.set(name, { mean: draws.reduce((sum, draw) => sum + draw) / draws.length, error: mcseMean(chains) });
  }
  return {
    processes: fits.length,
    seconds: median(fits.map((fit) => fit.seconds)),
    ess: median(ess),
    essPerSecond: median(fits.map((fit, index) => ess[index] / fit.seconds)),
    rHat: Math.max(...fits.flatMap((fit) => ofEachParameter(fit, rHat))),
    divergences: fits.reduce((sum, fit) => sum + fit.divergences, 0),
    means,
  };
}

/** A full run compares about 250 pairs of means, so right samplers exceed this gap in about 1 run in 600. */
export const largestAllowedGap = 4.5;

/** The largest gap between two posteriors' means, in joint Monte Carlo errors; infinite if their parameters differ. */
export function largestGap(a: Score, b: Score): number {
  const gaps = [...new Set([...a.means.keys(), ...b.means.keys()])].map((name) => {
    const [x, y] = [a.means.get(name), b.means.get(name)];
    return x && y ? Math.abs(x.mean - y.mean) / Math.hypot(x.error, y.error) : Infinity;
  });
  return Math.max(...gaps);
}
