/** The cumulative family: P(Y ≤ k) = F(d(τₖ − η)). */

import { broadcast, exp, neg } from "@ordinalia/autodiff";
import type { Likelihood, Simulator, State, ThresholdValues } from "./family.ts";
import { cdfOf, linkVariance } from "./likelihood.ts";
import { ordinalFamily } from "./ordinal.ts";
import { byCase } from "./outcomes.ts";

const below = (levels: Int32Array): Int32Array => levels.map((level) => level - 1);

/** The latent variable is drawn, and looked up among the thresholds. Under `cs()` there is no one such variable. */
function simulator(state: State, likelihood: Likelihood): Simulator | undefined {
  const { rowCount, predictors, categories } = state;
  const { values, levels, sets } = state.thresholds as ThresholdValues;
  // A few logistic probabilities cost less than one quantile.
  if (categories.length > 0 || (likelihood.link === "logit" && likelihood.levels.length <= 12)) return undefined;
  const { quantile } = cdfOf(likelihood);
  const starts = [0];
  for (const { length } of levels) starts.push(starts[starts.length - 1] + length - 1);
  return {
    inputs: [values, broadcast(predictors.mu, rowCount), broadcast(exp(neg(predictors.disc)), rowCount)],
    draw(random, inputs, row) {
      const set = sets ? sets[row] : 0;
      const latent = inputs[1][row] + inputs[2][row] * quantile(random.uniform());
      let level = 0;
      for (let width = levels[set].length; width > 1; width -= width >> 1)
        level += (width >> 1) * Number(inputs[0][starts[set] + level + (width >> 1) - 1] < latent);
      return levels[set][level];
    },
  };
}

export const cumulative = ordinalFamily({
  name: "cumulative",
  ordered: true,
  dependsOn: "neighbours",
  cutsLatent: true,
  linksLower: true,
  fitAlone: ({ below, at, above }, link) => link.quantile((below + at) / (below + at + above)),
  logProbability: (outcomes, cuts, link) =>
    byCase(
      outcomes,
      (lowest, highest) => {
        if (lowest === 0) return highest === cuts.steps ? "certain" : "bottom";
        return highest === cuts.steps ? "top" : "between";
      },
      {
        certain: () => 0,
        bottom: ({ rows, highest }) => link.logCdf(cuts.at(rows, highest)),
        top: ({ rows, lowest }) => link.logSurvival(cuts.at(rows, below(lowest))),
        between: ({ rows, lowest, highest }) => {
          const floor = below(lowest);
          return link.logInterval(cuts.at(rows, floor), cuts.at(rows, highest), cuts.width(rows, floor, highest));
        },
      },
    ),
  simulator,
  latentVariance: linkVariance,
  odds: (response) => `${response} being above any given level, rather than at or below it`,
});
