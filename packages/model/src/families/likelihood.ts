/** What can be asked of any family. */

import type { Expr } from "@ordinalia/autodiff";
import { exp, mul } from "@ordinalia/autodiff";
import type { CdfLinkName } from "../links/index.ts";
import { LINKS } from "../links/index.ts";
import { byTails, type Link } from "../links/link.ts";
import type {
  Events,
  Family,
  FamilyParameter,
  Likelihood,
  PredictedParameter,
  State,
  StepParameter,
} from "./family.ts";

export function logProbabilities(likelihood: Likelihood, state: State, events: Events): Expr {
  return likelihood.family.logProbability(events, state, likelihood);
}

/** The distribution of a response that is known to be on an ordered scale. Nothing, if its values have no such scale. */
export function scaleOf(likelihood: Likelihood): Likelihood | undefined {
  const { family, levels, outside } = likelihood;
  if (!family.levels || family.levels.order === "none") return undefined;
  const { onScale } = family.levels;
  return onScale
    ? { ...likelihood, family: onScale, levels: levels.toSpliced(outside as number, 1), outside: undefined }
    : likelihood;
}

/** Whether an answer on the scale is the band, between two thresholds, in which one latent variable falls. */
export function cutsLatent(likelihood: Likelihood): boolean {
  return Boolean(scaleOf(likelihood)?.family.levels?.cutsLatent);
}

/** The family's thresholds, if it has any. */
export function thresholdsOf({ parameters }: Family): StepParameter | undefined {
  return Object.values(parameters).find((parameter) => parameter.shape === "step");
}

/** The parameters that a formula may model, `mu` among them. */
export function predictedOf({ parameters }: Family): Map<string, PredictedParameter> {
  const isPredicted = ({ shape }: FamilyParameter): boolean => shape === "one" || shape === "class";
  return new Map(Object.entries(parameters).filter(([, own]) => isPredicted(own)) as [string, PredictedParameter][]);
}

/** Whether the likelihood is a probability, and not a density. */
export function isDiscrete({ levels, support }: Family): boolean {
  return levels !== undefined || support === "count" || support === "successes";
}

/** The distribution of the latent error, for a family whose links are distribution functions. */
export function cdfOf({ link, isExponentiated }: Pick<Likelihood, "link" | "isExponentiated">): Link {
  return isExponentiated ? byTails(LINKS[link as CdfLinkName]) : LINKS[link as CdfLinkName];
}

/** The variance of a link's error, divided by the square of any discrimination. */
export function linkVariance({ predictors }: State, likelihood: Likelihood): Expr | undefined {
  const variance = cdfOf(likelihood)?.variance;
  return Number.isFinite(variance) ? mul(variance, exp(mul(-2, predictors.disc ?? 0))) : undefined;
}
