/** The categorical family: P(Y = k) ∝ exp(ηₖ), where η is 0 for the reference class. */

import type { Family } from "./family.ts";
import { outcomesOf } from "./outcomes.ts";
import { logOddsAgainstFirst, logSoftmax } from "./softmax.ts";

export const categorical: Family = {
  name: "categorical",
  links: ["logit"],
  levels: { most: 200, order: "none", dependsOn: "all" },
  parameters: { mu: { shape: "class", intercept: true, marginal: logOddsAgainstFirst } },
  logProbability: (events, { categories, rowCount }) => logSoftmax(outcomesOf(events), categories, rowCount),
  odds: (response, [first]) => `${response} being the level in brackets, rather than ${first}`,
};
