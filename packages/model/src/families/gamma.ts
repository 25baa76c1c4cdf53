/** The gamma family: positive values with mean mu and shape alpha, so a variance of mu²/alpha. */

import { add, log, sub } from "@ordinalia/autodiff";
import { halfCauchy } from "../priors/builders.ts";
import { numericFamily } from "./numeric.ts";
import { logPoissonAt } from "./saddle-point.ts";
import { gammaVariate } from "./variates.ts";

export const gamma = numericFamily({
  name: "gamma",
  support: "positive",
  links: ["log", "inverse", "identity"],
  parameters: { alpha: { prior: () => halfCauchy(1), typical: ({ mean, sd }) => (mean / sd) ** 2 } },
  // alpha/y times the Poisson probability of alpha, with mean alpha·y/mu.
  logDensity: (y, { mu, alpha }) => add(sub(log(alpha), log(y)), logPoissonAt(alpha, sub(log(y), log(mu)))),
  simulate: (random, { mu, alpha }) => (mu / alpha) * gammaVariate(random, alpha),
});
