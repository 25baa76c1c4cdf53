/** The beta family: proportions with mean mu and precision kappa, so a variance of mu(1 − mu)/(1 + kappa). */

import { add, log, log1p, mul, neg, sub } from "@ordinalia/autodiff";
import { CDF_LINK_NAMES } from "../links/index.ts";
import { halfCauchy } from "../priors/builders.ts";
import { numericFamily } from "./numeric.ts";
import { logPeak, logPoissonAt } from "./saddle-point.ts";
import { betaVariate } from "./variates.ts";

export const beta = numericFamily({
  name: "beta",
  support: "proportion",
  links: CDF_LINK_NAMES,
  parameters: { kappa: { prior: () => halfCauchy(1), typical: ({ mean, sd }) => (mean * (1 - mean)) / sd ** 2 } },
  // With shapes a and b: ab/(kappa·y(1 − y)) times the binomial probability of a in kappa trials, each with chance y.
  logDensity(y, { mu, complement, kappa }) {
    const [above, below] = [sub(log(y), log(mu)), sub(log1p(neg(y)), log(complement))];
    const counts = add(logPoissonAt(mul(mu, kappa), above), logPoissonAt(mul(complement, kappa), below));
    return sub(add(counts, log(kappa)), add(logPeak(kappa), above, below));
  },
  simulate: (random, { mu, kappa }) => betaVariate(random, mu * kappa, (1 - mu) * kappa),
});
