/** The Bernoulli family: P(Y is the second level) = F(η). */

import { gather } from "@ordinalia/autodiff";
import { CDF_LINK_NAMES } from "../links/index.ts";
import type { Family } from "./family.ts";
import { cdfOf, linkVariance } from "./likelihood.ts";
import { byCase, outcomesOf } from "./outcomes.ts";

export const bernoulli: Family = {
  name: "bernoulli",
  links: CDF_LINK_NAMES,
  levels: { most: 2, order: "sorted", dependsOn: "neighbours" },
  parameters: {
    mu: {
      shape: "one",
      intercept: true,
      marginal: ([failures, successes], link) => Float64Array.of(link.quantile(successes / (failures + successes))),
      bambi: "binary",
    },
  },
  logProbability: (events, { predictors: { mu } }, likelihood) =>
    byCase(
      outcomesOf(events),
      (lowest, highest) => (lowest < highest ? "either" : lowest === 1 ? "success" : "failure"),
      {
        either: () => 0,
        success: ({ rows }) => cdfOf(likelihood).logCdf(gather(mu, rows)),
        failure: ({ rows }) => cdfOf(likelihood).logSurvival(gather(mu, rows)),
      },
    ),
  latentVariance: linkVariance,
  odds: (response, [no, yes]) => `${response} being ${yes}, rather than ${no}`,
};
