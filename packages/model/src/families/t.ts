/** The Student t family, for responses with outliers: y ~ StudentT(nu, mu, sigma). */

import { add, div, LOG_SQRT_2PI, log, log1p, mul, square, sub } from "@ordinalia/autodiff";
import { gamma } from "../priors/builders.ts";
import { sigma } from "./gaussian.ts";
import type { NumericFamily } from "./numeric.ts";
import { numericFamily } from "./numeric.ts";
import { logPeak } from "./saddle-point.ts";
import { gammaVariate } from "./variates.ts";

const definition: NumericFamily<"sigma" | "nu"> = {
  name: "t",
  support: "real",
  links: ["identity", "log", "inverse"],
  parameters: { sigma, nu: { prior: () => gamma(2, 0.1), typical: () => 10, limit: "gaussian" } },
  logDensity(y, { nu, mu, sigma }) {
    const [half, power] = [mul(0.5, nu), mul(0.5, add(nu, 1))];
    // log(Γ(half + ½)/(Γ(half)·√half)), in a form that keeps its digits as nu grows without end.
    const logRatio = add(mul(sub(half, 0.5), log1p(div(1, nu))), -0.5, sub(logPeak(half), logPeak(power)));
    const z = div(sub(y, mu), sigma);
    return sub(logRatio, add(LOG_SQRT_2PI, log(sigma), mul(power, log1p(div(square(z), nu)))));
  },
  simulate: (random, { nu, mu, sigma }) =>
    mu + sigma * random.normal() * Math.sqrt(nu / (2 * gammaVariate(random, nu / 2))),
};

export const t = numericFamily(definition, { bambi: "response", multimodal: true });
