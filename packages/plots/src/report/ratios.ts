/** What the exponential of a slope means, in the models where it means something. */

import { disclosureOf, outlineOf } from "@ordinalia/analysis";
import type { Model } from "@ordinalia/core";
import { named } from "../drawing/text.ts";

export interface Ratios {
  heading: string;
  /** What they are ratios of, and the cautions that this model calls for. */
  meaning: string;
}

export function ratiosOf(model: Model): Ratios | undefined {
  const { link, response, parameters } = model;
  const outline = outlineOf(model);
  // A modelled discrimination multiplies the slopes, so no one ratio holds for all rows.
  if (outline.hasDiscrimination) return undefined;
  const odds = outline.odds(named(response), disclosureOf(model).levels);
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
