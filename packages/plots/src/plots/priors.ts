/** Each parameter's prior. */

import { PriorPredictive } from "@ordinalia/core";
import type { Plot } from "../drawing/plot.ts";
import { describeGiven, refuse } from "../parts/subject.ts";
import { type DensityOptions, densities } from "./posterior.ts";

/** Priors have heavy tails, which would squeeze the rest of a panel. */
export const PRIOR_TAIL = 0.01;

export function needPrior(call: string, given: unknown): void {
  if (given instanceof PriorPredictive) return;
  const fault = given instanceof Promise ? `, not ${describeGiven(given)}` : "";
  refuse(`${call} needs draws from the prior, as given by \`await model.priorPredictive()\`${fault}.`);
}

/**
 * Each parameter's prior density, as the model sees it: ordered thresholds are in order, and priors stated at the
 * predictors' means are carried over to the reported parameters.
 *
 * @example
 * await plot.priors(await m.priorPredictive()).save("priors.svg");
 */
export function priors(prior: PriorPredictive, options?: DensityOptions): Plot {
  needPrior("priors()", prior);
  return densities("priors()", prior, options, PRIOR_TAIL);
}
