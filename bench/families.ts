/** Every family and link on dense data, with priors plain enough for one hand-written program to cover them all. */

import { describeFamilies, type FamilyName, type LinkName } from "ordinalia";
import { createRandom } from "ordinalia/samplers";
import { standardised } from "./columns.ts";
import { RECIPES, TRIALS } from "./responses.ts";
import { simulate } from "./simulated.ts";
import type { Workload } from "./workload.ts";

/** Gentle enough to stay positive under every link. */
const meanAt = (eta: number): number => 5 * Math.exp(0.15 * eta);

function familyWorkload(family: FamilyName, link: LinkName, rows = 5000): Workload {
  const { others = [], response, location, alone } = RECIPES[family] ?? {};
  const shape = { rows, predictors: 10, levels: 5 };
  const names = Array.from({ length: shape.predictors }, (_, j) => `x${j + 1}`);
  const located = [...names, location ?? (response ? "Intercept" : "threshold")];
  const priors = Object.fromEntries([
    ...located.map((name) => [name, "normal(0, 2.5)"]),
    ...others.map((name) => [name, "gamma(2, 0.1)"]),
  ]);
  return {
    formula: `${family === "binomial" ? "p(y, trials)" : "y"} ~ ${names.join(" + ")}`,
    options: { family, link, priors },
    data() {
      const { x, y, eta } = simulate(shape);
      const random = createRandom(1, family);
      return {
        // Their means are exactly 0, so it makes no difference where the intercept's prior applies.
        ...standardised(Object.fromEntries(names.map((name) => [name, [...x[name]]]))),
        y: response ? Array.from(eta, (value) => response(random, value, meanAt(value))) : [...y],
        trials: Array(rows).fill(TRIALS),
      };
    },
    ...(!alone && { generic: true, leaders: ["numpyro-dense"], target: 5 }),
  };
}

/** By names such as `acat-probit`, for the families that have a recipe. The cumulative logit is `dense`. */
export const familyWorkloads: Record<string, Workload> = Object.fromEntries(
  describeFamilies()
    .filter(({ name }) => name in RECIPES)
    .flatMap(({ name, links }) => links.map((link) => [`${name}-${link}`, familyWorkload(name, link)]))
    .filter(([name]) => name !== "cumulative-logit"),
);

/** The pairs with the smallest ratios in a run of them all. */
export const hardestFamilies = `negativebinomial-sqrt negativebinomial-identity negativebinomial-log acat-cauchit
  acat-cloglog acat-loglog beta-cauchit gamma-identity sratio-cauchit`.split(/\s+/);
