/** What the exponential of a slope means, in the models where it means something. */

import { disclosureOf } from "@ordinalia/analysis";
import type { Model } from "@ordinalia/core";
import { named } from "../drawing/text.ts";

export interface Ratios {
  heading: string;
  /** What they are ratios of, and the cautions that this model calls for. */
  meaning: string;
}

/** A larger η always means higher levels, so in every ordinal family exp(slope) is about moving up. */
function oddsOf(model: Model): string | undefined {
  const { family, response, responseSpec } = model;
  const { levels } = disclosureOf(model);
  const onward = `${named(response)} going beyond a level once it has reached it, rather than stopping there`;
  const odds: Record<string, string | undefined> = {
    cumulative: `${named(response)} being above any given level, rather than at or below it`,
    sratio: onward,
    cratio: onward,
    acat: `${named(response)} being at the next level up, rather than at any given level`,
    bernoulli: `${named(response)} being ${levels[1]}, rather than ${levels[0]}`,
    binomial: "a success in each trial",
    categorical: !responseSpec.reference
      ? undefined
      : `${named(response)} being the level in brackets, rather than ${levels[0]}`,
  };
  return Object.hasOwn(odds, family) ? odds[family] : undefined;
}

export function ratiosOf(model: Model): Ratios | undefined {
  const { link, response, parameters, responseSpec } = model;
  // A modelled discrimination multiplies the slopes, so no one ratio holds for all rows.
  if (responseSpec.predictors.disc) return undefined;
  const odds = link === "logit" ? oddsOf(model) : undefined;
  if (!odds && link !== "log") return undefined;
  const terms = parameters.filter(({ role }) => role === "slope").map(({ term }) => term);
  const step = "when its predictor rises by 1, or takes the level named instead of its reference level";
  const sentences = [
    odds ? `An odds ratio multiplies the odds of ${odds},` : `A ratio multiplies the mean of ${named(response)},`,
    `${step}, and the other predictors stay the same. 1 means no effect.`,
    terms.some((term) => term.includes(":")) &&
      "An interaction (a:b) multiplies the ratios of its parts, each of which is for when the other is 0 or at its reference level.",
    terms.some((term) => term.startsWith("cs(")) && "A cs() term has a ratio for each step between levels.",
    terms.some((term) => term.includes("mo(")) && "A mo() term's ratio is for an average step between its levels.",
    parameters.some(({ group }) => group !== undefined) && "Ratios compare rows within one group.",
  ];
  return { heading: odds ? "Odds ratio" : "Ratio of means", meaning: sentences.filter(Boolean).join(" ") };
}
