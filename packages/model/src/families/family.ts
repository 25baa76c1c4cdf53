/** What a family declares and provides. Levels and steps count from 0; step k lies above level k. */

import type { Expr } from "@ordinalia/autodiff";
import type { Label } from "@ordinalia/formula";
import type { Random } from "@ordinalia/samplers";
import type { Link } from "../links/link.ts";
import type { LinkName } from "../links/mean.ts";
import type { Prior } from "../priors/prior.ts";

/** Responses, one for each row. */
export interface Responses {
  /** A number, or the index of a level. A censored row has its lowest possible level here. */
  values: Float64Array;
  /** Each row's highest possible level, if any row may be censored. */
  highest?: Float64Array | undefined;
  trials?: Float64Array | undefined;
}

/** Responses, each seen at one of a frame's rows. */
export interface Events extends Responses {
  rows: Int32Array;
}

/** The values of a family's parameters at each row of a frame. A scalar stands for every row. */
export interface State {
  rowCount: number;
  /** The linear predictor of each parameter that has one value in a row. */
  predictors: Record<string, Expr>;
  /** A linear predictor for each class, or for each step under `cs()`. */
  categories: Expr[];
  /** The parameters that have a value for each level but the first, the same in every row. */
  byLevel: Record<string, Expr>;
  thresholds?: ThresholdValues;
}

/** All sets of thresholds, end to end. */
export interface ThresholdValues {
  values: Expr;
  /** The gaps within each set. */
  gaps: Expr;
  /** The levels that each set separates. */
  levels: readonly (readonly number[])[];
  /** Each row's set, if there are several. */
  sets?: Int32Array | undefined;
}

/** The response's mean and standard deviation in the training rows. */
export interface Moments {
  mean: number;
  sd: number;
}

/** The values that fit the levels' counts when there are no predictors. No count is 0. */
export type Marginal = (counts: Float64Array, link: Link) => Float64Array;

/** A parameter that a formula may model: one value in each row, or one for each class. */
export interface PredictedParameter {
  shape: "one" | "class";
  /** Default: the link that the model names. */
  link?: LinkName;
  /** Whether its predictor may have an intercept. If not, another parameter stands in for one, or none is identified. */
  intercept: boolean;
  /** Whether it multiplies the latent scale, on which the main predictor and the thresholds lie. */
  scalesLatent?: true;
  /** The size of its effects beside those on a log odds. Default 1. */
  unit?: number;
  /** Its default prior when it has no formula. Without one, its predictor is then 0. */
  prior?(response: Moments): Prior;
  /** A plausible value, from which to start. Default 1. */
  typical?(response: Moments): number;
  /** For a response with levels, the intercepts. */
  marginal?: Marginal;
  /** The name of the family that this one becomes as the parameter grows without end. */
  limit?: string | undefined;
  /** Bambi has priors of their own for yes-or-no responses, and scales some others by the response. */
  bambi?: "binary" | "response" | undefined;
}

/** Thresholds: one value for each step. They rise with the main predictor's origin, and `cs()` models them. */
export interface StepParameter {
  shape: "step";
  ordered: boolean;
  marginal: Marginal;
}

/** One value for each level but the first, the same in every row. */
export type LevelParameter = { shape: "level" } & (
  | {
      /** Scores that rise from 0 at the first level to 1 at the last. */
      link: "scores";
    }
  | {
      /** Intercepts. `loadings` names the scores by which the main predictor is multiplied at each level. */
      link: "identity";
      loadings: string;
      marginal: Marginal;
    }
);

export type FamilyParameter = PredictedParameter | StepParameter | LevelParameter;

/** The values that a numeric response may take. A proportion is strictly between 0 and 1. */
export type Support = "real" | "positive" | "count" | "proportion" | "successes";

/** What a family asks of a response with levels. */
export interface LevelRules {
  most: number;
  /** `"stated"`: by the user, or by the labels' numbers. `"sorted"`: either way round will do. */
  order: "stated" | "sorted" | "none";
  /** Whose parameters a level's probability depends on. It sets the cost, and which ways of computing are exact. */
  dependsOn: "neighbours" | "lower" | "all";
  /** Whether one level stands outside the scale. The others then follow this family. */
  onScale?: Family;
  /** Whether the level is the band, between two thresholds, in which one latent variable falls. */
  cutsLatent?: boolean | undefined;
  /** Whether the link's distribution function gives the probability of the lower levels, and not that of the higher. */
  linksLower?: boolean | undefined;
}

/** Draws responses at rows where the `inputs` have been evaluated. */
export interface Simulator {
  inputs: Expr[];
  draw(random: Random, inputs: readonly Float64Array[], row: number, trials: number): number;
}

export interface Family {
  name: string;
  /** The first is the default. */
  links: readonly LinkName[];
  /** Of `support` and `levels`, a family has one. */
  support?: Support;
  levels?: LevelRules;
  /** In the order of a summary, where thresholds lead. The first formula models `mu`. */
  parameters: Readonly<Record<string, FamilyParameter>>;
  /** The log probability, or log density, of each event. */
  logProbability(events: Events, state: State, likelihood: Likelihood): Expr;
  /** A numeric response's expectation. */
  mean?(state: State, likelihood: Likelihood): Expr;
  /**
   * Levels can always be drawn from their probabilities, so their families give one only where it is quicker. It must
   * then invert the distribution function at one uniform number, since quantiles are found by it too.
   */
  simulator?(state: State, likelihood: Likelihood): Simulator | undefined;
  /** The variance of the error that is added to the main predictor, if the response is a function of that sum. */
  latentVariance?(state: State, likelihood: Likelihood): Expr | undefined;
  /** Under the logit, the event whose odds exp(slope) multiplies, in words. */
  odds?(response: string, levels: readonly Label[]): string;
  /** Whether the likelihood may be far from log-concave in its predictors, whatever the link. */
  multimodal?: boolean;
}

/** A family with its link and its response's levels. */
export interface Likelihood {
  /** The response as the formula writes it. */
  name: string;
  family: Family;
  link: LinkName;
  /** Empty for a numeric response. */
  levels: readonly Label[];
  /** The index of the level that stands outside the scale. */
  outside?: number | undefined;
  /** The end of the scale at which some row is censored, so that its level stands for all beyond it too. */
  openEnd?: "upper" | "lower" | undefined;
  /** Whether its logarithms are only a way to probabilities, so that they need no digits where those underflow. */
  isExponentiated?: boolean;
}
