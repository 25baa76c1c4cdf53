/** The adjacent-category family: P(Y = k + 1 | Y is k or k + 1) = F(d(η − τₖ)). */

import { add, type Expr, neg, sub } from "@ordinalia/autodiff";
import { range } from "../indexing/indices.ts";
import { ordinalFamily } from "./ordinal.ts";
import { logSoftmax } from "./softmax.ts";

export const acat = ordinalFamily({
  name: "acat",
  ordered: false,
  dependsOn: "all",
  fitAlone: ({ at, next }, link) => -link.quantile(next / (at + next)),
  logProbability(outcomes, cuts, link) {
    const rows = range(cuts.rowCount);
    // A level's score is the log odds of each step up to it, summed.
    const scores: (Expr | number)[] = [0];
    for (let step = 0; step < cuts.steps; step++) {
      const z = neg(cuts.at(rows, new Int32Array(rows.length).fill(step)));
      scores.push(add(scores[step], link.logOdds?.(z) ?? sub(link.logCdf(z), link.logSurvival(z))));
    }
    return logSoftmax(outcomes, scores, cuts.rowCount);
  },
  odds: (response) => `${response} being at the next level up, rather than at any given level`,
});
