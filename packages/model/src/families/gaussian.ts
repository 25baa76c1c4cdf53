/** The Gaussian family: y ~ Normal(mu, sigma). */

import { exp, mul } from "@ordinalia/autodiff";
import { halfStudentT } from "../priors/builders.ts";
import { DISTRIBUTIONS } from "../priors/distributions.ts";
import type { NumericFamily, NumericParameter } from "./numeric.ts";
import { numericFamily } from "./numeric.ts";

export const sigma: NumericParameter = { prior: ({ sd }) => halfStudentT(4, sd), typical: ({ sd }) => sd };

const definition: NumericFamily<"sigma"> = {
  name: "gaussian",
  support: "real",
  links: ["identity", "log", "inverse"],
  parameters: { sigma },
  logDensity: (y, { mu, sigma }) => DISTRIBUTIONS.normal.logDensity(y, mu, sigma),
  simulate: (random, { mu, sigma }) => mu + sigma * random.normal(),
};

export const gaussian = numericFamily(definition, {
  bambi: "response",
  latentVariance: ({ predictors }, { link }) => (link === "identity" ? exp(mul(2, predictors.sigma)) : undefined),
});
