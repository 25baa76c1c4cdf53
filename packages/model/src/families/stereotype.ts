/** Anderson's (1984) stereotype family: log(P(k)/P(first)) = αₖ + φₖη, with scores φ that rise from 0 to 1. */

import { add, mul, slice } from "@ordinalia/autodiff";
import { range } from "../indexing/indices.ts";
import type { Family } from "./family.ts";
import { outcomesOf } from "./outcomes.ts";
import { logOddsAgainstFirst, logSoftmax } from "./softmax.ts";

export const stereotype: Family = {
  name: "stereotype",
  links: ["logit"],
  levels: { most: 200, order: "stated", dependsOn: "all" },
  parameters: {
    alpha: { shape: "level", link: "identity", loadings: "phi", marginal: logOddsAgainstFirst },
    phi: { shape: "level", link: "scores" },
    mu: { shape: "one", intercept: false },
  },
  logProbability(events, { byLevel: { alpha, phi }, predictors: { mu }, rowCount }) {
    const later = Array.from(range(alpha.size), (k) => add(slice(alpha, k, 1), mul(slice(phi, k, 1), mu)));
    return logSoftmax(outcomesOf(events), [0, ...later], rowCount);
  },
  // Slopes of either sign each have the scores that suit them best.
  multimodal: true,
  odds: (response, levels) => `${response} being ${levels.at(-1)}, rather than ${levels[0]}`,
};
