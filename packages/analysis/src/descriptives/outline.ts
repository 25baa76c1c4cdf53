/** What a picture or a report needs to know of a model, as plain facts. */

import type { Model } from "@ordinalia/core";
import type { Label } from "@ordinalia/formula";
import { cutsLatent, groupTermsOf, hasMean, hasOneProbability, hasScale, hasTrials } from "@ordinalia/model";

export interface ModelOutline {
  /** Whether the response's levels lie on a scale, from low to high. */
  hasScale: boolean;
  /** The index of the level that stands outside that scale. */
  outside: number | undefined;
  /** Whether the response has a mean. Classes in no order have none. */
  hasMean: boolean;
  /** Whether the probability of the second level is all that is modelled. */
  hasOneProbability: boolean;
  /** Whether the response is successes out of trials, whose mean is a share. */
  hasTrials: boolean;
  /** Whether a level is the band in which one latent variable falls. */
  cutsLatent: boolean;
  /** Whether any row is known only to lie in a range of levels. */
  isCensored: boolean;
  /** Whether predictors matter only through η, and move no threshold or other parameter. */
  hasOnePredictor: boolean;
  /** Whether a discrimination is modelled, which multiplies the slopes. */
  hasDiscrimination: boolean;
  /** The grouping factors of η, in the formula's order. */
  groupings: readonly string[];
  /** The levels of each column that the model reads as a factor. */
  factors: ReadonlyMap<string, readonly Label[]>;
  /** How many rows there are, how many differ in their predictors, and how many in those or their response. */
  size: { rows: number; distinctPredictors: number; distinctObservations: number };
  /** The event whose odds exp(slope) multiplies, in words, if there is one. */
  odds(response: string, levels: readonly Label[]): string | undefined;
}

function outlineAfresh({ link, likelihood, responseSpec, training }: Model): ModelOutline {
  const { family, outside } = likelihood;
  const { predictors, thresholds, reference } = responseSpec;
  const { frame, observations, responses } = training;
  return {
    hasScale: hasScale(family),
    outside,
    hasMean: hasMean(family),
    hasOneProbability: hasOneProbability(family),
    hasTrials: hasTrials(family),
    cutsLatent: cutsLatent(likelihood),
    isCensored: responses.highest?.some((level, row) => level !== responses.values[row]) ?? false,
    hasOnePredictor: Object.keys(predictors).length === 1 && thresholds?.by === undefined,
    hasDiscrimination: predictors.disc !== undefined,
    groupings: [...new Set(groupTermsOf(predictors.mu).map(({ grouping }) => grouping.name))],
    factors: new Map(
      frame.columns.entries().flatMap(([name, column]) => (column.kind === "factor" ? [[name, column.levels]] : [])),
    ),
    size: {
      rows: frame.rowCount,
      distinctPredictors: observations.patterns.rowCount,
      distinctObservations: observations.eventWeights.length,
    },
    // With no reference class, a slope alone is no ratio.
    odds: (response, levels) => (link === "logit" && reference ? family.odds?.(response, levels) : undefined),
  };
}

const outlines = new WeakMap<Model, ModelOutline>();

export const outlineOf = (model: Model): ModelOutline => outlines.getOrInsertComputed(model, outlineAfresh);
