/** The negative binomial family: counts with mean mu and variance mu + mu²/alpha. */

import { add, div, log, log1p, softplus, sub } from "@ordinalia/autodiff";
import { halfCauchy } from "../priors/builders.ts";
import { numericFamily } from "./numeric.ts";
import { logPeak, logPoisson, logPoissonAt } from "./saddle-point.ts";
import { gammaVariate, poissonVariate } from "./variates.ts";

export const negativebinomial = numericFamily({
  name: "negativebinomial",
  support: "count",
  links: ["log", "identity", "sqrt"],
  parameters: {
    alpha: {
      prior: () => halfCauchy(1),
      typical: ({ mean, sd }) => mean ** 2 / Math.max(sd ** 2 - mean, mean / 2) || 1,
      limit: "poisson",
    },
  },
  // alpha/(alpha + y) times the binomial probability of y in alpha + y trials, each with odds mu/alpha.
  logDensity(y, { mu, alpha }) {
    const logTrials = log1p(div(y, alpha));
    // log((alpha + y)/(alpha + mu)), which takes alpha and mu to the two expected counts.
    const logStretch = sub(logTrials, softplus(sub(log(mu), log(alpha))));
    const counts = add(logPoisson(y, add(log(mu), logStretch)), logPoissonAt(alpha, logStretch));
    return sub(counts, add(logPeak(add(alpha, y)), logTrials));
  },
  simulate: (random, { mu, alpha }) => poissonVariate(random, (mu / alpha) * gammaVariate(random, alpha)),
});
