/** The binomial family: y successes in a known number of trials, each with probability mu. */

import { add, log, max, sub } from "@ordinalia/autodiff";
import { CDF_LINK_NAMES } from "../links/index.ts";
import { linkVariance } from "./likelihood.ts";
import type { NumericFamily } from "./numeric.ts";
import { numericFamily } from "./numeric.ts";
import { logPoisson } from "./saddle-point.ts";
import { binomialVariate } from "./variates.ts";

const definition: NumericFamily<never> = {
  name: "binomial",
  support: "successes",
  links: CDF_LINK_NAMES,
  // Two Poisson counts, of successes and of failures, given their total.
  logDensity(y, { trials, mu, complement }) {
    const logTrials = log(max(trials, 1));
    const successes = logPoisson(y, add(logTrials, log(mu)));
    const failures = logPoisson(sub(trials, y), add(logTrials, log(complement)));
    return sub(add(successes, failures), logPoisson(trials, logTrials));
  },
  simulate: (random, { trials, mu }) => binomialVariate(random, trials, mu),
};

export const binomial = numericFamily(definition, {
  latentVariance: linkVariance,
  odds: () => "a success in each trial",
});
