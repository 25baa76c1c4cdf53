/**
 * The hurdle cumulative family, for a scale with an answer such as "Don't know" outside it. That level has the
 * probability 1 − psi, and the others are cumulative, given that the answer is on the scale.
 */

import type { Expr } from "@ordinalia/autodiff";
import { add, gather } from "@ordinalia/autodiff";
import { logit } from "../links/logit.ts";
import { uniform } from "../priors/builders.ts";
import { cumulative } from "./cumulative.ts";
import type { Family, LevelRules, Likelihood } from "./family.ts";
import { linkVariance, logProbabilities, scaleOf } from "./likelihood.ts";
import { byCase, outcomesOf } from "./outcomes.ts";

export const hurdleCumulative: Family = {
  name: "hurdle_cumulative",
  links: cumulative.links,
  levels: { ...(cumulative.levels as LevelRules), cutsLatent: false, onScale: cumulative },
  parameters: {
    ...cumulative.parameters,
    psi: { shape: "one", link: "logit", intercept: true, prior: () => uniform(0, 1), typical: () => 0.5 },
  },
  // A range of levels is a censored answer, which is on the scale.
  logProbability(events, state, likelihood) {
    const outside = likelihood.outside as number;
    const logOdds = (rows: Int32Array): Expr => gather(state.predictors.psi, rows);
    return byCase(
      outcomesOf(events),
      (lowest, highest) => (lowest === outside && highest === outside ? "outside" : "onScale"),
      {
        outside: ({ rows }) => logit.logSurvival(logOdds(rows)),
        onScale({ rows, lowest, highest }) {
          const own = {
            rows,
            values: Float64Array.from(lowest, (level) => level - Number(level > outside)),
            highest: Float64Array.from(highest, (level) => level - Number(level >= outside)),
          };
          return add(logit.logCdf(logOdds(rows)), logProbabilities(scaleOf(likelihood) as Likelihood, state, own));
        },
      },
    );
  },
  latentVariance: linkVariance,
  odds: (response, levels) => `${cumulative.odds?.(response, levels)}, among answers on the scale`,
};
