/** Where the true values fall among nearly independent draws from one posterior (Talts and others 2018). */

import type { Fit, Model } from "@ordinalia/core";
import { OrdinaliaError } from "@ordinalia/errors";
import type { FitOptions } from "@ordinalia/inference";
import { logLikelihoodOf } from "@ordinalia/model";
import { createRandom, createSummariser } from "@ordinalia/samplers";

/** A rank counts the draws below the truth, out of this many. */
export const RANKED_DRAWS = 99;
const MOST_THINNING = 64;

export interface RankStatistics {
  /** One for each parameter asked for, then one for the log likelihood. */
  ranks: number[];
  /** Whether the fit diverged, found several modes, or never gave enough independent draws. */
  troubled: boolean;
}

/** Fits again with more thinning until the draws of `names` are worth as many independent ones as are ranked. */
async function fitEnough(model: Model, names: string[], options: FitOptions): Promise<{ fit: Fit; enough: boolean }> {
  const summariser = createSummariser();
  for (let { thin } = options; ; ) {
    const fit = await model.fit({ ...options, thin });
    const least = names.reduce((size, name) => {
      const { essBulk, essTail } = summariser.convergence(fit.draws(name));
      return Math.min(size, essBulk || 1, essTail || 1);
    }, Infinity);
    const used = fit.diagnostics.thin ?? 1;
    const enough = least >= RANKED_DRAWS;
    if (enough || used >= MOST_THINNING || fit.diagnostics.modesDisagree) return { fit, enough };
    thin = Math.min(MOST_THINNING, used * Math.ceil((2 * RANKED_DRAWS) / least));
  }
}

/** `truth` has every parameter of the model, and `chosen` are the places of those to rank. */
export async function rankTruth(
  model: Model,
  truth: Float64Array,
  chosen: readonly number[],
  options: FitOptions,
): Promise<RankStatistics> {
  const names = chosen.map((k) => model.parameters[k].name);
  const { fit, enough } = await fitEnough(model, names, options);
  const { sampled, diagnostics } = fit;

  // The truth goes last, after draws that are evenly spaced along the chains.
  const width = truth.length;
  const values = new Float64Array((RANKED_DRAWS + 1) * width);
  for (let k = 0; k < RANKED_DRAWS; k++) {
    const draw = Math.floor((k * sampled.drawCount) / RANKED_DRAWS);
    values.set(sampled.values.subarray(draw * width, (draw + 1) * width), k * width);
  }
  values.set(truth, RANKED_DRAWS * width);
  const logLikelihood = logLikelihoodOf({ ...sampled, values }, model.training.observations);

  const random = createRandom(diagnostics.seed, "ties");
  const rankOf = (at: (draw: number) => number): number => {
    const target = at(RANKED_DRAWS);
    let [below, tied] = [0, 0];
    for (let draw = 0; draw < RANKED_DRAWS; draw++) {
      const value = at(draw);
      if (value < target) below++;
      else if (value === target) tied++;
      else if (!(value > target)) throw new OrdinaliaError("invalid-density", "The log likelihood is not a number.");
    }
    return below + Math.floor(random.uniform() * (tied + 1));
  };
  return {
    ranks: [...chosen.map((k) => rankOf((draw) => values[draw * width + k])), rankOf(logLikelihood)],
    troubled: !enough || diagnostics.divergences > 0 || diagnostics.modesDisagree,
  };
}
