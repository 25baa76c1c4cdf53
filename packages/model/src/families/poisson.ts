/** The Poisson family: counts with mean and variance mu. */

import { log } from "@ordinalia/autodiff";
import { numericFamily } from "./numeric.ts";
import { logPoisson } from "./saddle-point.ts";
import { poissonVariate } from "./variates.ts";

export const poisson = numericFamily({
  name: "poisson",
  support: "count",
  links: ["log", "identity", "sqrt"],
  logDensity: (y, { mu }) => logPoisson(y, log(mu)),
  simulate: (random, { mu }) => poissonVariate(random, mu),
});
